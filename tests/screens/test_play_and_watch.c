#include "tests/support.h"

#include "engine/platform/workers.h"
#include "game/screens/play/play_internal.h"
#include "game/screens/watch/watch.h"

// Ada watches the start from afar. Bo is behind the masonry, where only "everything" shows him.
#define YARD                                                                                       \
    "map\n. . . . . . . # . .\n . . . . . . . # . .\n. .@ . . . . . # . .\n . . . . . . . # . .\n" \
    ".> . . . . . . # . .\nend\nguard Ada at 6,2 face w\nguard Bo pace 9,0 9,4\ndoor 1,0:nw "      \
    "1,0:ne\n"

typedef struct Sitting {
    Window *window;
    Settings settings;
    Run run;
    Play *play;
    double clock;
} Sitting;

static Sitting *sit(Arena *arena, ViewResources resources, int width, Archive *archive) {
    Sitting *sitting = ARENA_NEW(arena, Sitting, 1);
    sitting->window = window_of(arena, width, width / 2);
    sitting->run = run_start(arena, sim_of(arena, YARD)->stage, NULL, archive);
    sitting->settings = DEFAULT_SETTINGS;
    sitting->play = play_open(arena, sitting->window, resources, &sitting->run,
                              (PlayOptions){.settings = &sitting->settings});
    play_show(sitting->play, 0);
    play_show(sitting->play, 0);
    return sitting;
}

static void leave(Sitting *sitting) {
    play_close(sitting->play);
    window_close(sitting->window);
}

static void pass(Sitting *sitting, int frames, double ticks_each) {
    for (; frames > 0; frames--) {
        sitting->clock += ticks_each * TICK_SECONDS * (1 + 1e-9);
        play_show(sitting->play, sitting->clock);
    }
}

static void key(const Sitting *sitting, KeyCode code, bool down) {
    assert_int_equal(
        play_handle(sitting->play, (Input){down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = code}),
        CHOICE_NONE);
}

static void tap(const Sitting *sitting, KeyCode code) {
    key(sitting, code, true);
    key(sitting, code, false);
}

TEST(frame_rate_window_size_pauses_and_workers_never_change_the_recording) {
    static const struct {
        double ticks_a_frame;
        int width, workers;
        bool pauses;
    } WAYS[] = {{1, 320, 0, false}, {6, 640, 2, false}, {0.5, 160, 1, false}, {3, 320, 0, true}};
    static const KeyCode KEYS[] = {KEY_D, KEY_W, KEY_A, KEY_D, KEY_S, KEY_D, KEY_W};
    ViewResources resources = resources_of(arena, level_of(arena, YARD));
    const char *first = NULL;
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        resources.workers = workers_open(arena, WAYS[way].workers);
        Sitting *sitting = sit(arena, resources, WAYS[way].width, NULL);
        for (int i = 0; i < COUNT_OF(KEYS); i++) {
            key(sitting, KEYS[i], true);
            pass(sitting, (int)(12 / WAYS[way].ticks_a_frame), WAYS[way].ticks_a_frame);
            key(sitting, KEYS[i], false);
            for (int press = 0; press < 2 && WAYS[way].pauses; press++) {
                tap(sitting, KEY_ESCAPE);
                pass(sitting, 1, 500);
            }
        }
        const char *text = recording_text(arena, sitting->run.recorder);
        first = first ? first : text;
        assert_string_equal(text, first);
        leave(sitting);
        workers_close(resources.workers);
    }
    assert_contains(first, "seen by Ada");
    trace_replay(arena, first);
}

