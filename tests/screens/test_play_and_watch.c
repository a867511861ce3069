#include "tests/support.h"

#include "engine/platform/workers.h"
#include "game/hud/goal.h"
#include "game/hud/map_signs.h"
#include "game/screens/play/play_internal.h"
#include "game/screens/watch/watch.h"
#include "game/sim/throw.h"

// Ada watches the start from afar. Bo is behind the masonry, where only "everything" shows him.
#define YARD                                                                                       \
    "map\n. . . . . . . # . .\n . . . . . . . # . .\n. .@ . . . . . # . .\n . . . . . . . # . .\n" \
    ".> . . . . . . # . .\nend\nguard Ada at 6,2 face w\nguard Bo pace 9,0 9,4\ndoor 1,0:nw "      \
    "1,0:ne\n"

typedef struct Fixture {
    Window *window;
    Settings settings;
    Run run;
    Play *play;
    double clock;
} Fixture;

static Fixture *open_stage(Arena *arena, const Stage *stage, ViewResources resources, int width,
                           Archive *archive) {
    Fixture *fixture = ARENA_NEW(arena, Fixture, 1);
    fixture->window = window_of(arena, width, width / 2);
    fixture->run = run_start(arena, stage, NULL, archive);
    fixture->settings = DEFAULT_SETTINGS;
    fixture->play = play_open(arena, fixture->window, resources, &fixture->run,
                              (PlayOptions){.settings = &fixture->settings});
    play_show(fixture->play, 0);
    play_show(fixture->play, 0);
    return fixture;
}

static Fixture *open_fixture(Arena *arena, ViewResources resources, int width, Archive *archive) {
    return open_stage(arena, sim_of(arena, YARD)->stage, resources, width, archive);
}

static void close_fixture(Fixture *fixture) {
    play_close(fixture->play);
    window_close(fixture->window);
}

static void pass(Fixture *fixture, int frames, double ticks_each) {
    for (; frames > 0; frames--) {
        fixture->clock += ticks_each * TICK_SECONDS * (1 + 1e-9);
        play_show(fixture->play, fixture->clock);
    }
}

static void key(const Fixture *fixture, KeyCode code, bool down) {
    assert_int_equal(
        play_handle(fixture->play, (Input){down ? INPUT_KEY_DOWN : INPUT_KEY_UP, .key = code}),
        CHOICE_NONE);
}

static void tap(const Fixture *fixture, KeyCode code) {
    key(fixture, code, true);
    key(fixture, code, false);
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
        Fixture *fixture = open_fixture(arena, resources, WAYS[way].width, NULL);
        for (int i = 0; i < COUNT_OF(KEYS); i++) {
            key(fixture, KEYS[i], true);
            pass(fixture, (int)(12 / WAYS[way].ticks_a_frame), WAYS[way].ticks_a_frame);
            key(fixture, KEYS[i], false);
            for (int press = 0; press < 2 && WAYS[way].pauses; press++) {
                tap(fixture, KEY_ESCAPE);
                pass(fixture, 1, 500);
            }
        }
        const char *text = recording_text(arena, fixture->run.recorder);
        first = first ? first : text;
        assert_string_equal(text, first);
        close_fixture(fixture);
        workers_close(resources.workers);
    }
    assert_contains(first, "seen by Ada");
    trace_replay(arena, first);
}

