#include "game/sound/sound_events.h"
#include "game/view/ground_marks.h"
#include "tests/support.h"

// How often each clip was heard, and how it last was.
typedef struct Tally {
    SoundEvents *events;
    int counts[CLIP_COUNT];
    SoundEvent last[CLIP_COUNT];
} Tally;

static Tally tally_new(Arena *arena) {
    return (Tally){.events = ARENA_NEW(arena, SoundEvents, 1)};
}

static void tally_listen(Tally *tally, const Sim *sim) {
    sound_events_collect(tally->events, sim);
    for (int i = 0; i < tally->events->heard.count; i++) {
        const SoundEvent heard = tally->events->heard.items[i];
        tally->counts[heard.clip]++;
        tally->last[heard.clip] = heard;
    }
}

static void tally_run(Tally *tally, Sim *sim, Command command, Ticks ticks) {
    for (Ticks tick = 0; tick < ticks; tick++) {
        sim_step(sim, command);
        tally_listen(tally, sim);
    }
}

static int tally_total(const Tally *tally) {
    int total = 0;
    for (ClipId id = 0; id < CLIP_COUNT; id++) {
        total += tally->counts[id];
    }
    return total;
}

static Sim *lane_of(Arena *arena, char ground) {
    const char c = ground;
    return sim_of(arena, arena_printf(arena, "stones 1\nmap\n%c@ %c %c %c %c %c %c .>\nend\n", c, c,
                                      c, c, c, c, c));
}

TEST(each_surface_has_its_own_step_and_its_own_sound_of_a_stone) {
    static const struct {
        char ground;
        ClipId step, stone;
    } GROUNDS[] = {
        {'.', CLIP_STEP_GRASS, CLIP_STONE_GRASS},   {'*', CLIP_STEP_TALL_GRASS, CLIP_STONE_GRASS},
        {':', CLIP_STEP_GRAVEL, CLIP_STONE_GRAVEL}, {'_', CLIP_STEP_FLOOR, CLIP_STONE_FLOOR},
        {'~', CLIP_STEP_WATER, CLIP_STONE_WATER},   {'=', CLIP_STEP_BRIDGE, CLIP_STONE_BRIDGE},
    };
    for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
        Sim *sim = lane_of(arena, GROUNDS[i].ground);
        Tally tally = tally_new(arena);
        tally_run(&tally, sim, (Command){.moving = true, .degrees = 90}, 100);
        assert_true(tally.counts[GROUNDS[i].step] >= 2);
        assert_int_equal(tally.counts[GROUNDS[i].step], tally_total(&tally));

        tally_run(&tally, sim, (Command){.act = ACT_THROW, .aim = point_at(0, 0)}, 1);
        tally_run(&tally, sim, (Command){0}, 60);
        assert_int_equal(tally.counts[CLIP_THROW], 1);
        assert_int_equal(tally.counts[GROUNDS[i].stone], 1);
        assert_true(tally.last[GROUNDS[i].stone].pan < 0);
    }
}

static double step_gain(Arena *arena, Gait gait) {
    Tally tally = tally_new(arena);
    tally_run(&tally, lane_of(arena, '.'), (Command){gait, .moving = true, .degrees = 90}, 60);
    return tally.last[CLIP_STEP_GRASS].gain;
}

TEST(a_crouch_is_quieter_than_a_walk_and_a_run_is_louder) {
    assert_true(step_gain(arena, GAIT_CROUCH) > 0);
    assert_true(step_gain(arena, GAIT_CROUCH) < step_gain(arena, GAIT_WALK) / 2);
    assert_true(step_gain(arena, GAIT_RUN) > step_gain(arena, GAIT_WALK) * 1.5);
}

static Tally tally_of_patrol(Arena *arena, const char *kind) {
    Sim *sim = sim_of_file(arena, arena_printf(arena,
                                               "nightjar level 2\nmap\n.@ . . . . . .>\nend\n"
                                               "guard A as %s pace 2,0 5,0\n",
                                               kind));
    Tally tally = tally_new(arena);
    tally_run(&tally, sim, (Command){0}, 10 * TICKS_PER_SECOND);
    return tally;
}

