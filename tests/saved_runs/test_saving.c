#include "tests/support.h"

#include "engine/platform/workers.h"
#include "engine/system/system.h"
#include "game/runs/run.h"
#include "game/saved_runs/run_list.h"

#include <stdio.h>

#define LANE "map\n. .@ . . .>\nend\n"

typedef struct Game {
    Run run;
    Controls controls;
} Game;

static Game open_game(Arena *arena, const char *folder, const char *level, Workers *workers) {
    const Stage *stage = sim_of(arena, level)->stage;
    Archive *archive = archive_open(arena, folder, text_of("test"), stage);
    return (Game){.controls = {.settings = &DEFAULT_SETTINGS},
                  .run =
                      run_start(arena, stage, saver_open(arena, workers, archive, NULL), archive)};
}

static void close_game(Game *game) {
    run_save(&game->run);
    saver_close(game->run.saver);
}

static void hold(Game *game, KeyCode key, Ticks ticks) {
    controls_handle(&game->controls, (Input){INPUT_KEY_DOWN, .key = key});
    for (; ticks > 0; ticks--) {
        run_add_time(&game->run, TICK_SECONDS);
        run_tick(&game->run, &game->controls);
    }
    controls_handle(&game->controls, (Input){INPUT_KEY_UP, .key = key});
}

// Returns the tick of the win.
static Ticks win_after(Game *game, Ticks delay) {
    run_retry(&game->run);
    hold(game, KEY_C, delay);
    controls_reset(&game->controls);
    hold(game, KEY_D, 200);
    saver_wait(game->run.saver);
    assert_int_equal(game->run.sim->state->outcome, OUTCOME_WON);
    return game->run.sim->state->tick;
}

static Ticks length_of(Arena *arena, const char *path) {
    return trace_replay(arena, read_file(arena, path)).sim->state->tick;
}

TEST(the_file_is_whole_and_under_a_second_behind_at_every_moment) {
    Game game = open_game(arena, empty_folder(arena, "saving"), LANE, NULL);
    hold(&game, KEY_A, TICKS_PER_SECOND);
    for (int i = 0; i < 30; i++) {
        hold(&game, KEY_A, 7);
        assert_in_range(game.run.sim->state->tick - length_of(arena, game.run.archive->latest_path),
                        0, TICKS_PER_SECOND);
    }
    run_rewind(&game.run, 0.1);
    run_save_if_behind(&game.run);
    assert_int_equal(length_of(arena, game.run.archive->latest_path), game.run.sim->state->tick);
    close_game(&game);
}

TEST(a_thread_and_a_fiber_leave_the_same_file) {
    const char *files[2];
    for (int i = 0; i < 2; i++) {
        Workers *workers = workers_open_background(arena, i == 1);
        Game game = open_game(arena, empty_folder(arena, "saving"), LANE, workers);
        hold(&game, KEY_A, 500);
        run_rewind(&game.run, 0.2);
        hold(&game, KEY_W, 100);
        close_game(&game);
        files[i] = read_file(arena, game.run.archive->latest_path);
        workers_close(workers);
    }
    assert_string_equal(files[0], files[1]);
}

TEST(a_fiber_saves_in_steps_and_the_run_goes_on_meanwhile) {
    Workers *workers = workers_open_fiber(arena);
    Game game = open_game(arena, empty_folder(arena, "saving"), LANE, workers);
    hold(&game, KEY_A, 100);
    run_retry(&game.run);
    const Ticks first_save = length_of(arena, game.run.archive->latest_path);
    assert_in_range(first_save, 1, TICKS_PER_SECOND);
    int steps = 0;
    for (; saver_is_busy(game.run.saver); steps++) {
        workers_give_time(workers, 0);
        hold(&game, KEY_W, 1);
    }
    assert_true(steps > 2);
    assert_int_equal(length_of(arena, game.run.archive->latest_path), 100);
    close_game(&game);
    workers_close(workers);
}

