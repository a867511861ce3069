#include "tests/support.h"

#include "engine/platform/workers.h"
#include "game/design/appraiser.h"
#include "game/design/borrow.h"
#include "game/design/contrast.h"
#include "game/design/pointee.h"
#include "game/level/place.h"

#define FIELD(middle)                                                                              \
    "map\n.@ . . . . . . . . . . . . . . .\n . . . . . . . . . . . . . . . .\n" middle             \
    "\n . . . . . . . . . . . . . . . .\n. . . . . . . . . . . . . . . .>\nend\n"
#define OPEN FIELD(". . . . . . . . . . . . . . . .")
#define BLOCKED FIELD(". . . . . . . . . . # . . . . .")

static const Stage *stage_of(Arena *arena, const char *text) {
    return sim_of(arena, text)->stage;
}

static double distance_to(const Patrol *patrol, Point point) {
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
    const PatrolList patrols = patrols_trace(arena, sim->stage, &(Patience){0});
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
    Rehearsal rehearsal;
    rehearsal_open(&rehearsal, sim->stage, (CommandList){0});
    Rng rng = {7};
    for (int i = 0; i < 12; i++) {
        const Ticks tick = rng_between(&rng, 0, 700);
        while (rehearsal_approach(&rehearsal, tick)) {
        }
        sim_restart(sim);
        sim_pass_time(sim, tick);
        assert_same_state(rehearsal.sim, sim);
    }
    rehearsal_close(&rehearsal);
}

static const Appraisal *finish(Appraiser *appraiser) {
    while (appraiser_appraisal(appraiser)->topic != TOPIC_COUNT) {
        appraiser_poll(appraiser, TOPIC_ROUTE);
    }
    return appraiser_appraisal(appraiser);
}

TEST(an_appraisal_is_of_the_latest_stage_with_or_without_a_worker) {
    const Stage *good = stage_of(arena, OPEN "guard A pace 8,0 8,4\n");
    const Stage *walled = stage_of(arena, OPEN "wall (4 -2) (4 9)\n");
    for (int count = 0; count < 2; count++) {
        Workers *workers = workers_open(arena, count);
        Appraiser *appraiser = appraiser_open(arena, workers);
        appraiser_restart(appraiser, walled);
        appraiser_poll(appraiser, TOPIC_ROUTE);
        appraiser_restart(appraiser, good);
        const Appraisal *appraisal = finish(appraiser);
        assert_true(appraisal->faults.error_count == 0 && appraisal->patrols.count == 1);
        assert_true(exposure_of_cell(&appraisal->exposure, (Cell){8, 2}, STANCE_STANDING) > 20);

        Rehearsal rehearsal;
        rehearsal_open(&rehearsal, good, appraisal->commands);
        while (rehearsal_approach(&rehearsal, appraisal->commands.count + 90)) {
        }
        assert_true(rehearsal.sim->state->outcome == OUTCOME_WON &&
                    rehearsal.sim->state->times_seen == 0);
        rehearsal_close(&rehearsal);

        appraiser_restart(appraiser, walled);
        assert_int_equal(appraisal->solution.plan.count, 0);
        assert_int_equal(finish(appraiser)->solution.finding, FINDING_UNREACHABLE);
        assert_int_equal(appraisal->faults.error_count, 1);
        appraiser_close(appraiser);
        workers_close(workers);
    }
}

static Solution walk_at(Arena *arena, Gait gait) {
    Solution solution = {.finding = FINDING_ROUTE};
    ARRAY_PUSH(arena, &solution.plan, (PlanStep){true, gait, .place = point_at(15, 3.5)});
    return solution;
}