TEST(a_catch_can_be_explained_and_rewound_and_the_new_run_verifies) {
    Fixture *fixture = open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 320, NULL);
    const State *state = fixture->run.sim->state;
    const Scene *scene = play_scene(fixture->play);
    pass(fixture, 25, 10);
    assert_int_equal(state->outcome, OUTCOME_CAUGHT);
    const Ticks caught = state->tick;

    tap(fixture, KEY_TAB);
    pass(fixture, 1, 10);
    assert_int_equal(scene->viewpoint.kind, VIEWPOINT_GUARD);
    assert_int_equal(scene->state->tick, 75);
    assert_int_equal(state->tick, caught);

    key(fixture, KEY_Z, true);
    pass(fixture, 3, 6);
    assert_int_equal(scene->viewpoint.kind, VIEWPOINT_PLAYER);
    assert_int_equal(state->outcome, OUTCOME_PLAYING);
    assert_in_range(caught - state->tick, 12, 36);
    pass(fixture, 12, 10);
    assert_int_equal(state->tick, 0);
    key(fixture, KEY_Z, false);
    key(fixture, KEY_C, true);
    pass(fixture, 20, 10);
    assert_true(state->tick >= 199 && state->times_seen == 0);
    assert_int_equal(run_result(&fixture->run).rewinds, 1);
    assert_same_state(fixture->run.sim,
                      trace_replay(arena, recording_text(arena, fixture->run.recorder)).sim);

    tap(fixture, KEY_R);
    assert_int_equal(run_result(&fixture->run).rewinds, 0);
    close_fixture(fixture);
}

TEST(the_why_panel_shows_its_facts_at_once_and_finds_the_advice_in_steps) {
    Fixture *fixture = open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 320, NULL);
    pass(fixture, 25, 10);
    WhyPanel *panel = &fixture->play->why_panel;
    const Explanation *shown = &panel->explanation;
    // Closing it part way must spoil nothing for the next time.
    for (int steps = 0; steps < 3; steps++) {
        tap(fixture, KEY_TAB);
        for (int i = 0; i < steps; i++) {
            workers_give_time(panel->job.workers, 0);
        }
        assert_true(why_panel_is_busy(panel) && !play_is_idle(fixture->play));
        assert_true(shown->facts.count > 0 && shown->advice.count == 0);
        tap(fixture, KEY_TAB);
    }
    tap(fixture, KEY_TAB);
    while (why_panel_is_busy(panel)) {
        pass(fixture, 1, 1);
    }
    const Marker sighting = {shown->lead_up.last.tick, .guard = shown->lead_up.guard};
    const Explanation whole =
        explanation_make(arena, panel->timeline, sim_new(arena, panel->sim->stage), sighting);
    assert_true(whole.advice.count > 0 && shown->advice.count == whole.advice.count);
    for (int i = 0; i < whole.advice.count; i++) {
        assert_string_equal(shown->advice.items[i], whole.advice.items[i]);
    }
    close_fixture(fixture);
}

TEST(choosing_to_rewind_goes_back_to_before_the_trouble) {
    Fixture *fixture = open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 320, NULL);
    const State *state = fixture->run.sim->state;
    key(fixture, KEY_C, true);
    pass(fixture, 30, 10);
    key(fixture, KEY_C, false);
    pass(fixture, 30, 10);
    assert_int_equal(state->outcome, OUTCOME_CAUGHT);
    tap(fixture, KEY_ENTER);
    Ticks earliest = TICKS_LIMIT;
    for (int frame = 0; frame < 60 && state->tick <= earliest; frame++) {
        earliest = state->tick;
        pass(fixture, 1, 10);
    }
    assert_in_range(earliest, 60, 240);
    assert_int_equal(state->times_seen, 0);
    close_fixture(fixture);
}

static void rewind_past(Fixture *fixture, Ticks tick) {
    key(fixture, KEY_Z, true);
    while (fixture->run.sim->state->tick >= tick) {
        pass(fixture, 1, 5);
    }
    key(fixture, KEY_Z, false);
    pass(fixture, 1, 2);
}

TEST(after_a_rewind_the_player_goes_on_in_the_stance_of_that_moment) {
    Fixture *fixture = open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 160, NULL);
    const Player *player = &fixture->run.sim->state->player;
    // Standing until tick 20, crouched until 40, and then standing.
    for (int i = 0; i < 3; i++) {
        if (i > 0) {
            tap(fixture, KEY_C);
        }
        pass(fixture, 2, 10);
    }
    assert_int_equal(player->gait, GAIT_WALK);
    rewind_past(fixture, 40);
    assert_int_equal(player->gait, GAIT_CROUCH);
    rewind_past(fixture, 20);
    assert_int_equal(player->gait, GAIT_WALK);
    close_fixture(fixture);
}

