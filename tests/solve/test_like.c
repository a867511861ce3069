// Carrying a route over an edit to its level: to mend a proof, and to compare the two levels.
#include "tests/solve/attempts.h"

#include "game/analysis/route_exchange.h"

// By the key and the back door, which the solver would not choose.
static const char BACK_WAY[] =
    "walk to (1 10)\nwalk to (9.6 7.5)\nuse\nwait 0.2s\nwalk to (9.6 6)\n"
    "walk to (11 5)\nwalk to (9.6 6.5)\nwalk to (9.6 7.6)\nwalk to (19 10)\n";

static Attempt mended(Arena *arena, const char *before, const char *after) {
    const char *old = puzzle_text(arena, "two-ways");
    const char *new = edited(arena, old, before, after);
    assert_true(wins_unseen(arena, old, BACK_WAY));
    assert_false(wins_unseen(arena, new, BACK_WAY));
    const Plan like = plan_of(arena, old, BACK_WAY);
    const Attempt made = solved_with(arena, new, (SolveOptions){.like = &like});
    assert_true(solution_is_fair(&made.solution));
    assert_true(nearest_approach(arena, &made, point_at(9.6, 3), &(Ticks){0}) > FIXED_ONE);
    return made;
}

static double seconds_more(Arena *arena, const Attempt *made) {
    const Plan like = plan_of(arena, puzzle_text(arena, "two-ways"), BACK_WAY);
    return (double)(plan_length(&made->solution.plan) - plan_length(&like)) / TICKS_PER_SECOND;
}

TEST(a_route_that_is_still_fair_is_kept_as_it_is) {
    const char *text = puzzle_text(arena, "two-ways");
    const Plan like = plan_of(arena, text, BACK_WAY);
    const Attempt made = solved_with(arena, text, (SolveOptions){.like = &like});
    assert_int_equal(made.solution.plan.count, like.count);
    assert_near(seconds_more(arena, &made), 0, 0);
}

TEST(it_follows_a_door_loot_a_key_or_an_exit_that_has_moved) {
    static const char *const EDITS[][2] = {
        {"(9 7)\ndoor (9 3) (10.2 3)\nwall (10.2 3) (13 3) (13 7) (10.2 7)\ndoor (9 7) (10.2 7)",
         "(9.8 7)\ndoor (9 3) (10.2 3)\nwall (10.2 3) (13 3) (13 7) (11 7)\ndoor (9.8 7) (11 7)"},
        {"gold (11 5)", "gold (12.2 5.5)"},
        {"iron (1 10)", "iron (2.5 10.3)"},
        {"exit (19 10)", "exit (19 8)"},
        {"stones 2", "wall (4 7.8) (5.2 8.6) (4.6 10)"}};
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        const Attempt made = mended(arena, EDITS[i][0], EDITS[i][1]);
        assert_near(seconds_more(arena, &made), 0, 2);
    }
}

TEST(it_waits_for_a_guard_who_is_new) {
    const Attempt made =
        mended(arena, "stones 2", "guard Bo pace (15 9) wait 14s face w  (15 3) wait 9s face e");
    assert_true(tally_of(arena, &made).waiting > 0);
}

TEST(where_the_way_is_gone_it_finds_another) {
    const char *old = puzzle_text(arena, "two-ways");
    const Plan like = plan_of(arena, old, BACK_WAY);
    const Attempt made =
        solved_with(arena,
                    edited(arena, old, "door (9 7) (10.2 7) locked iron\nkey iron (1 10)",
                           "wall (9 7) (10.2 7)"),
                    (SolveOptions){.like = &like});
    assert_true(solution_is_fair(&made.solution));
}

TEST(a_wait_keeps_its_stance) {
    const char *text = puzzle_text(arena, "two-ways");
    const Plan like =
        plan_of(arena, text, arena_printf(arena, "wait 0.2s\ncrouch 1s\n%s", BACK_WAY));
    const Attempt made = solved_with(arena, text, (SolveOptions){.like = &like});
    assert_contains(steps_of(arena, &made.solution), "wait 0.2s\ncrouch 1s\n");
}