TEST(a_kind_of_guard_has_its_own_tread_and_voice) {
    const Tally watchman = tally_of_patrol(arena, "watchman");
    const Tally bearer = tally_of_patrol(arena, "lantern");
    const ClipId creak = clip_named("lantern-creak");
    assert_int_equal(watchman.counts[creak], 0);
    assert_true(bearer.counts[creak] > 2);
    assert_int_equal(bearer.counts[creak], bearer.counts[CLIP_STEP_GRASS]);
    for (GuardKind kind = GUARD_LANTERN; kind < GUARD_KIND_COUNT; kind++) {
        assert_non_null(GUARD_TYPES[kind].tread);
        assert_true(tally_of_patrol(arena, GUARD_TYPES[kind].keyword)
                        .counts[clip_named(GUARD_TYPES[kind].tread)] > 0);
    }
    assert_true(watchman.last[CLIP_GUARD_ALARM].pitch > 0);
    assert_near(bearer.last[CLIP_GUARD_ALARM].pitch, 0.88 * watchman.last[CLIP_GUARD_ALARM].pitch,
                1e-9);
}

TEST(a_guard_is_heard_to_clamber) {
    Sim *sim = sim_of_file(arena, "nightjar level 2\nmap\n. . . . .@ .>\nend\n"
                                  "wall low (3 -1) (3 1)\nguard A at 1,0 face e\n");
    Tally tally = tally_new(arena);
    tally_run(&tally, sim, (Command){0}, 10 * TICKS_PER_SECOND);
    assert_int_equal(tally.counts[CLIP_CLAMBER], 1);
}

TEST(what_happens_in_a_replay_is_heard) {
    const struct {
        const char *replay;
        ClipId clip;
    } CASES[] = {
        {"vault", CLIP_VAULT},
        {"drop", CLIP_DROP},
        {"doors", clip_named("door-open")},
        {"door-does-not-save", clip_named("door-shut")},
        {"doors", CLIP_DOOR_LOCKED},
        {"doors", clip_named("key")},
        {"loot-and-exit", clip_named("loot")},
        {"loot-and-exit", CLIP_WON},
        {"douse", clip_named("lamp-doused")},
        {"relight", clip_named("lamp-relit")},
        {"glimpse", CLIP_GUARD_QUERY},
        {"caught", CLIP_GUARD_ALARM},
        {"caught", CLIP_CAUGHT},
        {"stone-lures", CLIP_GUARD_SIGH},
        {"whistle", CLIP_WHISTLE},
        {"smoke-blocks-sight", CLIP_SMOKE_THROW},
        {"smoke-blocks-sight", CLIP_SMOKE_BURST},
        {"smoke-blocks-sight", CLIP_SMOKE_HISS},
        {"smoke-ends-a-chase", CLIP_GUARD_COUGH},
        {"cosh", CLIP_COSH},
        {"cosh", CLIP_FALL},
        {"body-is-found", CLIP_GUARD_GROAN},
        {"cosh-not-from-afar", CLIP_MENU_REFUSE},
        {"pocket", CLIP_POCKET},
        {"hiding", CLIP_HIDE_IN},
        {"hiding", CLIP_HIDE_OUT},
        {"hiding-near-a-search", CLIP_HIDE_OPENED},
        {"hound-follows-the-trail", CLIP_HOUND_SNIFF},
        {"hound-barks", CLIP_HOUND_BARK},
        {"hound-trail-ends-at-water", CLIP_HOUND_WHINE},
        {"lookout-horn", CLIP_HORN},
        {"servant-rings-the-bell", CLIP_SERVANT_CRY},
        {"servant-rings-the-bell", CLIP_BELL},
        {"servant-and-a-cut-rope", clip_named("rope-cut")},
        {"servant-and-a-cut-rope", CLIP_ROPE_SLACK},
        {"sleeper-wakes-at-a-noise", CLIP_GUARD_WAKING},
        {"event-shuts-and-bars", CLIP_STING},
        {"event-shuts-and-bars", CLIP_BAR},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *path =
            arena_printf(arena, NIGHTJAR_SOURCE_DIR "/tests/replays/%s.replay", CASES[i].replay);
        Report report = {0};
        Playback playback = playback_of(arena, read_file(arena, path), &report);
        Tally tally = tally_new(arena);
        while (playback_tick(&playback)) {
            tally_listen(&tally, playback.sim);
        }
        report_free(&report);
        if (tally.counts[CASES[i].clip] == 0) {
            fail_msg("%s has no %s", CASES[i].replay, clip_type(CASES[i].clip).name);
        }
    }
}

