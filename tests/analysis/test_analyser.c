#include "tests/support.h"

#include "engine/platform/workers.h"
#include "game/analysis/analyser.h"
#include "game/analysis/exposure_diff.h"
#include "game/document/picked_place.h"
#include "game/level_text/place.h"

#define FIELD(middle)                                                                              \
    "map\n.@ . . . . . . . . . . . . . . .\n . . . . . . . . . . . . . . . .\n" middle             \
    "\n . . . . . . . . . . . . . . . .\n. . . . . . . . . . . . . . . .>\nend\n"
#define OPEN FIELD(". . . . . . . . . . . . . . . .")
#define BLOCKED FIELD(". . . . . . . . . . # . . . . .")

static const Stage *stage_of(Arena *arena, const char *text) {
    return sim_of(arena, text)->stage;
}

static double distance_to(const PatrolPath *patrol, Point point) {
    double nearest = vec_distance(vec_of(point), vec_of(patrol->items[0]));
    for (int i = 1; i < patrol->count; i++) {
        nearest =
            real_min(nearest, vec_segment_distance(vec_of(point), vec_of(patrol->items[i - 1]),
                                                   vec_of(patrol->items[i])));
    }
    return nearest;
}

TEST(a_patrol_is_the_way_that_the_guard_really_goes) {
    Sim *sim = sim_of(arena, BLOCKED "guard A at 15,0 face w\nguard B loop 2,1 wait 1s 6,1 4,4\n"
                                     "guard C pace 8,2 12,2\n");
    const PatrolPathList patrols = patrol_paths_trace(arena, sim->stage, &(Budget){0});
    assert_int_equal(patrols.items[0].count, 1);
    assert_in_range(patrols.items[1].count, 4, 8);
    assert_true(distance_to(&patrols.items[2], hex_centre((Cell){10, 2})) > 0.5);
    // The way back may go round the other side, so this is as far as the far end.
    while (sim->state->tick < 900) {
        assert_true(distance_to(&patrols.items[1], sim->state->guards[1].position) < 0.1);
        assert_true(sim->state->tick > 180 ||
                    distance_to(&patrols.items[2], sim->state->guards[2].position) < 0.1);
        sim_pass_time(sim, 1);
    }
}

TEST(the_slider_gives_the_same_state_from_any_direction) {
    Sim *sim = sim_of(arena, BLOCKED "guard B loop 2,1 wait 1s 6,1 14,4\n");
    SimPreview preview;
    sim_preview_open(&preview, sim->stage, (CommandList){0}, NULL);
    Rng rng = {7};
    for (int i = 0; i < 12; i++) {
        const Ticks tick = rng_between(&rng, 0, 700);
        while (sim_preview_approach(&preview, tick)) {
        }
        sim_restart(sim);
        sim_pass_time(sim, tick);
        assert_same_state(preview.sim, sim);
    }
    sim_preview_close(&preview);
}

// Returns how many frames it took. A fiber gets one step in each.
static int finish(Analyser *analyser, Workers *workers) {
    int frames = 0;
    for (; analyser_analysis(analyser)->part != ANALYSIS_COUNT; frames += frames < INT32_MAX) {
        analyser_poll(analyser, ANALYSIS_ROUTE);
        workers_give_time(workers, 0);
    }
    return frames;
}

