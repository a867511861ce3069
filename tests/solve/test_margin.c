// How far off a route a player may stray, and what the solver makes of that.
#include "tests/solve/attempts.h"

#include "game/solve/summary.h"

// Each sentry is 3 hexes from the middle of the lane.
static const char *lane_of(Arena *arena, double half_width) {
    return arena_printf(arena, "%sset guard.range %.2f\nset guard.near %.2f\n",
                        puzzle_text(arena, "lane"), 3 - half_width, 3 - half_width);
}

static Solution measured(Arena *arena, const char *level, const char *steps) {
    Solution solution = {.result = SOLVE_ROUTE, .plan = plan_of(arena, level, steps)};
    assert_true(wins_unseen(arena, level, steps));
    const Stage *stage = sim_of_file(arena, level)->stage;
    solution_measure(arena, trial_pool_new(arena, stage, &(Budget){0}, NULL), false, &solution);
    assert_true(solution_is_measured(&solution));
    return solution;
}

static const char *down_the_lane(Arena *arena, double x) {
    return arena_printf(arena, "walk to (%.2f 0.2)\nwalk to (%.2f 6.5)\nwalk to (5 6.9)\n", x, x);
}

TEST(the_margin_is_how_far_aside_a_real_replay_still_wins) {
    static const double HALF_WIDTHS[] = {0.04, 0.1, 0.2, 0.35};
    for (int i = 0; i < COUNT_OF(HALF_WIDTHS); i++) {
        const char *level = lane_of(arena, HALF_WIDTHS[i]);
        const Solution middle = measured(arena, level, "walk to (5 6.9)\n");
        const double margin = real_of(middle.margin.distance);
        assert_near(margin, HALF_WIDTHS[i], 0.02);
        assert_int_equal(solution_is_fair(&middle), HALF_WIDTHS[i] > 0.15);
        for (int side = -1; side <= 1; side += 2) {
            assert_true(
                wins_unseen(arena, level, down_the_lane(arena, 5 + side * (margin - 0.02))));
            assert_false(
                wins_unseen(arena, level, down_the_lane(arena, 5 + side * (margin + 0.04))));
        }
    }
}

TEST(it_names_the_nearer_side_and_who_is_there) {
    const char *level = lane_of(arena, 0.3);
    const Level *read = sim_of_file(arena, level)->stage->level;
    const Solution west = measured(arena, level, down_the_lane(arena, 4.8));
    const Solution east = measured(arena, level, down_the_lane(arena, 5.2));
    assert_near(real_of(west.margin.distance), 0.1, 0.02);
    assert_contains(summary_of_narrowest(arena, read, &west.margin), "to the right, and Ada sees");
    assert_contains(summary_of_narrowest(arena, read, &east.margin), "to the left, and Bo sees");
}

TEST(a_wall_that_keeps_the_player_in_the_lane_leaves_the_margin_ample) {
    const char *level = arena_printf(arena, "%swindow (4.7 1) (4.7 6)\nwindow (5.3 1) (5.3 6)\n",
                                     lane_of(arena, 0.12));
    assert_int_equal(measured(arena, level, "walk to (5 6.9)\n").margin.distance, AMPLE_MARGIN);
}

TEST(stopping_just_short_of_being_seen_is_narrow_too) {
    const char *level = edited(arena, lane_of(arena, 0.9), "start (5 0)", "start (2 0)");
    const Solution stop =
        measured(arena, level,
                 "walk to (2 1.35)\nwait 1s\nwalk to (2 0.5)\nwalk to (5 0.5)\nwalk to (5 6.9)\n");
    assert_int_equal(stop.margin.stray, STRAY_BEYOND);
    assert_near(real_of(stop.margin.distance), 0.05, 0.03);
}

TEST(a_tightrope_is_won_but_not_fairly) {
    const Attempt made = solved(arena, lane_of(arena, 0.07));
    assert_int_equal(made.solution.slack.ticks, AMPLE_SLACK);
    assert_true(made.solution.margin.distance < FAIR_MARGIN);
    assert_false(solution_is_fair(&made.solution));
}

TEST(a_long_way_round_is_better_than_a_tightrope) {
    const char *level = edited(arena, lane_of(arena, 0.07), "guard Bo at (8 3.5) face w",
                               "guard Bo at (8 3.5) face w\nwall (8.6 1) (8.6 6)");
    const Attempt made = solved(arena, level);
    assert_true(solution_is_fair(&made.solution));
    assert_true(nearest_approach(arena, &made, point_at(5, 3.5), &(Ticks){0}) > 2 * FIXED_ONE);
}

SUITE(CASE(the_margin_is_how_far_aside_a_real_replay_still_wins),
      CASE(it_names_the_nearer_side_and_who_is_there),
      CASE(a_wall_that_keeps_the_player_in_the_lane_leaves_the_margin_ample),
      CASE(stopping_just_short_of_being_seen_is_narrow_too),
      CASE(a_tightrope_is_won_but_not_fairly), CASE(a_long_way_round_is_better_than_a_tightrope))
