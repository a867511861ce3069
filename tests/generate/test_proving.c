#include "tests/support.h"

#include "game/analysis/detour.h"
#include "game/analysis/safe_start.h"
#include "game/analysis/sprint.h"
#include "game/check/check.h"
#include "game/generate/danger.h"
#include "game/generate/proving.h"
#include "game/solve/quickest.h"
#include "game/solve/solve.h"

static void assert_is_fair(Arena *arena, const Stage *stage, const Solution *claimed) {
    Solution measured = {SOLVE_ROUTE, .plan = claimed->plan};
    assert_true(solution_rerun(&measured, stage, &(Budget){0}).wins);
    solution_measure(arena, trial_pool_new(arena, stage, &(Budget){0}, NULL), false, &measured);
    assert_true(solution_is_fair(&measured));
    assert_int_equal(measured.slack.ticks, claimed->slack.ticks);
}

TEST(all_that_is_claimed_of_a_level_holds_of_its_text) {
    GenerateProgress progress = {0};
    const Generated made = generate_level(arena, (HeistSeed){6, 2}, &(Budget){0}, NULL, &progress);
    const Stage *stage = sim_of_file(arena, text_copy(arena, made.text))->stage;
    Report report = {0};
    check_level(stage, &(Budget){0}, &report);
    assert_string_equal(report_to_string(arena, &report), "");

    assert_is_fair(arena, stage, &made.proof);
    assert_is_fair(arena, stage, &made.other);
    const Course proof = course_of_plan(arena, stage, &made.proof.plan, &(Budget){0});
    const Course other = course_of_plan(arena, stage, &made.other.plan, &(Budget){0});
    assert_true(courses_differ(&proof, &other));
    assert_int_equal(stage->level->par, quickest_par(&made.proof.plan));

    const Sprints sprints = sprint_shortest_way(arena, stage, &(Budget){0});
    assert_true(sprint_fails(&sprints));
    assert_int_equal(safe_start_test(stage, &(Budget){0}).guard, NO_GUARD);
    const Watch watch = watch_measure(arena, stage, &(Budget){0});
    assert_int_equal(made.danger,
                     (danger_along(&watch, stage, &proof) + danger_along(&watch, stage, &other)) /
                             2 +
                         danger_of_ground(&watch));
    assert_in_range(made.danger, grade_of(2)->least_danger, grade_of(2)->most_danger);
    assert_in_range(atomic_load(&progress.percent), 1, 99);
}

// These stop it in planning, in each of the first tests, and in a search.
TEST(a_budget_that_is_spent_gives_no_level) {
    for (int64_t work = 1; work < 6000000; work += work / 2 + 40000) {
        const Generated made =
            generate_level(arena, (HeistSeed){6, 2}, &(Budget){.most_work = work}, NULL, NULL);
        assert_int_equal(made.text.length, 0);
    }
}

#define FIELD_ROW ". . . . . . . . . . . . . . . . . . . . . . . .\n"
#define FOUR_ROWS FIELD_ROW FIELD_ROW FIELD_ROW FIELD_ROW

// The way leads through two walls, each with a door at the north end.
#define WALLED_FIELD                                                                               \
    "nightjar level 2\nmap\n" FOUR_ROWS FOUR_ROWS FOUR_ROWS "end\n"                                \
    "start 0,2\nexit 23,2\nloot cup 21,2\n"                                                        \
    "wall (6 -1) (6 11)\nwall (16 -1) (16 11)\ndoor (6 2)\ndoor (16 2)\n"
#define SOUTH_DOORS "door (6 8.5)\ndoor (16 8.5)\n"

static Detour detour_in(Arena *arena, const char *text) {
    return detour_find(arena, sim_of_file(arena, text)->stage, NULL, &(Budget){0});
}