TEST(an_analysis_is_of_the_latest_stage_on_a_thread_or_a_fiber) {
    const Stage *good = stage_of(arena, OPEN "guard A pace 8,0 8,4\n");
    const Stage *walled = stage_of(arena, OPEN "wall (4 -2) (4 9)\n");
    for (int has_thread = 0; has_thread < 2; has_thread++) {
        Workers *workers = workers_open_background(arena, has_thread);
        Analyser *analyser = analyser_open(arena, workers);
        analyser_restart(analyser, walled, (PlaceList){0}, (PlaceList){0});
        analyser_poll(analyser, ANALYSIS_ROUTE);
        analyser_restart(analyser, good, (PlaceList){0}, (PlaceList){0});
        finish(analyser, workers);
        const Analysis *analysis = analyser_analysis(analyser);
        assert_true(analysis->faults.error_count == 0 && analysis->patrols.count == 1);
        assert_true(
            exposure_of_cell(&analysis->exposure, good->level, (Cell){8, 2}, STANCE_STANDING) > 20);

        SimPreview preview;
        sim_preview_open(&preview, good, analysis->commands, NULL);
        while (sim_preview_approach(&preview, analysis->commands.count + 90)) {
        }
        assert_true(preview.sim->state->outcome == OUTCOME_WON &&
                    preview.sim->state->times_seen == 0);
        sim_preview_close(&preview);

        analyser_restart(analyser, walled, (PlaceList){0}, (PlaceList){0});
        assert_int_equal(analysis->solution.plan.count, 0);
        finish(analyser, workers);
        assert_int_equal(analysis->solution.result, SOLVE_UNREACHABLE);
        assert_int_equal(analysis->faults.error_count, 1);
        analyser_close(analyser);
        workers_close(workers);
    }
}

#define GUARDED OPEN "guard A pace 8,0 8,4\nguard B loop 11,0 14,1 12,3\n"

static const char *steps_of(Arena *arena, const Solution *solution) {
    Buffer steps = {.arena = arena};
    solution_write_steps(solution, &steps);
    return buffer_text(&steps).chars;
}

TEST(a_fiber_finds_what_a_thread_does_in_small_steps) {
    const Stage *stage = stage_of(arena, GUARDED);
    Workers *workers[] = {workers_open_fiber(arena), workers_open(arena, 1)};
    Analyser *analysers[] = {analyser_open(arena, workers[0]), analyser_open(arena, workers[1])};
    analyser_restart(analysers[0], stage, (PlaceList){0}, (PlaceList){0});
    analyser_restart(analysers[1], stage, (PlaceList){0}, (PlaceList){0});
    const int frames = finish(analysers[0], workers[0]);
    finish(analysers[1], workers[1]);
    const Analysis *a = analyser_analysis(analysers[0]);
    const Analysis *b = analyser_analysis(analysers[1]);
    assert_int_equal(a->solution.result, SOLVE_ROUTE);
    assert_string_equal(steps_of(arena, &a->solution), steps_of(arena, &b->solution));
    assert_memory_equal(a->exposure.tallies, b->exposure.tallies,
                        sizeof(Tally) *
                            (size_t)(b->exposure.cols * b->exposure.rows * STANCE_COUNT));

    Budget whole = {0};
    exposure_measure(arena, stage, a->exposure.spots_per_hex, &whole);
    Report report = {0};
    solve(arena, stage, &whole, &report, &(Solution){0});
    report_free(&report);
    // A frame does a millisecond's worth at most, on average.
    assert_in_range(whole.work, frames, (int64_t)frames * 10000);
    for (int i = 0; i < 2; i++) {
        analyser_close(analysers[i]);
        workers_close(workers[i]);
    }
}

// The sanitizer build would tell of a leak.
TEST(an_analysis_that_is_cut_short_at_any_point_leaves_nothing_behind) {
    const Stage *stage = stage_of(arena, GUARDED);
    Workers *workers = workers_open_fiber(arena);
    Analyser *analyser = analyser_open(arena, workers);
    const Analysis *analysis = analyser_analysis(analyser);
    for (AnalysisPart part = 0; part < ANALYSIS_COUNT; part++) {
        for (int steps = 0; steps < 100; steps = 3 * steps + 1) {
            analyser_restart(analyser, stage, (PlaceList){0}, (PlaceList){0});
            assert_int_equal(analysis->part, ANALYSIS_PATROLS);
            for (int taken = 0; taken < steps; taken += analysis->part >= part) {
                analyser_poll(analyser, part);
                workers_give_time(workers, 0);
            }
        }
    }
    assert_int_equal(analysis->part, ANALYSIS_ROUTE);
    analyser_close(analyser);
    workers_close(workers);
}

