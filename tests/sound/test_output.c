#include "tests/sound/capture.h"

#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

static const Volumes EFFECTS_ALONE = {.master = 1, .effects = 1};
static const Volumes MUSIC_ALONE = {.master = 1, .music = 1};

static Sound *playing_sound_of(Arena *arena, Volumes volumes) {
    Sound *sound = offline_sound_of(arena);
    sound_set_volumes(sound, volumes);
    sound_set_scene(sound, SOUND_PLAY);
    return sound;
}

static void capture_play(Capture *capture, Sound *sound, Sim *sim, Command command,
                         double seconds) {
    for (int tick = 0; tick < seconds * TICKS_PER_SECOND; tick++) {
        sim_step(sim, command);
        sound_hear(sound, sim);
        capture_sound(capture, sound, TICK_SECONDS);
    }
}

static void capture_replay(Capture *capture, Sound *sound, const char *name) {
    Arena *arena = capture->arena;
    const char *path = arena_printf(arena, NIGHTJAR_SOURCE_DIR "/tests/replays/%s.replay", name);
    Report report = {0};
    Playback playback = playback_of(arena, read_file(arena, path), &report);
    while (playback_tick(&playback)) {
        sound_hear(sound, playback.sim);
        capture_sound(capture, sound, TICK_SECONDS);
    }
    assert_string_equal(report_to_string(arena, &report), "");
    capture_sound(capture, sound, 0.5);
}

TEST(replays_neither_clip_nor_click) {
    static const char *const REPLAYS[] = {"caught",      "noise-gravel", "doors", "drop",
                                          "stone-lures", "noise-water",  "shout", "loot-and-exit"};
    Sound *sound = playing_sound_of(arena, (Volumes){1, 1, 1, 1});
    Capture capture = {.arena = arena};
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        sound_set_ambience(sound, (Ambience)(i % AMBIENCE_COUNT));
        capture_replay(&capture, sound, REPLAYS[i]);
    }
    assert_clean(capture, "replays");
}

// 200 guards on gravel, all facing the player, who runs and throws a stone on every tick.
static Sim *mob_of(Arena *arena) {
    Buffer text = {.arena = arena};
    buffer_printf(&text, "stones 99\nmap\n");
    for (int row = 0; row < 10; row++) {
        buffer_printf(&text, "%s %s", row % 2 ? "  " : "", row == 4 ? ":@" : ":");
        buffer_printf(&text, " : : : : : : : : : : : : : : : : : : : : : : :>\n");
    }
    buffer_printf(&text, "end\n");
    for (int i = 0; i < 200; i++) {
        buffer_printf(&text, "guard g%d at %d,%d face w\n", i, 4 + i / 10, i % 10);
    }
    return sim_of(arena, buffer_text(&text).chars);
}

TEST(a_mob_and_a_hail_of_stones_neither_clip_nor_click) {
    Sound *sound = playing_sound_of(arena, (Volumes){1, 1, 1, 1});
    Sim *sim = mob_of(arena);
    Capture capture = {.arena = arena};
    const Command pelt = {GAIT_RUN, true, 0, ACT_THROW, point_at(1, 2)};
    sound_set_ambience(sound, AMBIENCE_RAIN);
    for (int attempt = 0; attempt < 2; attempt++) {
        sim_restart(sim);
        capture_play(&capture, sound, sim, pelt, 3);
        assert_int_equal(sim->state->outcome, OUTCOME_CAUGHT);
    }
    assert_clean(capture, "mob");
}

