// Routes that are told where to go, and what is said of them.
#include "tests/solve/attempts.h"

#include "game/solve/summary.h"

#define PLACES(...)                                                                                \
    (PlaceList) {                                                                                  \
        .items = (Point[]){__VA_ARGS__}, .count = COUNT_OF(((Point[]){__VA_ARGS__}))               \
    }

static Attempt steered(Arena *arena, SolveOptions options) {
    const Attempt made = solved_with(arena, puzzle_text(arena, "two-ways"), options);
    assert_true(solution_is_fair(&made.solution));
    return made;
}

static const char *unused_by(Arena *arena, const Attempt *made) {
    const UnusedList unused = unused_find(arena, made->stage, &made->solution.plan);
    return summary_of_unused(arena, &unused);
}

TEST(it_passes_each_via_in_order) {
    const Point places[] = {point_at(16, 9), point_at(3, 8)};
    for (int first = 0; first < 2; first++) {
        const Attempt made =
            steered(arena, (SolveOptions){.via = PLACES(places[first], places[!first])});
        Ticks when[2] = {0};
        for (int i = 0; i < 2; i++) {
            assert_true(nearest_approach(arena, &made, places[i], &when[i]) <= VIA_DISTANCE);
        }
        assert_true(when[first] < when[!first]);
    }
}

TEST(it_keeps_away_from_the_front_door_by_fetching_the_key_of_the_back) {
    const Point door = point_at(9.6, 2.6);
    const Attempt plain = steered(arena, (SolveOptions){0});
    assert_true(nearest_approach(arena, &plain, door, &(Ticks){0}) < FIXED_ONE);
    assert_string_equal(unused_by(arena, &plain), "the key 'iron', stones");
    const Attempt round = steered(arena, (SolveOptions){.avoid = PLACES(door)});
    assert_true(nearest_approach(arena, &round, door, &(Ticks){0}) >= AVOID_DISTANCE);
    assert_string_equal(unused_by(arena, &round), "stones");
}

TEST(the_last_via_may_be_the_exit) {
    const Point exit = point_at(19, 10);
    const Attempt made = steered(arena, (SolveOptions){.via = PLACES(point_at(11, 5), exit)});
    assert_true(nearest_approach(arena, &made, exit, &(Ticks){0}) < FIXED_ONE);
}

TEST(it_leaves_by_the_exit_that_it_is_given) {
    const char *messages = NULL;
    const Level *level = try_level(arena, text_of(puzzle_text(arena, "two-ways")), &messages);
    const Stage *stage = stage_build(arena, level, &level->rules);
    for (int i = 0; i < level->things[THING_EXIT].count; i++) {
        const Thing *exit = level_thing(level, THING_EXIT, i);
        Report report = {0};
        Attempt made = {.stage = stage};
        solve_with(arena, stage, (SolveOptions){.exit = exit}, &(Budget){.most_work = AMPLE_WORK},
                   &report, &made.solution);
        assert_string_equal(report_to_string(arena, &report), "");
        assert_true(nearest_approach(arena, &made, exit->position, &(Ticks){0}) < FIXED_ONE);
    }
}

static void assert_ruled_out(Arena *arena, const char *text, SolveOptions options,
                             const char *why) {
    const Attempt made = attempt_with(arena, text, options, LITTLE_WORK);
    assert_int_equal(made.solution.result, SOLVE_RULED_OUT);
    assert_contains(made.messages, why);
}

TEST(what_cannot_be_done_even_with_no_guards_is_refused_with_the_reason) {
    const char *text = puzzle_text(arena, "two-ways");
    assert_ruled_out(arena, text, (SolveOptions){.avoid = PLACES(point_at(1, 2))},
                     "the start is within 2 hexes");
    assert_ruled_out(arena, text, (SolveOptions){.avoid = PLACES(point_at(11, 5))},
                     "no way was found to the loot");
    assert_ruled_out(arena, text,
                     (SolveOptions){.avoid = PLACES(point_at(9.6, 2.6), point_at(1, 10))},
                     "the key 'iron' is cut off too");
    assert_ruled_out(arena, text,
                     (SolveOptions){.via = PLACES(point_at(4, 9)), .avoid = PLACES(point_at(5, 9))},
                     "it is within 2 hexes of a place that is to be avoided");
}

TEST(a_via_cannot_come_after_a_drop_that_leaves_it_behind) {
    static const char LEDGE[] = "nightjar level 1\nmap\n.2@ .2 .2 .2 . . . . .>\nend\n";
    const Point high = point_at(1, 0);
    const Point low = point_at(6, 0);
    solved_with(arena, LEDGE, (SolveOptions){.via = PLACES(high, low)});
    assert_ruled_out(arena, LEDGE, (SolveOptions){.via = PLACES(low, high)}, "to 1,0 from 6,0");
}

TEST(the_share_of_stillness_counts_waits_and_acts) {
    const Plan plan =
        plan_of(arena, "nightjar level 1\nmap\n.@ . . . .>\nend\nstones 1\nset player.walk 2",
                "wait 1s\nthrow 2,0\nwait 1s\nwalk to 2,0\n");
    assert_near(real_of(plan_still_share(&plan)), 2.0 / 3, 0.01);
}

SUITE(CASE(it_passes_each_via_in_order),
      CASE(it_keeps_away_from_the_front_door_by_fetching_the_key_of_the_back),
      CASE(the_last_via_may_be_the_exit), CASE(it_leaves_by_the_exit_that_it_is_given),
      CASE(what_cannot_be_done_even_with_no_guards_is_refused_with_the_reason),
      CASE(a_via_cannot_come_after_a_drop_that_leaves_it_behind),
      CASE(the_share_of_stillness_counts_waits_and_acts))
