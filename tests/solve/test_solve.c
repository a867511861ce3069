#include "tests/solve/attempts.h"

#include "game/solve/polish.h"
#include "game/solve/summary.h"

#include <string.h>

#define ROW(cells) "nightjar level 1\nmap\n" cells "\nend\n"

// Its route must be fair, and use just these tools.
static Tally puzzle(Arena *arena, const char *name, int stones, int lamps) {
    const Attempt made = solved(arena, puzzle_text(arena, name));
    const Tally tally = tally_of(arena, &made);
    assert_true(solution_is_fair(&made.solution));
    assert_int_equal(tally.stones, stones);
    assert_int_equal(tally.doused, lamps);
    return tally;
}

TEST(it_crouches_waits_and_runs) {
    assert_true(puzzle(arena, "crouch", 0, 0).moving[GAIT_CROUCH] > 0);
    assert_true(puzzle(arena, "wait", 0, 0).waiting > 0);
    assert_true(puzzle(arena, "long-wait", 0, 0).waiting > 100 * TICKS_PER_SECOND);
    const Attempt run = solved(arena, puzzle_text(arena, "run"));
    assert_true(tally_of(arena, &run).moving[GAIT_RUN] > 0);
}

TEST(it_vaults_drops_and_squeezes) {
    assert_int_equal(puzzle(arena, "vault", 0, 0).uses[USE_VAULT], 1);
    assert_int_equal(puzzle(arena, "drop", 0, 0).uses[USE_DROP], 1);
    assert_int_equal(puzzle(arena, "loot-before-drop", 0, 0).uses[USE_DROP], 1);
    assert_true(puzzle(arena, "squeeze", 0, 0).moving[GAIT_WALK] > 0);
}

TEST(it_fetches_keys_and_opens_doors) {
    assert_int_equal(puzzle(arena, "keys", 0, 0).opened, 3);
    assert_int_equal(puzzle(arena, "double-door", 0, 0).opened, 2);
    assert_int_equal(puzzle(arena, "loft", 0, 0).opened, 1);
}

TEST(it_throws_stones_and_douses_lamps) {
    assert_false(puzzle(arena, "stone", 1, 0).glimpsed);
    assert_false(puzzle(arena, "two-stones", 2, 0).glimpsed);
    assert_false(puzzle(arena, "lamp", 0, 1).glimpsed);
}

static Box extent_of(const Plan *plan) {
    Box extent = {plan->items[0].from, plan->items[0].from};
    for (int i = 0; i < plan->count; i++) {
        extent = box_union(extent, (Box){plan->items[i].from, plan->items[i].from});
    }
    return extent;
}

// With so little work that it cannot get there by trial and error.
static Attempt solved_at_once(Arena *arena, const char *name) {
    const Attempt made = attempt(arena, puzzle_text(arena, name), LITTLE_WORK);
    assert_int_equal(made.solution.result, SOLVE_ROUTE);
    assert_true(solution_is_fair(&made.solution));
    assert_true(wins_unseen(arena, made.text, steps_of(arena, &made.solution)));
    assert_false(tally_of(arena, &made).glimpsed);
    return made;
}

TEST(it_waits_for_a_lantern_to_leave_the_stripes_that_it_must_creep_through) {
    const Attempt made = solved_at_once(arena, "lantern");
    assert_true(plan_length(&made.solution.plan) > 20 * TICKS_PER_SECOND);
    static const char *const AT_ONCE = "crouch to 16,6\n";
    assert_false(wins_unseen(arena, made.text, AT_ONCE));
    // Without the bearer and what is set for it, which come last.
    const int length = (int)(strstr(made.text, "guard Lu") - made.text);
    assert_true(wins_unseen(arena, arena_printf(arena, "%.*s", length, made.text), AT_ONCE));
}

TEST(it_goes_round_a_keen_guard_and_past_a_dull_one) {
    const Attempt keen = solved_at_once(arena, "keen-guard");
    assert_true(extent_of(&keen.solution.plan).min.y < FIXED_ONE);
    const Attempt dull = solved_at_once(arena, "dull-guard");
    assert_true(extent_of(&dull.solution.plan).max.y > 4 * FIXED_ONE);
}