// The player is at the west end, shut off by a wall.
static Sim *corridor_of(Arena *arena, const char *statements) {
    return sim_of(arena, arena_printf(arena,
                                      "map\n.@ . . . . . . . . . . . . . . .>\nend\n"
                                      "wall (1 -1) (1 1)\n%s\n",
                                      statements));
}

TEST(a_hidden_guard_is_heard_walking_only_where_its_rings_are_shown) {
    assert_true(SOUND_NEAR_REACH <= EARSHOT && SOUND_SIGN_REACH <= EARSHOT);
    Tally near = tally_new(arena);
    tally_run(&near, corridor_of(arena, "guard Ada pace 2,0 5,0"), (Command){0}, 300);
    assert_true(near.counts[CLIP_STEP_GRASS] > 3);
    assert_true(near.last[CLIP_STEP_GRASS].pan > 0);

    Tally far = tally_new(arena);
    tally_run(&far, corridor_of(arena, "guard Ada pace 6,0 12,0"), (Command){0}, 300);
    assert_int_equal(tally_total(&far), 0);
}

static Tally overhear_a_search(Arena *arena, Sim *sim) {
    Tally tally = tally_new(arena);
    sim->state->guards[0].mood = MOOD_SEARCHING;
    sim_emit(sim, (Event){EVENT_GUARD_REACTED, 0, .cause = CAUSE_LOOT_MISSING});
    tally_listen(&tally, sim);
    return tally;
}

TEST(an_alert_whose_sign_is_not_shown_changes_nothing) {
    const Tally hidden = overhear_a_search(arena, corridor_of(arena, "guard Ada at 9,0 face e"));
    assert_int_equal(tally_total(&hidden), 0);
    assert_int_equal(hidden.events->alarm, MOOD_CALM);

    Sim *const shown[] = {
        corridor_of(arena, "guard Ada at 7,0 face e"),
        sim_of(arena, "map\n.@ . . . . . . . . . .>\nend\nguard Ada at 9,0 face e\n"),
    };
    for (int i = 0; i < COUNT_OF(shown); i++) {
        const Tally tally = overhear_a_search(arena, shown[i]);
        assert_int_equal(tally.counts[CLIP_GUARD_ALARM], 1);
        assert_int_equal(tally.events->alarm, MOOD_SEARCHING);
    }
}

TEST(a_result_is_heard_once_and_a_jump_in_time_is_not_heard) {
    Sim *sim = sim_of(arena, "stones 1\nmap\n.@ . . . .>\nend\nguard Ada at 3,0 face w\n");
    State *start = state_new(arena, sim->stage);
    state_copy(sim->stage, start, sim->state);
    Tally tally = tally_new(arena);
    tally_run(&tally, sim, (Command){.moving = true, .degrees = 90}, 10);
    assert_true(tally.events->meter > 0);
    tally_run(&tally, sim, (Command){0}, 300);
    assert_int_equal(tally.counts[CLIP_CAUGHT], 1);
    assert_int_equal(tally.events->alarm, MOOD_CHASING);

    state_copy(sim->stage, sim->state, start);
    tally = (Tally){.events = tally.events};
    tally_run(&tally, sim, (Command){0}, 1);
    assert_true(tally.events->alarm < MOOD_SEARCHING);
    assert_int_equal(tally.counts[CLIP_STEP_GRASS], 0);

    tally = (Tally){.events = tally.events};
    tally_run(&tally, lane_of(arena, '.'), (Command){0}, 5);
    assert_int_equal(tally_total(&tally), 0);
    assert_int_equal(tally.events->alarm, MOOD_CALM);
}