TEST(keys_pressed_on_a_card_leave_the_stance_alone) {
    static const KeyCode KEYS[] = {KEY_LEFT_SHIFT, KEY_C};
    const ViewResources resources = resources_of(arena, level_of(arena, YARD));
    Fixture *fixture = open_fixture(arena, resources, 160, NULL);
    const State *state = fixture->run.sim->state;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        tap(fixture, KEY_R);
        pass(fixture, 10, 10);
        tap(fixture, KEY_C);
        pass(fixture, 1, 2);
        tap(fixture, KEY_ESCAPE);
        tap(fixture, KEYS[i]);
        tap(fixture, KEY_ESCAPE);
        pass(fixture, 30, 10);
        assert_int_equal(state->outcome, OUTCOME_CAUGHT);
        assert_int_equal(state->player.gait, GAIT_CROUCH);
        tap(fixture, KEYS[i]);
        rewind_past(fixture, state->tick - 10);
        pass(fixture, 1, 2);
        assert_int_equal(state->outcome, OUTCOME_PLAYING);
        assert_int_equal(state->player.gait, GAIT_CROUCH);
    }
    close_fixture(fixture);
}

// Creeps about for 3 seconds, and returns the recording.
static const char *creep_about(Arena *arena, Fixture *fixture) {
    tap(fixture, KEY_C);
    key(fixture, KEY_A, true);
    pass(fixture, 18, 10);
    key(fixture, KEY_A, false);
    return recording_text(arena, fixture->run.recorder);
}

// Holds the key until time has run back to the start, and for a frame more.
static void rewind_to_start(Fixture *fixture) {
    const State *state = fixture->run.sim->state;
    key(fixture, KEY_Z, true);
    for (Ticks last = TICKS_LIMIT; state->tick < last;) {
        last = state->tick;
        pass(fixture, 1, 10);
    }
    key(fixture, KEY_Z, false);
}

TEST(a_rewind_undoes_a_retry_even_if_the_key_was_pressed_again) {
    Fixture *fixture = open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 160, NULL);
    const Sim *sim = fixture->run.sim;
    const Traced before = trace_replay(arena, creep_about(arena, fixture));
    tap(fixture, KEY_R);
    assert_contains(fixture->play->hud.messages.notice, "Rewind with Z to undo");
    // One attempt is very short, and the next is long but idle.
    key(fixture, KEY_S, true);
    pass(fixture, 2, 10);
    key(fixture, KEY_S, false);
    tap(fixture, KEY_R);
    pass(fixture, 14, 10);
    tap(fixture, KEY_R);
    pass(fixture, 3, 10);

    rewind_to_start(fixture);
    assert_in_range(sim->state->tick, 170, 180);
    timeline_seek(before.timeline, before.sim, sim->state->tick);
    assert_same_state(sim, before.sim);
    assert_int_equal(fixture->run.track.count, sim->state->tick + 1);
    assert_int_equal(fixture->run.track.items[100].gait, GAIT_CROUCH);
    assert_contains(fixture->play->hud.messages.notice, "before the retry");
    pass(fixture, 3, 10);
    assert_int_equal(sim->state->player.gait, GAIT_CROUCH);
    assert_same_state(sim, trace_replay(arena, recording_text(arena, fixture->run.recorder)).sim);

    rewind_to_start(fixture);
    assert_int_equal(sim->state->tick, 0);
    close_fixture(fixture);
}

TEST(a_retry_stands_after_ten_seconds_and_when_only_a_catch_is_to_be_undone) {
    Fixture *fixture = open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 160, NULL);
    const State *state = fixture->run.sim->state;
    creep_about(arena, fixture);
    tap(fixture, KEY_R);
    pass(fixture, 30, 10);
    assert_int_equal(state->outcome, OUTCOME_CAUGHT);
    tap(fixture, KEY_ENTER);
    for (int frame = 0; state->tick > 0; frame++) {
        assert_in_range(frame, 0, 30);
        pass(fixture, 1, 10);
        assert_true(run_can_undo_retry(&fixture->run));
    }
    tap(fixture, KEY_C);
    pass(fixture, 45, 10);
    rewind_to_start(fixture);
    assert_int_equal(state->tick, 0);
    close_fixture(fixture);
}