TEST(it_risks_a_glimpse_where_nothing_else_will_do) {
    assert_true(puzzle(arena, "dash", 0, 0).glimpsed);
    assert_true(puzzle(arena, "flee", 0, 0).glimpsed);
}

TEST(it_leaves_alone_the_stones_and_lamps_that_it_does_not_need) {
    static const char *const NAMES[] = {"crouch", "wait", "drop"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Attempt made = solved(arena, arena_printf(arena, "%sstones 3\nlamp @ radius 0.2\n",
                                                        puzzle_text(arena, NAMES[i])));
        const Tally tally = tally_of(arena, &made);
        assert_int_equal(tally.stones + tally.doused, 0);
    }
}

TEST(polishing_takes_out_a_stone_that_does_nothing_and_keeps_one_that_does) {
    Sim *sim = sim_of(arena, "map\n.@ . . .>\nend\nstones 1");
    Budget budget = {0};
    PlanStep steps[] = {{.act = ACT_THROW, .ticks = 12}, {true, .place = point_at(3, 0)}};
    for (int i = 0; i < COUNT_OF(steps); i++) {
        assert_true(plan_run_step(&(Runner){sim, .budget = &budget}, &steps[i]));
    }
    Plan polished;
    assert_true(
        polish_tools(arena, (Runner){sim, .budget = &budget}, &(Plan){steps, 2, 2}, &polished));
    assert_string_equal(summary_of_plan(arena, &polished), "1 leg, 1 wait");

    const Attempt made = solved(arena, puzzle_text(arena, "stone"));
    assert_false(polish_tools(arena, (Runner){sim_new(arena, made.stage), .budget = &budget},
                              &made.solution.plan, &polished));
}

TEST(a_move_may_be_shifted_by_its_tolerance_and_not_by_a_tick_more) {
    static const char *const NAMES[] = {"run", "flee", "drop", "two-stones", "wait"};
    int tight[TIMING_COUNT] = {0};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const Attempt made = solved(arena, puzzle_text(arena, NAMES[i]));
        const Slack *slack = &made.solution.slack;
        Ticks least = AMPLE_SLACK;
        for (int j = 0; j < slack->moves.count * TIMING_COUNT; j++) {
            const Move *move = &slack->moves.items[j / TIMING_COUNT];
            const Timing timing = (Timing)(j % TIMING_COUNT);
            tight[timing] += check_tolerance(arena, &made, move, timing);
            least = int_min(least, move->leeways[timing].ticks);
        }
        assert_int_equal(slack->ticks, least);
    }
    assert_true(tight[TIMING_EARLY] > 0 && tight[TIMING_LATE] > 0);
}

TEST(a_tight_move_is_put_in_the_middle_of_its_window_and_named) {
    const Attempt made = solved(arena, puzzle_text(arena, "run"));
    const Slack *slack = &made.solution.slack;
    const Tolerance *leeways = slack->moves.items[slack->tightest_move].leeways;
    assert_in_range(slack->ticks, 1, FAIR_SLACK - 1);
    assert_near(leeways[TIMING_EARLY].ticks, leeways[TIMING_LATE].ticks, 1);
    assert_contains(summary_of_tightest(arena, made.stage->level, &made.solution),
                    "Ada sees the player");
}

TEST(what_cannot_be_reached_is_told_from_what_was_not_found) {
    const Attempt walled = attempt(arena, ROW(".@ . # . .>"), LITTLE_WORK);
    assert_int_equal(walled.solution.result, SOLVE_UNREACHABLE);
    assert_contains(walled.messages, "the exit at 4,0 cannot be reached");

    const Attempt watched = attempt(arena,
                                    ROW(".@ .$ . . . . . . . . .> .a") "guard Ada at a face w\n"
                                                                       "set guard.patrol 0",
                                    LITTLE_WORK);
    assert_int_equal(watched.solution.result, SOLVE_NONE_YET);
    assert_string_equal(watched.messages, "");
    assert_contains(summary_of_furthest(arena, watched.stage->level, &watched.solution.furthest),
                    "with 1 of 1 loot, making for the exit at 10,0; Ada watches the way on");
}