TEST(a_catch_can_be_explained_and_rewound_and_the_new_run_verifies) {
    Sitting *sitting = sit(arena, resources_of(arena, level_of(arena, YARD)), 320, NULL);
    const State *state = sitting->run.sim->state;
    const Scene *scene = play_scene(sitting->play);
    pass(sitting, 25, 10);
    assert_int_equal(state->outcome, OUTCOME_CAUGHT);
    const Ticks caught = state->tick;

    tap(sitting, KEY_TAB);
    pass(sitting, 1, 10);
    assert_int_equal(scene->viewpoint.kind, VIEWPOINT_GUARD);
    assert_int_equal(scene->state->tick, 75);
    assert_int_equal(state->tick, caught);

    key(sitting, KEY_Z, true);
    pass(sitting, 3, 6);
    assert_int_equal(scene->viewpoint.kind, VIEWPOINT_PLAYER);
    assert_int_equal(state->outcome, OUTCOME_PLAYING);
    assert_in_range(caught - state->tick, 12, 36);
    pass(sitting, 12, 10);
    assert_int_equal(state->tick, 0);
    key(sitting, KEY_Z, false);
    key(sitting, KEY_C, true);
    pass(sitting, 20, 10);
    assert_true(state->tick >= 199 && state->times_seen == 0);
    assert_int_equal(run_result(&sitting->run).rewinds, 1);
    assert_same_state(sitting->run.sim,
                      trace_replay(arena, recording_text(arena, sitting->run.recorder)).sim);

    tap(sitting, KEY_R);
    assert_int_equal(run_result(&sitting->run).rewinds, 0);
    leave(sitting);
}

TEST(choosing_to_rewind_goes_back_to_before_the_trouble) {
    Sitting *sitting = sit(arena, resources_of(arena, level_of(arena, YARD)), 320, NULL);
    const State *state = sitting->run.sim->state;
    key(sitting, KEY_C, true);
    pass(sitting, 30, 10);
    key(sitting, KEY_C, false);
    pass(sitting, 30, 10);
    assert_int_equal(state->outcome, OUTCOME_CAUGHT);
    tap(sitting, KEY_ENTER);
    Ticks earliest = TICKS_LIMIT;
    for (int frame = 0; frame < 60 && state->tick <= earliest; frame++) {
        earliest = state->tick;
        pass(sitting, 1, 10);
    }
    assert_in_range(earliest, 60, 240);
    assert_int_equal(state->times_seen, 0);
    leave(sitting);
}

static void rewind_past(Sitting *sitting, Ticks tick) {
    key(sitting, KEY_Z, true);
    while (sitting->run.sim->state->tick >= tick) {
        pass(sitting, 1, 5);
    }
    key(sitting, KEY_Z, false);
    pass(sitting, 1, 2);
}

TEST(after_a_rewind_the_player_goes_on_in_the_stance_of_that_moment) {
    Sitting *sitting = sit(arena, resources_of(arena, level_of(arena, YARD)), 160, NULL);
    const Player *player = &sitting->run.sim->state->player;
    // Standing until tick 20, crouched until 40, and then standing.
    for (int i = 0; i < 3; i++) {
        if (i > 0) {
            tap(sitting, KEY_C);
        }
        pass(sitting, 2, 10);
    }
    assert_int_equal(player->gait, GAIT_WALK);
    rewind_past(sitting, 40);
    assert_int_equal(player->gait, GAIT_CROUCH);
    rewind_past(sitting, 20);
    assert_int_equal(player->gait, GAIT_WALK);
    leave(sitting);
}

TEST(keys_pressed_on_a_card_leave_the_stance_alone) {
    static const KeyCode KEYS[] = {KEY_LEFT_SHIFT, KEY_C};
    const ViewResources resources = resources_of(arena, level_of(arena, YARD));
    Sitting *sitting = sit(arena, resources, 160, NULL);
    const State *state = sitting->run.sim->state;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        tap(sitting, KEY_R);
        pass(sitting, 10, 10);
        tap(sitting, KEY_C);
        pass(sitting, 1, 2);
        tap(sitting, KEY_ESCAPE);
        tap(sitting, KEYS[i]);
        tap(sitting, KEY_ESCAPE);
        pass(sitting, 30, 10);
        assert_int_equal(state->outcome, OUTCOME_CAUGHT);
        assert_int_equal(state->player.gait, GAIT_CROUCH);
        tap(sitting, KEYS[i]);
        rewind_past(sitting, state->tick - 10);
        pass(sitting, 1, 2);
        assert_int_equal(state->outcome, OUTCOME_PLAYING);
        assert_int_equal(state->player.gait, GAIT_CROUCH);
    }
    leave(sitting);
}