TEST(using_nothing_says_so_and_using_something_does_not) {
    Fixture *fixture = open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 160, NULL);
    const Sim *sim = fixture->run.sim;
    tap(fixture, KEY_E);
    pass(fixture, 1, 2);
    assert_false(state_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, 0));
    assert_contains(fixture->play->hud.messages.notice, "nothing in reach");
    tap(fixture, KEY_R);
    key(fixture, KEY_W, true);
    pass(fixture, 4, 10);
    tap(fixture, KEY_E);
    pass(fixture, 1, 2);
    assert_true(state_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, 0));
    assert_string_equal(fixture->play->hud.messages.notice, "");
    close_fixture(fixture);
}

TEST(a_slower_game_takes_longer_over_each_tick_and_lost_focus_stops_it) {
    Fixture *fixture = open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 320, NULL);
    const State *state = fixture->run.sim->state;
    fixture->settings.values[SETTING_SPEED] = 50;
    key(fixture, KEY_W, true);
    pass(fixture, 2, 10);
    assert_int_equal(state->tick, 10);
    const Point stopped = state->player.position;
    play_handle(fixture->play, (Input){.kind = INPUT_FOCUS_LOST});
    pass(fixture, 2, 10);
    assert_int_equal(state->tick, 10);
    tap(fixture, KEY_ESCAPE);
    pass(fixture, 3, 10);
    assert_true(state->tick == 20 && point_equal(state->player.position, stopped));
    close_fixture(fixture);
}

TEST(the_best_run_keeps_time_with_the_player_and_can_be_hidden) {
    Archive archive = {.has_best = true};
    for (int tick = 0; tick <= 60; tick++) {
        ARRAY_PUSH(arena, &archive.best_track, (Player){.position = point_at(tick / 20.0, 0)});
    }
    Fixture *fixture =
        open_fixture(arena, resources_of(arena, level_of(arena, YARD)), 320, &archive);
    const Actor *ghost = &play_scene(fixture->play)->ghost;
    pass(fixture, 4, 10);
    assert_true(ghost->presence == 1);
    assert_near(ghost->position.x, 2, 0.06);
    key(fixture, KEY_Z, true);
    pass(fixture, 1, 10);
    key(fixture, KEY_Z, false);
    assert_near(ghost->position.x, fixture->run.sim->state->tick / 20.0, 0.06);
    tap(fixture, KEY_G);
    pass(fixture, 1, 1);
    assert_true(ghost->presence == 0);
    close_fixture(fixture);
}

#define WATCHED                                                                                    \
    "nightjar replay 1\nlevel begin\nnightjar level 1\n" YARD                                      \
    "level end\ncrouch 40s\nexpect seen\ncrouch 20s\nwait 9s\n"

// Ada walks north, and out of sight behind a wall. Bo is indoors, with the key.
#define GARDEN_ROW ". . . . . . . . . . . . . . . .\n"
#define GARDEN_ROWS GARDEN_ROW GARDEN_ROW GARDEN_ROW GARDEN_ROW GARDEN_ROW
#define GARDEN                                                                                     \
    "nightjar level 2\nmap\n" GARDEN_ROWS GARDEN_ROWS                                              \
    "end\nstart (1 5)\nexit 0,0\nstones 1\nwhistle\n"                                              \
    "wall (0 3) (7 3)\nroom hut (11 4) (15 7.5)\nguard Ada pace (4 7) wait 1s (4 3.6) (8 3.6) (8 " \
    "1) (3 1)\n"                                                                                   \
    "set guard.range 1\nkey brass on Bo\nloot purse on Ada called the purse\n"
#define INDOORS "guard Bo pace (12 5) (14 5)\n"

static Fixture *open_garden(Arena *arena, const char *more) {
    const Stage *stage = sim_of_file(arena, arena_printf(arena, GARDEN "%s", more))->stage;
    return open_stage(arena, stage, resources_of(arena, stage->level), 320, NULL);
}