TEST(a_cone_that_slips_between_nodes_does_not_hide_where_it_got_stuck) {
    const Attempt made =
        attempt(arena,
                ROW("- - - - - .a - - - - -\n- - - - - - - - - - -\n"
                    ".@ . . . . . . . . . .>") "guard Ada at a face s\n"
                                               "set guard.cone 20\nset guard.notice.close 0.05s\n"
                                               "set guard.notice.far 0.05s\nset guard.turn "
                                               "3600\nset noise.run 0",
                LITTLE_WORK);
    assert_int_equal(made.solution.result, SOLVE_NONE_YET);
    assert_true(made.solution.furthest.place.x < 5 * FIXED_ONE);
}

// The navigation graph has a vault by the long door that the player is never offered from there.
TEST(a_way_that_cannot_be_followed_does_not_hide_where_it_got_stuck) {
    const Attempt made = attempt(arena,
                                 "nightjar level 1\nmap\n"
                                 "~ . . . T T2 .1 . . .\n"
                                 ". . # .@ T #1 T .k ~2 .>\n"
                                 ". .1 *1 . . . # . . .\n"
                                 "# . . ~2 .2 .1 T . . .\n"
                                 "~ . . . .1$ . . T . T\n"
                                 "* #2 .1 . . . # . . #\n"
                                 "~2 .1 . . .1 .2 T .2 . ~\n"
                                 "* # . ~ ~ # .2 . . ~\n"
                                 "end\n"
                                 "key k k\n"
                                 "window 1,3:s 1,6:ne\n"
                                 "wall low 5,5:s 7,3:se\n"
                                 "wall low 4,3:nw 7,1:ne\n"
                                 "window 6,3:se 8,3:nw\n"
                                 "wall 3,7:sw 2,7:ne\n"
                                 "door 9,4:n 9,7:sw\n"
                                 "door 6,4:ne 3,7:sw\n",
                                 4 * (int64_t)LITTLE_WORK);
    assert_true(made.solution.result == SOLVE_ROUTE ||
                made.solution.furthest.place.y > 3 * FIXED_ONE);
}

TEST(cut_short_anywhere_it_claims_nothing_false) {
    const char *text = puzzle_text(arena, "stone");
    int findings[SOLVE_COUNT] = {0};
    for (int64_t work = 1; work < 4 * (int64_t)LITTLE_WORK; work *= 3) {
        const Attempt made = attempt(arena, text, work);
        findings[made.solution.result]++;
        assert_string_equal(made.messages, "");
        assert_true(made.solution.result == SOLVE_NONE_YET ||
                    wins_unseen(arena, text, steps_of(arena, &made.solution)));
    }
    assert_true(findings[SOLVE_NONE_YET] > 0 && findings[SOLVE_ROUTE] > 0);
}

TEST(it_finds_the_same_route_twice) {
    const char *text = puzzle_text(arena, "two-stones");
    const Attempt attempts[] = {solved(arena, text), solved(arena, text)};
    assert_string_equal(steps_of(arena, &attempts[0].solution),
                        steps_of(arena, &attempts[1].solution));
}

SUITE(CASE(it_crouches_waits_and_runs), CASE(it_vaults_drops_and_squeezes),
      CASE(it_fetches_keys_and_opens_doors), CASE(it_throws_stones_and_douses_lamps),
      CASE(it_waits_for_a_lantern_to_leave_the_stripes_that_it_must_creep_through),
      CASE(it_goes_round_a_keen_guard_and_past_a_dull_one),
      CASE(it_risks_a_glimpse_where_nothing_else_will_do),
      CASE(it_leaves_alone_the_stones_and_lamps_that_it_does_not_need),
      CASE(polishing_takes_out_a_stone_that_does_nothing_and_keeps_one_that_does),
      CASE(a_move_may_be_shifted_by_its_tolerance_and_not_by_a_tick_more),
      CASE(a_tight_move_is_put_in_the_middle_of_its_window_and_named),
      CASE(what_cannot_be_reached_is_told_from_what_was_not_found),
      CASE(a_cone_that_slips_between_nodes_does_not_hide_where_it_got_stuck),
      CASE(a_way_that_cannot_be_followed_does_not_hide_where_it_got_stuck),
      CASE(cut_short_anywhere_it_claims_nothing_false), CASE(it_finds_the_same_route_twice))