// Creeps about for 3 seconds, and returns the recording.
static const char *creep_about(Arena *arena, Sitting *sitting) {
    tap(sitting, KEY_C);
    key(sitting, KEY_A, true);
    pass(sitting, 18, 10);
    key(sitting, KEY_A, false);
    return recording_text(arena, sitting->run.recorder);
}

// Holds the key until time has run back to the start, and for a frame more.
static void rewind_to_start(Sitting *sitting) {
    const State *state = sitting->run.sim->state;
    key(sitting, KEY_Z, true);
    for (Ticks last = TICKS_LIMIT; state->tick < last;) {
        last = state->tick;
        pass(sitting, 1, 10);
    }
    key(sitting, KEY_Z, false);
}

TEST(a_rewind_undoes_a_retry_even_if_the_key_was_pressed_again) {
    Sitting *sitting = sit(arena, resources_of(arena, level_of(arena, YARD)), 160, NULL);
    const Sim *sim = sitting->run.sim;
    const Traced before = trace_replay(arena, creep_about(arena, sitting));
    tap(sitting, KEY_R);
    assert_contains(sitting->play->hud.messages.notice, "Rewind with Z to undo");
    // One attempt is very short, and the next is long but idle.
    key(sitting, KEY_S, true);
    pass(sitting, 2, 10);
    key(sitting, KEY_S, false);
    tap(sitting, KEY_R);
    pass(sitting, 14, 10);
    tap(sitting, KEY_R);
    pass(sitting, 3, 10);

    rewind_to_start(sitting);
    assert_in_range(sim->state->tick, 170, 180);
    timeline_seek(before.timeline, before.sim, sim->state->tick);
    assert_same_state(sim, before.sim);
    assert_int_equal(sitting->run.track.count, sim->state->tick + 1);
    assert_int_equal(sitting->run.track.items[100].gait, GAIT_CROUCH);
    assert_contains(sitting->play->hud.messages.notice, "before the retry");
    pass(sitting, 3, 10);
    assert_int_equal(sim->state->player.gait, GAIT_CROUCH);
    assert_same_state(sim, trace_replay(arena, recording_text(arena, sitting->run.recorder)).sim);

    rewind_to_start(sitting);
    assert_int_equal(sim->state->tick, 0);
    leave(sitting);
}

TEST(a_retry_stands_after_ten_seconds_and_when_only_a_catch_is_to_be_undone) {
    Sitting *sitting = sit(arena, resources_of(arena, level_of(arena, YARD)), 160, NULL);
    const State *state = sitting->run.sim->state;
    creep_about(arena, sitting);
    tap(sitting, KEY_R);
    pass(sitting, 30, 10);
    assert_int_equal(state->outcome, OUTCOME_CAUGHT);
    tap(sitting, KEY_ENTER);
    for (int frame = 0; state->tick > 0; frame++) {
        assert_in_range(frame, 0, 30);
        pass(sitting, 1, 10);
        assert_true(run_can_undo_retry(&sitting->run));
    }
    tap(sitting, KEY_C);
    pass(sitting, 45, 10);
    rewind_to_start(sitting);
    assert_int_equal(state->tick, 0);
    leave(sitting);
}

TEST(using_nothing_says_so_and_using_something_does_not) {
    Sitting *sitting = sit(arena, resources_of(arena, level_of(arena, YARD)), 160, NULL);
    const Sim *sim = sitting->run.sim;
    tap(sitting, KEY_E);
    pass(sitting, 1, 2);
    assert_false(state_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, 0));
    assert_contains(sitting->play->hud.messages.notice, "nothing in reach");
    tap(sitting, KEY_R);
    key(sitting, KEY_W, true);
    pass(sitting, 4, 10);
    tap(sitting, KEY_E);
    pass(sitting, 1, 2);
    assert_true(state_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, 0));
    assert_string_equal(sitting->play->hud.messages.notice, "");
    leave(sitting);
}