TEST(hurried_time_changes_no_recording_and_passes_only_while_the_thief_keeps_still) {
    const char *recordings[2];
    for (int hurries = 0; hurries <= 1; hurries++) {
        Fixture *fixture = open_garden(arena, INDOORS);
        key(fixture, KEY_T, hurries);
        pass(fixture, hurries ? 3 : 3 * HURRY_FACTOR, 5);
        assert_int_equal(fixture->run.sim->state->tick, 15 * HURRY_FACTOR);
        key(fixture, KEY_S, true);
        pass(fixture, hurries ? 11 : 6, hurries ? 1 : 11 / 6.0);
        assert_int_equal(fixture->play->hurry, hurries ? HURRY_MOVING : HURRY_OFF);
        recordings[hurries] = recording_text(arena, fixture->run.recorder);
        close_fixture(fixture);
    }
    assert_string_equal(recordings[0], recordings[1]);
}

TEST(time_drops_back_on_the_tick_that_a_guard_notices_and_must_be_asked_to_hurry_again) {
    Fixture *fixture = open_garden(arena, INDOORS);
    const State *state = fixture->run.sim->state;
    tap(fixture, KEY_F);
    pass(fixture, 2, 1);
    key(fixture, KEY_T, true);
    pass(fixture, 1, 12);
    assert_int_equal(fixture->play->hurry, HURRY_NOTICED);
    assert_in_range(state->tick, STONE_FLIGHT_TICKS, STONE_FLIGHT_TICKS + 1);
    const Ticks noticed = state->tick;
    pass(fixture, 1, 5);
    assert_int_equal(state->tick, noticed + 5);
    key(fixture, KEY_T, false);
    pass(fixture, 1, 1);
    key(fixture, KEY_T, true);
    pass(fixture, 1, 1);
    assert_int_equal(state->tick, noticed + 6 + HURRY_FACTOR);
    close_fixture(fixture);
}

TEST(only_what_is_watched_of_a_round_is_noted_once_and_going_back_forgets_it) {
    enum { ADA, BO };
    Fixture *fixture = open_garden(arena, INDOORS);
    const Observations *seen = play_observations(fixture->play);
    const Scene *scene = play_scene(fixture->play);
    tap(fixture, KEY_C);
    key(fixture, KEY_T, true);
    pass(fixture, 20, 3);
    const int early = seen->count;
    pass(fixture, 280, 3);
    const int whole = seen->count;
    key(fixture, KEY_T, false);
    assert_true(early > 3 && whole > early && whole < 80);
    for (int i = 0; i < seen->count; i++) {
        assert_int_equal(seen->items[i].subject, ADA);
        assert_true(seen->items[i].to.y > FIXED_MILLI(2000));
    }
    Vec place = {0, 0};
    assert_false(map_signs_place_of(scene, seen, THING_KEY, 0, &place));
    assert_true(map_signs_place_of(scene, seen, THING_LOOT, 0, &place));
    assert_near(vec_distance(place, vec_of(scene->state->guards[ADA].position)), 0, 0);
    assert_near(vec_distance(place, goal_place(scene->stage, scene->state, place)), 0, 0);
    assert_string_equal(goal_line(scene->stage, scene->state).chars, "Take the purse from Ada");

    tap(fixture, KEY_R);
    assert_int_equal(play_observations(fixture->play)->count, 0);
    key(fixture, KEY_Z, true);
    pass(fixture, 1, 1);
    assert_int_equal(play_observations(fixture->play)->count, whole);
    while (scene->state->tick > 240) {
        pass(fixture, 1, 12);
    }
    assert_in_range(seen->count, 1, early);
    close_fixture(fixture);
}

static Image pause_map_of(Arena *arena, const char *more) {
    Fixture *fixture = open_garden(arena, more);
    pass(fixture, 5, 10);
    tap(fixture, KEY_ESCAPE);
    pass(fixture, 1, 1);
    const Image picture = window_picture(fixture->window);
    const Pane pane = fixture->play->pause_map.pane;
    const Image map = image_new(arena, (int)pane.size.x, (int)pane.size.y);
    image_copy(&map, &picture, (int)-pane.corner.x, (int)-pane.corner.y);
    close_fixture(fixture);
    return map;
}