TEST(a_pocket_is_still_picked_past_a_new_wall_and_is_dropped_with_its_key) {
    static const char STEPS[] =
        "crouch to (3.2 10)\nuse\ncrouch 0.2s\ncrouch to (3.2 8.5)\ncrouch to (7 7.6)\n"
        "crouch to (9.6 7.5)\nuse\ncrouch 0.2s\ncrouch to (9.6 6)\ncrouch to (11 5)\n"
        "crouch to (9.6 6.5)\ncrouch to (9.6 7.6)\ncrouch to (19 10)\n";
    const char *old = edited(arena, puzzle_text(arena, "two-ways"), "key iron (1 10)",
                             "key iron on Bo\nguard Bo at (4 10) face se\nset guard.range 2 for "
                             "Bo\nset guard.near 2 for Bo");
    assert_true(wins_unseen(arena, old, STEPS));
    const Plan like = plan_of(arena, old, STEPS);
    const char *walled = edited(arena, old, "stones 2", "wall (4.6 7.3) (5.4 8) (5 8.8)");
    const char *unlocked =
        edited(arena, edited(arena, old, "key iron on Bo\n", ""), " locked iron", "");
    const char *const levels[] = {walled, unlocked};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        const Attempt made = solved_with(arena, levels[i], (SolveOptions){.like = &like});
        assert_int_equal(tally_of(arena, &made).uses[USE_POCKET], levels[i] == walled);
        assert_contains(steps_of(arena, &made.solution), "crouch to (9.6 7.6)\ncrouch to (19 10)");
    }
}

// One level's search is made the unluckier, by sending it the long way.
static double change_after_exchange(Arena *arena, const char *old, const char *new, int unlucky) {
    Point far = point_at(3, 10);
    const SolveOptions detour = {.via = {.items = &far, .count = 1}};
    Attempt made[] = {solved_with(arena, old, unlucky == 0 ? detour : (SolveOptions){0}),
                      solved_with(arena, new, unlucky == 1 ? detour : (SolveOptions){0})};
    route_exchange(arena, (const Stage *const[]){made[0].stage, made[1].stage},
                   (Solution *const[]){&made[0].solution, &made[1].solution}, NULL, &(Budget){0});
    for (int i = 0; i < VERSION_COUNT; i++) {
        assert_true(wins_unseen(arena, made[i].text, steps_of(arena, &made[i].solution)));
    }
    return (double)(plan_length(&made[1].solution.plan) - plan_length(&made[0].solution.plan)) /
           TICKS_PER_SECOND;
}

TEST(luck_is_not_blamed_on_an_edit_but_what_it_costs_is) {
    const char *old = edited(arena, puzzle_text(arena, "two-ways"), "guard Ada", "//");
    const char *same = edited(arena, old, "stones 2", "stones 3");
    const char *moved = edited(arena, edited(arena, old, "wall (9 3)", "wall (9.8 3)"),
                               "(9 3) (10.2 3)\nwall (10.2 3)", "(9.8 3) (11 3)\nwall (11 3)");
    const char *barred = edited(arena, old, "stones 2", "wall (5 -1) (5 9.5)");
    for (int unlucky = 0; unlucky < VERSION_COUNT; unlucky++) {
        assert_near(change_after_exchange(arena, old, same, unlucky), 0, 0);
        assert_near(change_after_exchange(arena, old, moved, unlucky), 0, 0.6);
    }
    assert_true(change_after_exchange(arena, old, barred, 1) > 2);
}

SUITE(CASE(a_route_that_is_still_fair_is_kept_as_it_is),
      CASE(it_follows_a_door_loot_a_key_or_an_exit_that_has_moved),
      CASE(it_waits_for_a_guard_who_is_new), CASE(where_the_way_is_gone_it_finds_another),
      CASE(a_wait_keeps_its_stance),
      CASE(a_pocket_is_still_picked_past_a_new_wall_and_is_dropped_with_its_key),
      CASE(luck_is_not_blamed_on_an_edit_but_what_it_costs_is))