TEST(sudden_changes_of_scene_and_volume_do_not_click) {
    Sound *sound = offline_sound_of(arena);
    Capture capture = {.arena = arena};
    Rng rng = {1};
    for (int i = 0; i < 60; i++) {
        sound_set_scene(sound, (SoundScene)rng_between(&rng, SOUND_MENUS, SOUND_ENDING));
        sound_set_ambience(sound, (Ambience)rng_between(&rng, 0, AMBIENCE_COUNT - 1));
        sound_set_volumes(sound, (Volumes){i % 7 > 0, i % 5 > 0, i % 3 > 0, i % 2 > 0});
        sound_cue(sound, (Cue)rng_between(&rng, CUE_MOVE, CUE_REFUSE));
        capture_sound(&capture, sound, real_random(&rng, 0, 0.2));
    }
    assert_clean(capture, "menus");
}

TEST(a_planted_click_is_caught_under_the_music) {
    Sound *sound = offline_sound_of(arena);
    Capture capture = {.arena = arena};
    sound_set_scene(sound, SOUND_MENUS);
    capture_sound(&capture, sound, 1);
    assert_clean(capture, NULL);
    const int jump = (int)(2 * CLICK * INT16_MAX);
    for (int i = capture.samples.count / 2; i < capture.samples.count; i += STEREO) {
        capture.samples.items[i] = (int16_t)(capture.samples.items[i] + jump);
    }
    assert_near(capture_click(capture), 2 * CLICK, CLICK / 2);
}

TEST(a_guard_is_heard_on_the_side_where_it_stands) {
    static const char *const GUARDS[] = {[LEFT] = "0,0 face e", [RIGHT] = "8,0 face w"};
    for (int side = LEFT; side <= RIGHT; side++) {
        Sim *sim = sim_of(arena, arena_printf(arena,
                                              "map\n. . . . .@ . . . . .>\nend\nguard Ada at %s\n"
                                              "set guard.chase 0.1\n",
                                              GUARDS[side]));
        Sound *sound = playing_sound_of(arena, EFFECTS_ALONE);
        Capture capture = {.arena = arena};
        for (int tick = 0; tick < 200 && sim->state->times_seen == 0; tick++) {
            capture_play(&capture, sound, sim, (Command){0}, TICK_SECONDS);
        }
        capture_play(&capture, sound, sim, (Command){0}, 0.5);
        const Capture shout = capture_tail(capture, 0.4);
        assert_true(capture_rms(shout, side) > 2 * capture_rms(shout, 1 - side));
    }
}

TEST(the_music_follows_the_alarm_up_and_down) {
    Sim *sim = sim_of(arena, "map\n.@ . . . .>\nend\nguard Ada at 3,0 face e\n");
    static const Mood MOODS[] = {MOOD_CALM, MOOD_SUSPICIOUS, MOOD_SEARCHING, MOOD_CHASING,
                                 MOOD_CALM};
    Sound *sound = playing_sound_of(arena, MUSIC_ALONE);
    Capture capture = {.arena = arena};
    double levels[COUNT_OF(MOODS)];
    for (int i = 0; i < COUNT_OF(MOODS); i++) {
        sim->state->guards[0].mood = MOODS[i];
        for (int tick = 0; tick < (i == 4 ? 6.4 : 3.2) * TICKS_PER_SECOND; tick++) {
            sim->state->tick++;
            sound_hear(sound, sim);
            capture_sound(&capture, sound, TICK_SECONDS);
        }
        levels[i] = decibels_of(capture_rms(capture_tail(capture, 1.6), LEFT));
    }
    for (int i = 1; i < 4; i++) {
        assert_true(levels[i] > levels[i - 1] + 1.5);
    }
    assert_true(levels[4] < levels[1]);
    assert_clean(capture, NULL);
}

