// No run is lost to a retry, a rewind, a crash or a second `play --record`.
#include "tests/support.h"

#include "engine/system/system.h"
#include "game/runs/run.h"
#include "game/saved_runs/history.h"

#include <stdio.h>
#include <string.h>

// Ada catches whoever stays upright near the start. The way out is to the west.
#define LANE "map\n.> . .@ . . . . .\nend\nguard Ada at 7,0 face w\n"

typedef struct Game {
    Arena *arena;
    RecordFile named;
    Run run;
    Controls controls;
} Game;

static Game *start_with(Arena *arena, const char *home, RecordFile named) {
    const Stage *stage = sim_of(arena, LANE)->stage;
    Archive *archive = archive_open(arena, home, text_of("test"), stage);
    Game *game = ARENA_NEW(arena, Game, 1);
    *game = (Game){arena, named, .controls = {.settings = &DEFAULT_SETTINGS}};
    game->run = run_start(arena, stage, saver_open(arena, NULL, archive, &game->named), archive);
    return game;
}

static const char *in(Arena *arena, const char *folder, const char *name) {
    return arena_printf(arena, "%s%s", folder, name);
}

static RecordFile named_in(Arena *arena, const char *home) {
    return (RecordFile){{.path = in(arena, home, "run.replay"), .kind = &RECORDING_OUTPUT},
                        .data_folder = home};
}

static Game *start(Arena *arena, const char *home) {
    return start_with(arena, home, named_in(arena, home));
}

// Returns where the run that the named file held was copied to, or NULL.
static const char *quit(Game *game) {
    run_save(&game->run);
    assert_null(run_save_failure(&game->run));
    const char *copy = saver_take_copy(game->run.saver);
    copy = copy ? text_copy(game->arena, text_of(copy)) : NULL;
    saver_close(game->run.saver);
    return copy;
}

// Returns the run as it then stands.
static const char *hold(Game *game, KeyCode key, Ticks ticks) {
    controls_handle(&game->controls, (Input){INPUT_KEY_DOWN, .key = key});
    for (; ticks > 0; ticks--) {
        run_add_time(&game->run, TICK_SECONDS);
        run_tick(&game->run, &game->controls);
    }
    controls_handle(&game->controls, (Input){INPUT_KEY_UP, .key = key});
    controls_reset(&game->controls);
    return recording_text(game->arena, game->run.recorder);
}

static const char *finish(Game *game, Ticks delay, Outcome outcome) {
    hold(game, KEY_C, delay);
    const char *text = hold(game, outcome == OUTCOME_WON ? KEY_A : KEY_D, 600);
    assert_int_equal(game->run.sim->state->outcome, outcome);
    return text;
}

// It acts, and then waits unseen.
static const char *act_and_wait(Game *game, Ticks steps, Ticks ticks) {
    hold(game, KEY_A, steps);
    return hold(game, KEY_C, ticks);
}

static const char *kept(const Game *game, const char *name) {
    return read_file(game->arena, in(game->arena, game->run.archive->history_folder, name));
}

static int count_kept(const Game *game, const char *suffix) {
    PathList paths = {0};
    system_find_files(game->arena, game->run.archive->history_folder, suffix, &paths);
    return paths.count;
}

static const char *replaced(Arena *arena, const char *text, const char *old, const char *new) {
    const char *place = strstr(text, old);
    assert_non_null(place);
    return arena_printf(arena, "%.*s%s%s", (int)(place - text), text, new, place + strlen(old));
}

TEST(a_catch_is_kept_through_a_retry_and_through_a_rewind) {
    Game *game = start(arena, empty_folder(arena, "history"));
    const char *first = finish(game, 0, OUTCOME_CAUGHT);
    run_retry(&game->run);
    const char *second = finish(game, 20, OUTCOME_CAUGHT);
    while (game->run.sim->state->tick > 10) {
        run_rewind(&game->run, 0.1);
    }
    const char *third = finish(game, 0, OUTCOME_WON);
    quit(game);
    assert_string_equal(kept(game, "1-caught.replay"), first);
    assert_string_equal(kept(game, "2-caught.replay"), second);
    assert_string_equal(kept(game, "3-won.replay"), third);
    assert_int_equal(count_kept(game, ".replay"), 3);
}

TEST(a_rewind_keeps_what_it_undoes_only_after_two_seconds_of_new_play) {
    Game *game = start(arena, empty_folder(arena, "history"));
    const char *undone = act_and_wait(game, 5, 130);
    run_rewind(&game->run, 0.2);
    assert_string_equal(kept(game, "1-unfinished.replay"), undone);
    act_and_wait(game, 5, 100);
    run_rewind(&game->run, 0.2);
    assert_int_equal(count_kept(game, ".replay"), 1);
    const char *last = act_and_wait(game, 1, 1);
    quit(game);
    assert_string_equal(kept(game, "2-unfinished.replay"), last);
}