TEST(long_runs_are_listed_over_several_frames_and_short_ones_at_once) {
    enum { RUNS = 6 };
    const char *folder = empty_folder(arena, "listing");
    for (int bytes = 10; bytes < RUN_LIST_STEP_BYTES; bytes += RUN_LIST_STEP_BYTES / 2) {
        for (int i = 0; i < RUNS; i++) {
            write_file(arena_printf(arena, "%s%d.replay", folder, i),
                       arena_printf(arena, "%*d", bytes, i));
        }
        RunList list = {0};
        run_list_open(&list, folder, 0);
        int frames = 0;
        for (; run_list_is_reading(&list); frames++) {
            assert_int_equal(list.runs.count, 0);
            run_list_read_more(&list);
        }
        assert_int_equal(list.runs.count, RUNS);
        assert_int_equal(frames, bytes == 10 ? 1 : RUNS / 2);
        run_list_free(&list);
    }
}

TEST(the_best_is_kept_from_one_sitting_to_the_next_and_only_a_better_replaces_it) {
    const char *folder = empty_folder(arena, "saving");
    Game game = open_game(arena, folder, LANE, NULL);
    assert_false(run_has_best(&game.run));
    const Ticks first = win_after(&game, 60);
    assert_true(game.run.is_best);
    close_game(&game);

    game = open_game(arena, folder, LANE "name Renamed", NULL);
    const Archive *archive = game.run.archive;
    assert_int_equal(archive->best.ticks, first);
    assert_int_equal(archive->best_track.count, first + 1);
    assert_int_equal(archive->best_track.items[30].gait, GAIT_CROUCH);
    const Ticks slower = win_after(&game, 90);
    assert_false(game.run.is_best);
    assert_int_equal(length_of(arena, archive->best_path), first);
    assert_int_equal(length_of(arena, archive->latest_path), slower);
    const Ticks quicker = win_after(&game, 30);
    assert_int_equal(length_of(arena, archive->best_path), quicker);
    assert_int_equal(archive->best_track.count, quicker + 1);
    close_game(&game);
}

TEST(an_unseen_win_beats_a_quicker_one_that_was_seen) {
    Game game = open_game(arena, empty_folder(arena, "saving"), LANE, NULL);
    Archive *archive = game.run.archive;
    const Ticks ticks = win_after(&game, 0);
    assert_false(archive_offer(archive, (RunResult){OUTCOME_WON, ticks / 2, .times_seen = 1},
                               &game.run.track));
    assert_true(archive_offer(archive, (RunResult){OUTCOME_WON, ticks - 1, .times_seen = 0},
                              &game.run.track));
    close_game(&game);
}

TEST(a_best_that_is_damaged_newer_or_of_another_level_is_never_overwritten) {
    const char *folder = empty_folder(arena, "saving");
    Game game = open_game(arena, folder, "map\n. . .@ .>\nend", NULL);
    win_after(&game, 0);
    close_game(&game);
    const char *olds[] = {read_file(arena, game.run.archive->best_path), "nightjar replay 2\n",
                          "nightjar replay 1\nrecording begin\n"};
    for (int i = 0; i < COUNT_OF(olds); i++) {
        assert_null(system_write_file(game.run.archive->best_path, text_of(olds[i])));
        game = open_game(arena, folder, LANE, NULL);
        assert_false(run_has_best(&game.run));
        const Ticks ticks = win_after(&game, 0);
        close_game(&game);
        assert_int_equal(length_of(arena, game.run.archive->best_path), ticks);
        assert_string_equal(read_file(arena, arena_printf(arena, "%s/former-best-%d.replay",
                                                          game.run.archive->folder, i + 1)),
                            olds[i]);
    }
}