TEST(a_route_is_borrowed_only_if_it_wins_and_is_better) {
    const Stage *open = stage_of(arena, OPEN);
    const Solution walk = walk_at(arena, GAIT_WALK);
    const Solution crouch = walk_at(arena, GAIT_CROUCH);
    Solution own = {0};
    const Stage *watched = stage_of(arena, OPEN "guard A at 8,2 face w\n");
    assert_int_equal(borrow_route(arena, watched, &walk, &(Patience){0}, &own).guard, 0);
    assert_int_equal(own.finding, FINDING_NONE_YET);
    const Solution *const lenders[] = {&crouch, &walk, &crouch};
    for (int i = 0; i < COUNT_OF(lenders); i++) {
        assert_true(borrow_route(arena, open, lenders[i], &(Patience){0}, &own).wins);
        assert_int_equal(own.plan.items[0].gait, i == 0 ? GAIT_CROUCH : GAIT_WALK);
    }
}

static Contrast contrast_of(Arena *arena, const char *before, const char *after) {
    return contrast_measure(arena, stage_of(arena, before), stage_of(arena, after), &(Patience){0});
}

TEST(turning_a_sentry_makes_one_place_safer_and_one_more_watched) {
    const Contrast contrast =
        contrast_of(arena, OPEN "guard A at 8,2 face w\n", OPEN "guard A at 8,2 face e\n");
    const ShiftList *safer = &contrast.shifts[TREND_SAFER];
    const ShiftList *watched = &contrast.shifts[TREND_MORE_WATCHED];
    assert_true(safer->count == 1 && watched->count == 1);
    assert_true(safer->items[0].last.col <= 8 && watched->items[0].first.col >= 8);
    assert_true(safer->items[0].before[STANCE_STANDING] > 70 &&
                safer->items[0].after[STANCE_STANDING] < 5);
    assert_true(watched->items[0].after[STANCE_CROUCHED] <
                watched->items[0].after[STANCE_STANDING]);
}

TEST(tall_grass_is_safer_only_for_a_crouch_and_scenery_changes_nothing) {
    const char *before = OPEN "guard A at 8,2 face w\n";
    Contrast contrast = contrast_of(
        arena, before, FIELD(". . . . . . * . . . . . . . . .") "guard A at 8,2 face w\n");
    const Shift *shift = contrast.shifts[TREND_SAFER].items;
    assert_true(contrast.shifts[TREND_SAFER].count == 1 && shift->cells == 1 &&
                cell_equal(shift->heart, (Cell){6, 2}));
    assert_true(shift->before[STANCE_CROUCHED] == 100 && shift->after[STANCE_CROUCHED] == 0 &&
                shift->after[STANCE_STANDING] == 100);
    contrast = contrast_of(arena, before, OPEN "seed 9\nguard Z at 8,2 face w\n");
    assert_true(contrast.is_measured && contrast.shifts[TREND_SAFER].count == 0 &&
                contrast.shifts[TREND_MORE_WATCHED].count == 0);
}

TEST(what_is_copied_from_the_pointer_reads_back_as_that_place) {
    const Level *level = level_of(arena, OPEN);
    Rng rng = {3};
    int corners = 0;
    for (int i = 0; i < 400; i++) {
        const Point point = point_at(real_random(&rng, -2, 17), real_random(&rng, -1, 5));
        const Pointee pointee = pointee_at(&level->map, point, i % 8 == 0);
        const Source source = source_decode(arena, "place", text_of(pointee.written.chars));
        Report report = {0};
        Scanner scanner = scanner_start(&source, source.text, &report);
        Point place = {0, 0};
        assert_true(scanner_next_statement(&scanner) && scan_place(&scanner, level, &place));
        assert_true(point_within(place, pointee.position, FIXED_MILLI(8)) &&
                    point_within(place, point, FIXED_MILLI(580)));
        corners += text_find(source.text, ':') >= 0;
    }
    assert_in_range(corners, 40, 120);
}

SUITE(CASE(a_patrol_is_the_way_that_the_guard_really_goes),
      CASE(the_slider_gives_the_same_state_from_any_direction),
      CASE(an_appraisal_is_of_the_latest_stage_with_or_without_a_worker),
      CASE(a_route_is_borrowed_only_if_it_wins_and_is_better),
      CASE(turning_a_sentry_makes_one_place_safer_and_one_more_watched),
      CASE(tall_grass_is_safer_only_for_a_crouch_and_scenery_changes_nothing),
      CASE(what_is_copied_from_the_pointer_reads_back_as_that_place))