static ExposureDiff exposure_diff_of(Arena *arena, const char *before, const char *after) {
    return exposure_diff_measure(arena, stage_of(arena, before), stage_of(arena, after),
                                 exposure_measure, &(Budget){0});
}

TEST(turning_a_sentry_makes_one_place_safer_and_one_more_watched) {
    const ExposureDiff exposure_diff =
        exposure_diff_of(arena, OPEN "guard A at 8,2 face w\n", OPEN "guard A at 8,2 face e\n");
    const ChangedAreaList *safer = &exposure_diff.areas[TREND_SAFER];
    const ChangedAreaList *watched = &exposure_diff.areas[TREND_MORE_WATCHED];
    assert_true(safer->count == 1 && watched->count == 1);
    assert_true(safer->items[0].last.col <= 8 && watched->items[0].first.col >= 8);
    assert_true(safer->items[0].before[STANCE_STANDING] > 70 &&
                safer->items[0].after[STANCE_STANDING] < 5);
    assert_true(watched->items[0].after[STANCE_CROUCHED] <
                watched->items[0].after[STANCE_STANDING]);
}

TEST(tall_grass_is_safer_only_for_a_crouch_and_scenery_changes_nothing) {
    const char *before = OPEN "guard A at 8,2 face w\n";
    ExposureDiff exposure_diff = exposure_diff_of(
        arena, before, FIELD(". . . . . . * . . . . . . . . .") "guard A at 8,2 face w\n");
    const ChangedArea *area = exposure_diff.areas[TREND_SAFER].items;
    assert_true(exposure_diff.areas[TREND_SAFER].count == 1 && area->cells == 1 &&
                cell_equal(area->heart, (Cell){6, 2}));
    assert_true(area->before[STANCE_CROUCHED] == 100 && area->after[STANCE_CROUCHED] == 0 &&
                area->after[STANCE_STANDING] == 100);
    exposure_diff = exposure_diff_of(arena, before, OPEN "seed 9\nguard Z at 8,2 face w\n");
    assert_true(exposure_diff.is_measured && exposure_diff.areas[TREND_SAFER].count == 0 &&
                exposure_diff.areas[TREND_MORE_WATCHED].count == 0);
}

TEST(what_is_copied_from_the_pointer_reads_back_as_that_place) {
    const Level *level = level_of(arena, OPEN);
    Rng rng = {3};
    int corners = 0;
    for (int i = 0; i < 400; i++) {
        const Point point = point_at(real_random(&rng, -2, 17), real_random(&rng, -1, 5));
        const PickedPlace picked = picked_place_at(&level->map, point, i % 8 == 0);
        const Source source = source_decode(arena, "place", text_of(picked.written.chars));
        Report report = {0};
        Scanner scanner = scanner_start(&source, source.text, &report);
        Point place = {0, 0};
        assert_true(scanner_next_statement(&scanner) && scan_place(&scanner, level, &place));
        assert_true(point_within(place, picked.position, FIXED_MILLI(8)) &&
                    point_within(place, point, FIXED_MILLI(580)));
        corners += text_find(source.text, ':') >= 0;
    }
    assert_in_range(corners, 40, 120);
}

SUITE(CASE(a_patrol_is_the_way_that_the_guard_really_goes),
      CASE(the_slider_gives_the_same_state_from_any_direction),
      CASE(an_analysis_is_of_the_latest_stage_on_a_thread_or_a_fiber),
      CASE(a_fiber_finds_what_a_thread_does_in_small_steps),
      CASE(an_analysis_that_is_cut_short_at_any_point_leaves_nothing_behind),
      CASE(turning_a_sentry_makes_one_place_safer_and_one_more_watched),
      CASE(tall_grass_is_safer_only_for_a_crouch_and_scenery_changes_nothing),
      CASE(what_is_copied_from_the_pointer_reads_back_as_that_place))