TEST(neither_an_idle_attempt_nor_the_start_of_a_kept_one_takes_a_place) {
    Game *game = start(arena, empty_folder(arena, "history"));
    hold(game, KEY_C, 200);
    run_retry(&game->run);
    assert_int_equal(count_kept(game, ".replay"), 0);
    act_and_wait(game, 5, 30);
    run_retry(&game->run);
    run_undo_retry(&game->run);
    assert_int_equal(count_kept(game, "-unfinished.replay"), 1);
    finish(game, 0, OUTCOME_WON);
    quit(game);
    assert_int_equal(count_kept(game, "-unfinished.replay"), 0);
    assert_int_equal(count_kept(game, "-won.replay"), 1);
}

TEST(the_newest_ten_of_each_kind_are_kept_with_all_that_were_edited) {
    Game *game = start(arena, empty_folder(arena, "history"));
    const char *won = finish(game, 0, OUTCOME_WON);
    run_retry(&game->run);
    const char *edited =
        replaced(arena, finish(game, 1, OUTCOME_CAUGHT), "expect caught", "expect playing");
    write_file(in(arena, game->run.archive->history_folder, "2-caught.replay"), edited);
    run_retry(&game->run);
    const char *long_one = act_and_wait(game, 30, 200);
    const char *catches[12];
    for (int i = 0; i < COUNT_OF(catches); i++) {
        run_retry(&game->run);
        catches[i] = finish(game, 2 + i, OUTCOME_CAUGHT);
        run_retry(&game->run);
        act_and_wait(game, 1 + i, 20);
    }
    quit(game);
    assert_string_equal(kept(game, "1-won.replay"), won);
    assert_string_equal(kept(game, "2-caught.replay"), edited);
    assert_string_equal(kept(game, "3-unfinished.replay"), long_one);
    assert_int_equal(count_kept(game, "-unfinished.replay"), HISTORY_KEPT);
    assert_int_equal(count_kept(game, "-caught.replay"), HISTORY_KEPT + 1);
    for (int i = 2; i < COUNT_OF(catches); i++) {
        assert_string_equal(kept(game, arena_printf(arena, "%d-caught.replay", 4 + 2 * i)),
                            catches[i]);
    }
}

TEST(a_latest_run_from_before_a_crash_and_an_edited_best_are_kept_when_they_are_replaced) {
    const char *home = empty_folder(arena, "history");
    Game *game = start(arena, home);
    const char *best = in(arena, finish(game, 30, OUTCOME_WON), "// My first win.\n");
    write_file(game->run.archive->best_path, best);
    run_retry(&game->run);
    act_and_wait(game, 5, 100);
    const char *latest = read_file(arena, game->run.archive->latest_path);
    system_set_file_date(game->run.archive->latest_path, 1000000);
    saver_close(game->run.saver);

    game = start(arena, home);
    finish(game, 0, OUTCOME_WON);
    quit(game);
    assert_string_equal(kept(game, "2-unfinished.replay"), latest);
    assert_int_equal(
        system_file_date(in(arena, game->run.archive->history_folder, "2-unfinished.replay")),
        1000000);
    assert_string_equal(kept(game, "3-won.replay"), best);
}

TEST(runs_that_could_not_be_kept_are_tried_again) {
    const char *home = empty_folder(arena, "history-blocked");
    Game *game = start(arena, home);
    const char *obstacle = in(arena, game->run.archive->folder, "/history");
    assert_null(system_make_way_to(obstacle));
    remove(obstacle);
    write_file(obstacle, "");
    const char *first = finish(game, 0, OUTCOME_CAUGHT);
    run_retry(&game->run);
    const char *second = finish(game, 0, OUTCOME_WON);
    assert_non_null(run_save_failure(&game->run));
    system_remove_file(obstacle);
    quit(game);
    assert_string_equal(kept(game, "1-caught.replay"), first);
    assert_string_equal(kept(game, "2-won.replay"), second);
}

TEST(every_recording_of_the_first_release_is_untouched_and_is_read_as_it_plays) {
    PathList paths = {0};
    system_find_files(arena, NIGHTJAR_SOURCE_DIR "/tests/frozen/1.0/recordings", ".replay", &paths);
    assert_true(paths.count > 10);
    for (int i = 0; i < paths.count; i++) {
        const RunFile file = run_file_read(arena, paths.items[i]);
        const State *state = trace_replay(arena, read_file(arena, paths.items[i])).sim->state;
        assert_true(run_file_is_untouched(&file));
        assert_int_equal(file.summary.ticks, state->tick);
        assert_int_equal(file.summary.outcome, state->outcome);
        assert_int_equal(file.summary.times_seen, state->times_seen);
    }
}