TEST(a_slower_game_takes_longer_over_each_tick_and_lost_focus_stops_it) {
    Sitting *sitting = sit(arena, resources_of(arena, level_of(arena, YARD)), 320, NULL);
    const State *state = sitting->run.sim->state;
    sitting->settings.values[SETTING_SPEED] = 50;
    key(sitting, KEY_W, true);
    pass(sitting, 2, 10);
    assert_int_equal(state->tick, 10);
    const Point stopped = state->player.position;
    play_handle(sitting->play, (Input){.kind = INPUT_FOCUS_LOST});
    pass(sitting, 2, 10);
    assert_int_equal(state->tick, 10);
    tap(sitting, KEY_ESCAPE);
    pass(sitting, 3, 10);
    assert_true(state->tick == 20 && point_equal(state->player.position, stopped));
    leave(sitting);
}

TEST(the_best_run_keeps_time_with_the_player_and_can_be_hidden) {
    Archive archive = {.has_best = true};
    for (int tick = 0; tick <= 60; tick++) {
        ARRAY_PUSH(arena, &archive.best_track, (Player){.position = point_at(tick / 20.0, 0)});
    }
    Sitting *sitting = sit(arena, resources_of(arena, level_of(arena, YARD)), 320, &archive);
    const Actor *ghost = &play_scene(sitting->play)->ghost;
    pass(sitting, 4, 10);
    assert_true(ghost->presence == 1);
    assert_near(ghost->position.x, 2, 0.06);
    key(sitting, KEY_Z, true);
    pass(sitting, 1, 10);
    key(sitting, KEY_Z, false);
    assert_near(ghost->position.x, sitting->run.sim->state->tick / 20.0, 0.06);
    tap(sitting, KEY_G);
    pass(sitting, 1, 1);
    assert_true(ghost->presence == 0);
    leave(sitting);
}

#define WATCHED                                                                                    \
    "nightjar replay 1\nlevel begin\nnightjar level 1\n" YARD                                      \
    "level end\ncrouch 40s\nexpect seen\ncrouch 20s\nwait 9s\n"

TEST(the_playhead_keeps_each_speed_steps_and_stops_at_the_end) {
    Report report = {0};
    Playback playback = playback_of(arena, WATCHED, &report);
    Playhead playhead = playhead_start(arena, &playback);
    const State *state = playhead.sim->state;
    playhead_load(&playhead, TICKS_LIMIT);
    static const Ticks IN_TWO_SECONDS[] = {30, 60, 120, 240, 480, 960, 1920};
    for (playhead.speed_power = SLOWEST_POWER; playhead.speed_power <= FASTEST_POWER;
         playhead.speed_power++) {
        playhead_seek(&playhead, 0);
        for (int frame = 0; frame < 100; frame++) {
            playhead_add_time(&playhead, 0.02);
            while (playhead_tick(&playhead)) {
            }
        }
        assert_near(state->tick + playhead.owed_ticks,
                    IN_TWO_SECONDS[playhead.speed_power - SLOWEST_POWER], 1e-6);
    }
    assert_int_equal(playhead_next_mark(&playhead, 1), 40 * TICKS_PER_SECOND);
    assert_contains(playhead.faults.items[0].message, "expected seen");
    playhead_add_time(&playhead, 100);
    while (playhead_tick(&playhead)) {
    }
    assert_true(playhead.paused && !playhead_step(&playhead));
    assert_same_state(playhead.sim, playback.sim);
    playhead_pause(&playhead, false);
    assert_true(playhead_step(&playhead) && playhead.paused && state->tick == 1);
    report_free(&report);
}