TEST(opening_a_level_and_doing_nothing_leaves_the_latest_run_alone) {
    const char *folder = empty_folder(arena, "saving");
    Game game = open_game(arena, folder, LANE, NULL);
    hold(&game, KEY_A, 77);
    close_game(&game);
    game = open_game(arena, folder, LANE, NULL);
    hold(&game, KEY_C, 300);
    close_game(&game);
    assert_int_equal(length_of(arena, game.run.archive->latest_path), 77);
}

TEST(a_folder_that_cannot_be_written_is_told_of_and_play_goes_on) {
    Game game = open_game(arena, NIGHTJAR_SOURCE_DIR "/README.md/", LANE, NULL);
    win_after(&game, 60);
    assert_non_null(run_save_failure(&game.run));
    assert_true(run_has_best(&game.run));
    close_game(&game);
}

TEST(a_recording_too_large_to_read_back_is_told_of_and_replaces_nothing) {
    const char *folder = empty_folder(arena, "saving");
    Game game = open_game(arena, folder, LANE, NULL);
    hold(&game, KEY_A, 77);
    close_game(&game);
    const char *bloated = arena_printf(arena, LANE "//%*s", SOURCE_LIMIT_BYTES - 100, "x");
    game = open_game(arena, folder, bloated, NULL);
    hold(&game, KEY_A, 5);
    close_game(&game);
    assert_contains(run_save_failure(&game.run), "past the limit of 64 MiB");
    assert_int_equal(length_of(arena, game.run.archive->latest_path), 77);
}

// Wins while a file stands in the way of the level's folder, and starts another attempt before
// that is gone.
static Ticks win_unsaved(Game *game, Ticks delay) {
    const char *obstacle = game->run.archive->folder;
    remove(game->run.archive->history_folder);
    remove(obstacle);
    assert_null(system_make_way_to(obstacle));
    write_file(obstacle, "");
    const Ticks ticks = win_after(game, delay);
    run_retry(&game->run);
    assert_non_null(run_save_failure(&game->run));
    system_remove_file(obstacle);
    return ticks;
}

TEST(a_best_that_could_not_be_written_is_tried_again) {
    for (int plays_on = 0; plays_on < 2; plays_on++) {
        Game game = open_game(arena, empty_folder(arena, "saving"), LANE, NULL);
        const Ticks ticks = win_unsaved(&game, 0);
        if (plays_on) {
            assert_true(win_after(&game, 60) > ticks);
        }
        close_game(&game);
        assert_null(run_save_failure(&game.run));
        assert_int_equal(length_of(arena, game.run.archive->best_path), ticks);
    }
}

TEST(a_best_that_is_written_late_does_not_replace_another_copys) {
    const char *folder = empty_folder(arena, "saving");
    Game game = open_game(arena, folder, LANE, NULL);
    win_unsaved(&game, 60);
    Game other = open_game(arena, folder, LANE, NULL);
    const Ticks quicker = win_after(&other, 0);
    close_game(&other);
    close_game(&game);
    assert_int_equal(length_of(arena, game.run.archive->best_path), quicker);
}

SUITE(CASE(a_best_that_is_written_late_does_not_replace_another_copys),
      CASE(a_best_that_could_not_be_written_is_tried_again),
      CASE(the_file_is_whole_and_under_a_second_behind_at_every_moment),
      CASE(a_recording_too_large_to_read_back_is_told_of_and_replaces_nothing),
      CASE(a_fiber_saves_in_steps_and_the_run_goes_on_meanwhile),
      CASE(long_runs_are_listed_over_several_frames_and_short_ones_at_once),
      CASE(a_thread_and_a_fiber_leave_the_same_file),
      CASE(the_best_is_kept_from_one_sitting_to_the_next_and_only_a_better_replaces_it),
      CASE(an_unseen_win_beats_a_quicker_one_that_was_seen),
      CASE(a_best_that_is_damaged_newer_or_of_another_level_is_never_overwritten),
      CASE(opening_a_level_and_doing_nothing_leaves_the_latest_run_alone),
      CASE(a_folder_that_cannot_be_written_is_told_of_and_play_goes_on))