TEST(a_detour_takes_other_doors_and_a_mere_swerve_is_none) {
    const Detour detour = detour_in(arena, WALLED_FIELD SOUTH_DOORS);
    assert_true(detour.share_apart > FIXED_HALF);
    assert_true(course_passes_within(&detour.course, point_at(6, 8.5), FIXED_ONE));
    assert_true(point_within(detour.avoid.items[0], point_at(6, 2), FIXED_HALF));
    assert_int_equal(detour_in(arena, WALLED_FIELD).share_apart, 0);
    assert_int_equal(
        detour_in(arena, WALLED_FIELD
                  "door (6 8.5) locked iron\ndoor (16 8.5) locked iron\nkey iron 23,11\n")
            .share_apart,
        0);
}

static Assessment assess(Arena *arena, int difficulty, const char *text) {
    Prover prover = {arena, difficulty, &(Budget){0}, .progress = &(GenerateProgress){0}};
    return prove_level(arena, &prover, sim_of_file(arena, text)->stage);
}

#define PATROLS                                                                                    \
    "guard Ada pace (11 1) wait 3s face n  (11 9) wait 3s face s\n"                                \
    "guard Bo pace (13 9) wait 3s face s  (13 5) wait 3s face e\n"                                 \
    "guard Col pace (20 9) wait 3s face s  (20 6) wait 3s face e\n"

TEST(each_shortfall_is_told_from_the_others) {
    assert_int_equal(assess(arena, 1, WALLED_FIELD SOUTH_DOORS PATROLS).shortfall, SHORTFALL_NONE);
    assert_int_equal(
        assess(arena, 1, WALLED_FIELD SOUTH_DOORS PATROLS "lever idle 2,6\n").shortfall,
        SHORTFALL_FAULTY);
    assert_int_equal(assess(arena, 1, WALLED_FIELD PATROLS).shortfall, SHORTFALL_ONE_ROUTE);
    assert_int_equal(assess(arena, 1, WALLED_FIELD SOUTH_DOORS).shortfall, SHORTFALL_TOO_EASY);
    assert_int_equal(assess(arena, 3, WALLED_FIELD SOUTH_DOORS PATROLS).shortfall,
                     SHORTFALL_TOO_EASY);
    assert_int_equal(
        assess(arena, 1, WALLED_FIELD SOUTH_DOORS PATROLS "set guard.cone 150\n").shortfall,
        SHORTFALL_TOO_HARD);
    assert_int_equal(
        assess(arena, 1, WALLED_FIELD SOUTH_DOORS PATROLS "guard Cy at (18 8.5) face w\n")
            .shortfall,
        SHORTFALL_CHOKED);

    const Assessment noticed = assess(
        arena, 1, WALLED_FIELD SOUTH_DOORS PATROLS "guard Cy pace 1,11 wait 9s face s  1,4\n");
    assert_int_equal(noticed.shortfall, SHORTFALL_START_NOTICED);
    assert_int_equal(noticed.guard, 3);
    const Assessment barred = assess(
        arena, 1,
        WALLED_FIELD SOUTH_DOORS PATROLS
        "guard Cy loop (17.5 8.5) face w  (17.5 8.5) face s  (17.5 8.5) face e  (17.5 8.5) face "
        "n\nset guard.range 2.5 for Cy\nset guard.warn 0s for Cy\nset guard.turn 400 for Cy\n");
    assert_int_equal(barred.shortfall, SHORTFALL_NO_ROUTE);
    assert_int_equal(barred.guard, 3);
}

// Guards who cannot move or call are no harder to slip past, but they catch no runner.
TEST(from_the_second_difficulty_a_runner_must_be_stopped) {
    const char *harmless =
        WALLED_FIELD SOUTH_DOORS PATROLS "set guard.cone 140\nset guard.chase 0.1\n";
    assert_int_equal(assess(arena, 2, harmless).shortfall, SHORTFALL_RUSHED);
}

SUITE(CASE(all_that_is_claimed_of_a_level_holds_of_its_text),
      CASE(a_budget_that_is_spent_gives_no_level),
      CASE(a_detour_takes_other_doors_and_a_mere_swerve_is_none),
      CASE(each_shortfall_is_told_from_the_others),
      CASE(from_the_second_difficulty_a_runner_must_be_stopped))
