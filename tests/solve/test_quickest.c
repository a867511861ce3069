// Improving a route for as long as the budget lasts.
#include "tests/solve/attempts.h"

#include "game/solve/quickest.h"

enum { SOME_WORK = 12000000 };

static Attempt quickened(Arena *arena, const char *text, SolveOptions options, int64_t work) {
    options.is_quickest = true;
    const Attempt made = attempt_with(arena, text, options, work);
    assert_true(solution_is_fair(&made.solution));
    assert_true(wins_unseen(arena, text, steps_of(arena, &made.solution)));
    return made;
}

TEST(with_no_guards_it_runs_straight_there) {
    static const char LEVEL[] = "nightjar level 1\nmap\n.@ . . . . . . . . . . .\n. . . . . . . . "
                                ". . . .\n. . . . . . . . . . . .>\nend\n";
    const Plan straight = plan_of(arena, LEVEL, "run to >\n");
    const Attempt made = quickened(arena, LEVEL, (SolveOptions){0}, LITTLE_WORK);
    assert_in_range(plan_length(&made.solution.plan), 1, plan_length(&straight) * 105 / 100);
}

TEST(more_work_never_gives_a_slower_route_and_some_gives_a_much_quicker_one) {
    const char *text = puzzle_text(arena, "two-ways");
    const Attempt first = solved(arena, text);
    Ticks quickest = plan_length(&first.solution.plan);
    for (int64_t work = SOME_WORK; work <= 4 * (int64_t)SOME_WORK; work *= 2) {
        const Attempt made = quickened(arena, text, (SolveOptions){0}, work);
        assert_in_range(plan_length(&made.solution.plan), 1, quickest);
        quickest = plan_length(&made.solution.plan);
    }
    assert_true(quickest < plan_length(&first.solution.plan) * 8 / 10);
}

TEST(it_keeps_to_what_it_is_told) {
    Point via = point_at(10, 9.5);
    Point avoid = point_at(4, 5);
    const SolveOptions options = {1U << VERB_RUN | 1U << VERB_STONES,
                                  {.items = &via, .count = 1},
                                  .avoid = {.items = &avoid, .count = 1}};
    const Attempt made = quickened(arena, puzzle_text(arena, "two-ways"), options, SOME_WORK);
    assert_int_equal(plan_verbs(&made.solution.plan) & options.without, 0);
    assert_true(nearest_approach(arena, &made, via, &(Ticks){0}) <= VIA_DISTANCE);
    assert_true(nearest_approach(arena, &made, avoid, &(Ticks){0}) >= AVOID_DISTANCE);
}

TEST(it_copes_with_tools_pockets_and_events) {
    static const char *const NAMES[] = {"cosh", "smoke", "hide", "pocket-stop", "two-acts"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Attempt first = solved(arena, heist_text(arena, NAMES[i]));
        const Attempt made = quickened(arena, first.text, (SolveOptions){0}, SOME_WORK);
        assert_in_range(plan_length(&made.solution.plan), 1, plan_length(&first.solution.plan));
    }
}

TEST(a_par_allows_half_as_long_again_and_five_seconds_in_round_figures) {
    static const int SECONDS[][2] = {{10, 20}, {11, 25}, {40, 65}};
    for (int i = 0; i < COUNT_OF(SECONDS); i++) {
        PlanStep step = {.ticks = SECONDS[i][0] * TICKS_PER_SECOND};
        assert_int_equal(quickest_par(&(Plan){&step, 1, 1}), SECONDS[i][1] * TICKS_PER_SECOND);
    }
}

SUITE(CASE(with_no_guards_it_runs_straight_there),
      CASE(more_work_never_gives_a_slower_route_and_some_gives_a_much_quicker_one),
      CASE(it_keeps_to_what_it_is_told), CASE(it_copes_with_tools_pockets_and_events),
      CASE(a_par_allows_half_as_long_again_and_five_seconds_in_round_figures))