TEST(each_volume_silences_its_own_part) {
    static const struct {
        Volumes volumes;
        bool silent;
    } CASES[] = {{{0, 1, 1, 1}, true},  {{1, 0, 0, 0}, true},  {{NAN, 1, 1, 1}, true},
                 {{1, 1, 0, 0}, false}, {{1, 0, 1, 0}, false}, {{1, 0, 0, 1}, false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Sound *sound = playing_sound_of(arena, CASES[i].volumes);
        Capture capture = {.arena = arena};
        sound_cue(sound, CUE_CHOOSE);
        capture_replay(&capture, sound, "caught");
        assert_int_equal(capture_peak(capture) == 0, CASES[i].silent);
    }
}

TEST(a_pause_stops_the_tone_of_a_filling_meter) {
    Sim *sim = sim_of(arena, "map\n.@ . . . . . .>\nend\nguard Ada at 5,0 face w\n");
    Sound *sound = playing_sound_of(arena, EFFECTS_ALONE);
    Capture capture = {.arena = arena};
    capture_play(&capture, sound, sim, (Command){0}, 0.5);
    capture_sound(&capture, sound, 1);
    assert_true(capture_peak(capture_tail(capture, 0.1)) > 0.01);
    sound_set_scene(sound, SOUND_PAUSED);
    capture_sound(&capture, sound, 0.3);
    assert_true(capture_peak(capture_tail(capture, 0.1)) == 0);
}

TEST(hearing_and_mixing_allocate_nothing) {
    Sound *sound = playing_sound_of(arena, (Volumes){1, 1, 1, 1});
    Sim *sim = sim_of(arena, "map\n.@ . . . .>\nend\nguard Ada at 3,0 face w\n");
    Capture capture = {.arena = arena};
    ARRAY_RESERVE(arena, &capture.samples, 4 * MIXER_RATE * STEREO);
    const long before = allocations_so_far();
    capture_play(&capture, sound, sim, (Command){0}, 3);
    sound_set_scene(sound, SOUND_MENUS);
    sound_cue(sound, CUE_BACK);
    assert_int_equal(allocations_so_far(), before);
}

TEST(the_cast_and_the_tools_neither_clip_nor_click) {
    static const char *const REPLAYS[] = {
        "hound-barks",       "lookout-horn",       "servant-rings-the-bell",
        "hiding-in-a-chase", "smoke-ends-a-chase", "event-shuts-and-bars"};
    Sound *sound = playing_sound_of(arena, (Volumes){1, 1, 1, 1});
    Capture capture = {.arena = arena};
    for (int i = 0; i < COUNT_OF(REPLAYS); i++) {
        capture_replay(&capture, sound, REPLAYS[i]);
    }
    assert_clean(capture, "the cast");
}

TEST(the_night_is_muffled_in_a_hiding_place) {
    double levels[2];
    for (int hides = 0; hides < 2; hides++) {
        Sound *sound = playing_sound_of(arena, (Volumes){.master = 1, .ambience = 1});
        Sim *sim = sim_of_file(arena, "nightjar level 2\nmap\n.@ . . .>\nend\nprop haystack 1,0\n");
        sound_set_ambience(sound, AMBIENCE_RAIN);
        sim_step(sim, (Command){.act = hides ? ACT_USE : ACT_NONE});
        assert_int_equal(player_is_hidden(&sim->state->player), hides);
        sound_hear(sound, sim);
        Capture capture = {.arena = arena};
        capture_sound(&capture, sound, 2);
        levels[hides] = capture_rms(capture_tail(capture, 0.5), LEFT);
    }
    assert_true(levels[1] > 0 && levels[1] < 0.7 * levels[0]);
}

SUITE(CASE(the_cast_and_the_tools_neither_clip_nor_click),
      CASE(the_night_is_muffled_in_a_hiding_place), CASE(replays_neither_clip_nor_click),
      CASE(a_mob_and_a_hail_of_stones_neither_clip_nor_click),
      CASE(sudden_changes_of_scene_and_volume_do_not_click),
      CASE(a_planted_click_is_caught_under_the_music),
      CASE(a_guard_is_heard_on_the_side_where_it_stands),
      CASE(the_music_follows_the_alarm_up_and_down), CASE(each_volume_silences_its_own_part),
      CASE(a_pause_stops_the_tone_of_a_filling_meter), CASE(hearing_and_mixing_allocate_nothing))