static void assert_maps_differ(const Image *a, const Image *b) {
    assert_memory_not_equal(a->pixels, b->pixels,
                            sizeof(Pixel) * (size_t)rect_area(image_bounds(a)));
}

TEST(the_pause_map_is_the_same_whatever_is_under_a_roof) {
    static const char *const HUTS[] = {
        INDOORS,
        "guard Bo at (13 7) face e asleep\nprop barrel (12 6)\nwall (13 4.4) (13 6)\nbell (14 5)\n"
        "door (13 6) (13 7) barred\n",
        INDOORS "prop barrel (9 6)\n"};
    Image maps[COUNT_OF(HUTS)];
    for (int i = 0; i < COUNT_OF(HUTS); i++) {
        maps[i] = pause_map_of(arena, HUTS[i]);
    }
    assert_same_pixels(&maps[0], &maps[1]);
    assert_maps_differ(&maps[0], &maps[2]);
}

TEST(the_pause_map_tells_doors_apart_and_names_a_lever) {
    static const char *const FITTINGS[] = {
        "door (4 5) (4 6)\nlever winch (8 6)", "door (4 5) (4 6) barred\nlever winch (8 6)",
        "door (4 5) (4 6) locked iron\nlever winch (8 6)", "door (4 5) (4 6)\nlever crank (8 6)"};
    Image maps[COUNT_OF(FITTINGS)];
    for (int i = 0; i < COUNT_OF(FITTINGS); i++) {
        maps[i] =
            pause_map_of(arena, arena_printf(arena, INDOORS "key iron on Bo\n%s\n", FITTINGS[i]));
        for (int j = 0; j < i; j++) {
            assert_maps_differ(&maps[i], &maps[j]);
        }
    }
}

TEST(a_player_with_no_key_for_picking_a_tool_is_told_so) {
    Fixture *fixture = open_garden(arena, INDOORS);
    assert_string_equal(fixture->play->hud.messages.notice, "");
    fixture->settings.bindings.keys[ACTION_TOOL][SLOT_KEY] = KEY_NONE;
    pass(fixture, 1, 1);
    assert_contains(fixture->play->hud.messages.notice, "No key picks a tool");
    assert_string_equal(fixture->play->hud.hand.prompts[1].key.chars, "Wheel");
    close_fixture(fixture);
}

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
        assert_near(state->tick + playhead.pending_ticks,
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
      CASE(the_why_panel_shows_its_facts_at_once_and_finds_the_advice_in_steps),
      CASE(choosing_to_rewind_goes_back_to_before_the_trouble),
      CASE(after_a_rewind_the_player_goes_on_in_the_stance_of_that_moment),
      CASE(keys_pressed_on_a_card_leave_the_stance_alone),
      CASE(a_rewind_undoes_a_retry_even_if_the_key_was_pressed_again),
      CASE(a_retry_stands_after_ten_seconds_and_when_only_a_catch_is_to_be_undone),
      CASE(using_nothing_says_so_and_using_something_does_not),
      CASE(a_slower_game_takes_longer_over_each_tick_and_lost_focus_stops_it),
      CASE(the_best_run_keeps_time_with_the_player_and_can_be_hidden),
      CASE(hurried_time_changes_no_recording_and_passes_only_while_the_thief_keeps_still),
      CASE(time_drops_back_on_the_tick_that_a_guard_notices_and_must_be_asked_to_hurry_again),
      CASE(only_what_is_watched_of_a_round_is_noted_once_and_going_back_forgets_it),
      CASE(the_pause_map_tells_doors_apart_and_names_a_lever),
      CASE(the_pause_map_is_the_same_whatever_is_under_a_roof),
      CASE(a_player_with_no_key_for_picking_a_tool_is_told_so),
      CASE(the_playhead_keeps_each_speed_steps_and_stops_at_the_end),
      CASE(the_viewer_steps_both_ways_and_shows_each_kind_of_sight))