TEST(any_edit_that_a_tester_may_make_is_noticed) {
    static const char *const EDITS[][2] = {{"expect caught", "expect won"},
                                           {"expect seen\n", ""},
                                           {"expect loot 0", "expect loot 1"},
                                           {"checkpoint", "expect unseen\ncheckpoint"},
                                           {"checkpoint", "// Here.\ncheckpoint"},
                                           {"expect seen", "expect seen // wrongly"},
                                           {"seen by Ada", "seen by Ada through a wall"},
                                           {"recording begin", "// Bug 12.\nrecording begin"},
                                           {"level end", "// Too near.\nlevel end"},
                                           {"level end", "level end\n// Too near."},
                                           {"walk e", "run e"}};
    Game *game = start(arena, empty_folder(arena, "history"));
    const char *text = finish(game, 0, OUTCOME_CAUGHT);
    quit(game);
    for (int way = 0; way < WAYS_OF_ENCODING; way++) {
        assert_true(RECORDING_OUTPUT.is_own(resaved(arena, text, way)));
    }
    assert_false(RECORDING_OUTPUT.is_own(text_of(in(arena, text, "wait 1s\n"))));
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        assert_false(
            RECORDING_OUTPUT.is_own(text_of(replaced(arena, text, EDITS[i][0], EDITS[i][1]))));
    }
}

TEST(a_named_win_outlasts_later_starts_that_are_idle_or_unfinished_and_is_then_copied) {
    const char *home = empty_folder(arena, "history");
    Game *game = start(arena, home);
    const char *path = game->named.output.path;
    write_file(path, "");
    const char *won = finish(game, 0, OUTCOME_WON);
    assert_null(quit(game));

    game = start(arena, home);
    hold(game, KEY_P, 600);
    assert_int_equal(game->run.sim->state->outcome, OUTCOME_CAUGHT);
    run_retry(&game->run);
    act_and_wait(game, 5, 100);
    assert_null(quit(game));
    assert_string_equal(read_file(arena, path), won);

    game = start(arena, home);
    const char *caught = finish(game, 0, OUTCOME_CAUGHT);
    assert_string_equal(read_file(arena, quit(game)), won);
    assert_string_equal(read_file(arena, path), caught);

    // With nowhere else to put it, the copy goes beside the file.
    RecordFile homeless = named_in(arena, home);
    homeless.data_folder = NULL;
    game = start_with(arena, home, homeless);
    act_and_wait(game, 5, 100);
    assert_string_equal(quit(game), in(arena, home, "run-earlier-1.replay"));
    assert_string_equal(read_file(arena, in(arena, home, "run-earlier-1.replay")), caught);
}

TEST(the_copies_of_a_named_file_outlast_a_whole_history) {
    const char *home = empty_folder(arena, "history");
    const char *first_win = NULL;
    const char *first_copy = NULL;
    for (int i = 0; i < HISTORY_KEPT + 3; i++) {
        Game *game = start(arena, home);
        const char *won = finish(game, i, OUTCOME_WON);
        const char *copy = quit(game);
        first_win = first_win ? first_win : won;
        first_copy = first_copy ? first_copy : copy;
    }
    assert_string_equal(read_file(arena, first_copy), first_win);
}

TEST(force_replaces_what_was_there_at_the_start_but_not_an_edit_made_during_play) {
    const char *home = empty_folder(arena, "history");
    RecordFile named = named_in(arena, home);
    const char *path = named.output.path;
    write_file(path, "Notes.\n");
    named.output.force = true;
    Game *game = start_with(arena, home, named);
    const char *caught = finish(game, 0, OUTCOME_CAUGHT);
    assert_string_equal(read_file(arena, path), caught);
    const char *edited = in(arena, caught, "expect won\n");
    write_file(path, edited);
    run_retry(&game->run);
    finish(game, 0, OUTCOME_WON);
    assert_contains(run_save_failure(&game->run), "edited");
    saver_close(game->run.saver);
    assert_string_equal(read_file(arena, path), edited);
}

SUITE(CASE(a_catch_is_kept_through_a_retry_and_through_a_rewind),
      CASE(a_rewind_keeps_what_it_undoes_only_after_two_seconds_of_new_play),
      CASE(neither_an_idle_attempt_nor_the_start_of_a_kept_one_takes_a_place),
      CASE(the_newest_ten_of_each_kind_are_kept_with_all_that_were_edited),
      CASE(a_latest_run_from_before_a_crash_and_an_edited_best_are_kept_when_they_are_replaced),
      CASE(runs_that_could_not_be_kept_are_tried_again),
      CASE(every_recording_of_the_first_release_is_untouched_and_is_read_as_it_plays),
      CASE(any_edit_that_a_tester_may_make_is_noticed),
      CASE(a_named_win_outlasts_later_starts_that_are_idle_or_unfinished_and_is_then_copied),
      CASE(the_copies_of_a_named_file_outlast_a_whole_history),
      CASE(force_replaces_what_was_there_at_the_start_but_not_an_edit_made_during_play))