static void press(Watch *watch, KeyCode code) {
    assert_true(watch_handle(watch, (Input){INPUT_KEY_DOWN, .key = code}));
    assert_true(watch_handle(watch, (Input){INPUT_KEY_UP, .key = code}));
}

// The green of the grass round a point, after the picture has settled.
static int brightness_at(Watch *watch, const Window *window, Vec point, double *clock) {
    for (int i = 0; i < 4; i++) {
        watch_show(watch, *clock += 0.1);
    }
    const Vec pixel = camera_to_pixels(&watch_scene(watch)->camera, point);
    const Image picture = window_picture(window);
    int sum = 0;
    for (int i = 0; i < 25; i++) {
        sum += (int)colour_of(image_row(&picture, (int)pixel.y + i / 5)[(int)pixel.x + i % 5]).g;
    }
    return sum / 25;
}

TEST(the_viewer_steps_both_ways_and_shows_each_kind_of_sight) {
    Report report = {0};
    Playback playback = playback_of(arena, WATCHED, &report);
    Playhead playhead = playhead_start(arena, &playback);
    playhead_load(&playhead, TICKS_LIMIT);
    Window *window = window_of(arena, 800, 500);
    Watch *watch =
        watch_open(arena, window, resources_of(arena, playback.sim->stage->level), &playhead);
    static const KeyCode KEYS[] = {KEY_RIGHT, KEY_PERIOD, KEY_PERIOD, KEY_COMMA};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        press(watch, KEYS[i]);
    }
    // Beside Ada, out of her cone; and beyond the masonry, out of Bo's.
    const Vec spots[] = {{5.5, 0.2}, {8.4, 0.2}};
    int lit[3][2];
    double clock = 0;
    for (int viewpoint = 0; viewpoint < 3; viewpoint++) {
        for (int spot = 0; spot < 2; spot++) {
            lit[viewpoint][spot] = brightness_at(watch, window, spots[spot], &clock);
        }
        const Scene *scene = watch_scene(watch);
        assert_int_equal(scene->viewpoint.kind, viewpoint);
        assert_int_equal(scene->state->tick, 301);
        assert_int_equal(scene->guards[1].presence > 0, viewpoint == VIEWPOINT_ALL);
        press(watch, KEY_V);
    }
    assert_near(lit[VIEWPOINT_PLAYER][0], lit[VIEWPOINT_ALL][0], 3);
    assert_true(lit[VIEWPOINT_GUARD][0] < lit[VIEWPOINT_ALL][0] / 2);
    assert_true(lit[VIEWPOINT_PLAYER][1] < lit[VIEWPOINT_ALL][1] / 2);
    press(watch, KEY_TAB);
    assert_int_equal(playhead.sim->state->tick, 60 * TICKS_PER_SECOND + 75);
    assert_false(watch_handle(watch, (Input){INPUT_KEY_DOWN, .key = KEY_Q}));
    watch_close(watch);
    window_close(window);
    report_free(&report);
}

SUITE(CASE(frame_rate_window_size_pauses_and_workers_never_change_the_recording),
      CASE(a_catch_can_be_explained_and_rewound_and_the_new_run_verifies),
      CASE(choosing_to_rewind_goes_back_to_before_the_trouble),
      CASE(after_a_rewind_the_player_goes_on_in_the_stance_of_that_moment),
      CASE(keys_pressed_on_a_card_leave_the_stance_alone),
      CASE(a_rewind_undoes_a_retry_even_if_the_key_was_pressed_again),
      CASE(a_retry_stands_after_ten_seconds_and_when_only_a_catch_is_to_be_undone),
      CASE(using_nothing_says_so_and_using_something_does_not),
      CASE(a_slower_game_takes_longer_over_each_tick_and_lost_focus_stops_it),
      CASE(the_best_run_keeps_time_with_the_player_and_can_be_hidden),
      CASE(the_playhead_keeps_each_speed_steps_and_stops_at_the_end),
      CASE(the_viewer_steps_both_ways_and_shows_each_kind_of_sight))