// Of a guard at 3,0, who is in view or else behind a wall.
static Tally tally_of_neighbour(Arena *arena, const char *statements, bool is_in_view) {
    Sim *sim = sim_of_file(
        arena, arena_printf(arena, "nightjar level 2\nmap\n.@ . . . . .>\nend\n%s\n%s\n",
                            statements, is_in_view ? "" : "wall (1 -1) (1 1)"));
    Tally tally = tally_new(arena);
    tally_run(&tally, sim, (Command){0}, 4 * TICKS_PER_SECOND);
    return tally;
}

TEST(breathing_is_heard_only_in_view_but_talk_has_its_words_anywhere) {
    const char *sleeper = "guard A at 3,0 face e asleep";
    const char *hound = "guard A as hound at 4,0 face e";
    assert_true(tally_of_neighbour(arena, sleeper, true).counts[CLIP_GUARD_SNORE] > 0);
    assert_true(tally_of_neighbour(arena, hound, true).counts[CLIP_HOUND_PANT] > 0);
    const Tally unseen[] = {tally_of_neighbour(arena, sleeper, false),
                            tally_of_neighbour(arena, hound, false)};
    assert_int_equal(tally_total(&unseen[0]) + tally_total(&unseen[1]), 0);
    const Tally talk =
        tally_of_neighbour(arena, "guard A at 3,0 face e\ntalk A A cold night for it.", false);
    assert_true(talk.counts[CLIP_GUARD_MURMUR] > 1);
    assert_true(talk.last[CLIP_GUARD_MURMUR].is_outside);
}

TEST(every_cause_has_a_voice_and_a_hound_never_has_a_mans) {
    for (GuardKind kind = 0; kind < GUARD_KIND_COUNT; kind++) {
        Sim *sim = sim_of_file(
            arena,
            arena_printf(arena,
                         "nightjar level 2\nmap\n.@ . . .>\nend\nguard A as %s at 2,0 face e\n",
                         GUARD_TYPES[kind].keyword));
        for (Cause cause = CAUSE_GLIMPSE; cause < CAUSE_COUNT; cause++) {
            SoundEvents *events = ARENA_NEW(arena, SoundEvents, 1);
            sim_clear_events(sim);
            sim_emit(sim, (Event){EVENT_GUARD_REACTED, 0, .cause = cause});
            sound_events_collect(events, sim);
            assert_true(events->heard.count > 0);
            const ClipId clip = events->heard.items[0].clip;
            const bool is_hounds = clip >= CLIP_HOUND_PANT && clip <= CLIP_HOUND_WHINE;
            assert_in_range(clip, CLIP_GUARD_QUERY, CLIP_HOUND_WHINE);
            assert_int_equal(is_hounds, GUARD_TYPES[kind].is_animal || cause == CAUSE_SCENT);
        }
    }
}

TEST(an_event_with_many_effects_has_one_sting) {
    const Tally tally = tally_of_neighbour(
        arena, "loot gold 0,0\nwhen taken gold then say One.\nwhen taken gold then say Two.", true);
    assert_int_equal(tally.counts[CLIP_STING], 1);
}

SUITE(CASE(breathing_is_heard_only_in_view_but_talk_has_its_words_anywhere),
      CASE(every_cause_has_a_voice_and_a_hound_never_has_a_mans),
      CASE(an_event_with_many_effects_has_one_sting),
      CASE(each_surface_has_its_own_step_and_its_own_sound_of_a_stone),
      CASE(a_crouch_is_quieter_than_a_walk_and_a_run_is_louder),
      CASE(a_kind_of_guard_has_its_own_tread_and_voice), CASE(a_guard_is_heard_to_clamber),
      CASE(what_happens_in_a_replay_is_heard),
      CASE(a_hidden_guard_is_heard_walking_only_where_its_rings_are_shown),
      CASE(an_alert_whose_sign_is_not_shown_changes_nothing),
      CASE(a_result_is_heard_once_and_a_jump_in_time_is_not_heard))
