#include "game/generate/proving.h"

#include "game/analysis/detour.h"
#include "game/analysis/safe_start.h"
#include "game/analysis/sprint.h"
#include "game/check/check.h"
#include "game/generate/danger.h"
#include "game/solve/solve.h"

// A level that the solver finds hard is quicker mended than searched further.
enum { SKETCH_WORK = 20000000, FAIRNESS_WORK = 70000000 };

enum { MOST_PERCENT_STILL = 40 };

// Past this, nine searches in ten find no fair route.
enum { MOST_PERCENT_CHOKED = 58 };

// More than two routes need, since the guards will bend both.
#define ROOM_TO_DIFFER FIXED_MILLI(500)

// A longer way is a trudge, and slow to prove.
#define LONGEST_WAY (115 * FIXED_ONE)

static Assessment falls_short(Shortfall shortfall) {
    return (Assessment){shortfall, .guard = NO_GUARD};
}

static Solution search(Arena *arena, const Prover *prover, const Stage *stage, SolveOptions options,
                       GenerateStep step) {
    BudgetPart part =
        budget_part(prover->budget, options.aim == SOLVE_TO_SKETCH ? SKETCH_WORK : FAIRNESS_WORK);
    atomic_store(&prover->progress->step, step);

    Report report = {0};
    Solution solution;
    solve_with(arena, stage, options, &part.budget, &report, &solution);
    report_free(&report);
    return solution;
}

static Assessment blame(const Solution *solution) {
    const Mishap *mishap = solution_unfair_moment(solution);
    return (Assessment){SHORTFALL_NO_ROUTE,
                        .guard = mishap ? mishap->guard : solution->furthest.guard};
}

bool prove_sound(const Prover *prover, const Stage *stage) {
    Report report = {0};
    check_level(stage, prover->budget, &report);
    const bool is_silent = report.diagnostics.count == 0;
    report_free(&report);
    return is_silent;
}

// Guesses the prover's courses, which do not depend on the guards.
static Shortfall guess_courses(Prover *prover, const Stage *stage) {
    const Detour detour = detour_find(prover->arena, stage, NULL, prover->budget);
    prover->courses[0] = detour.from;
    prover->courses[1] = detour.course;
    return detour.share_apart < ROOM_TO_DIFFER || course_length(&detour.course) > LONGEST_WAY
               ? SHORTFALL_ONE_ROUTE
               : SHORTFALL_NONE;
}

// What else can be told with no search for a route.
static Assessment screen(Arena *arena, const Prover *prover, const Stage *stage) {
    const StartNoticed noticed = safe_start_test(stage, prover->budget);
    if (noticed.guard != NO_GUARD) {
        return (Assessment){SHORTFALL_START_NOTICED, .guard = noticed.guard};
    }
    const Sprints sprints = sprint_shortest_way(arena, stage, prover->budget);
    if (sprints.unguarded.end != SPRINT_WON) {
        return falls_short(SHORTFALL_FAULTY);
    }
    if (prover->difficulty > EASIEST_DIFFICULTY && !sprint_fails(&sprints)) {
        return (Assessment){SHORTFALL_RUSHED, NO_GUARD, .course = sprints.unguarded.course};
    }
    return falls_short(prove_sound(prover, stage) ? SHORTFALL_NONE : SHORTFALL_FAULTY);
}

// By the prover's courses.
static Assessment grade_courses(const Prover *prover, const Stage *stage, const Watch *watch) {
    const Grade *grade = grade_of(prover->difficulty);
    const int first = danger_along(watch, stage, &prover->courses[0]);
    const int second = danger_along(watch, stage, &prover->courses[1]);
    const int danger = (first + second) / 2 + danger_of_ground(watch);

    const Shortfall shortfall = danger < grade->least_danger  ? SHORTFALL_TOO_EASY
                                : danger > grade->most_danger ? SHORTFALL_TOO_HARD
                                                              : SHORTFALL_NONE;
    return (Assessment){shortfall, NO_GUARD, prover->courses[second < first], .danger = danger};
}

static Assessment find_chokes(const Prover *prover, const Stage *stage, const Watch *watch) {
    for (int i = 0; i < PROVEN_ROUTES; i++) {
        const Choke choke = danger_find_choke(watch, stage, &prover->courses[i]);
        if (choke.percent > MOST_PERCENT_CHOKED) {
            return (Assessment){SHORTFALL_CHOKED, NO_GUARD, .choke = choke.place};
        }
    }
    return falls_short(SHORTFALL_NONE);
}

static Assessment compare_routes(const Prover *prover, const Stage *stage, const Watch *watch) {
    return courses_differ(&prover->courses[0], &prover->courses[1])
               ? grade_courses(prover, stage, watch)
               : falls_short(SHORTFALL_ONE_ROUTE);
}

static void remember(Prover *prover, const Stage *stage, int route, const Plan *plan) {
    Plan copy = {0};
    ARRAY_COPY(prover->arena, &copy, plan);
    prover->plans[route] = copy;
    prover->courses[route] = course_of_plan(prover->arena, stage, plan, prover->budget);
}

static bool still_wins(Arena *arena, const Prover *prover, const Stage *stage, Plan *plan) {
    Runner runner = {sim_new_with_budget(arena, stage, prover->budget), .budget = prover->budget};
    return plan->count > 0 && plan_run(&runner, plan) && !runner.glimpsed;
}

static bool is_tedious(const Plan *route) {
    return 100 * plan_still_ticks(route) > MOST_PERCENT_STILL * plan_length(route);
}

static Assessment sketch_routes(Arena *arena, Prover *prover, const Stage *stage) {
    for (int i = 0; i < PROVEN_ROUTES; i++) {
        SolveOptions options = {.aim = SOLVE_TO_SKETCH};
        if (still_wins(arena, prover, stage, &prover->plans[i]) &&
            (i == 0 || courses_differ(&prover->courses[0], &prover->courses[i]))) {
            continue;
        }
        if (i > 0) {
            const Detour detour = detour_find(arena, stage, &prover->courses[0], prover->budget);
            if (detour.share_apart < SHARE_APART_TO_DIFFER) {
                return falls_short(SHORTFALL_ONE_ROUTE);
            }
            options.avoid = detour.avoid;
        }
        const Solution found =
            search(arena, prover, stage, options, (GenerateStep)(GENERATE_FIRST_ROUTE + i));
        if (found.result != SOLVE_ROUTE) {
            return blame(&found);
        }
        if (is_tedious(&found.plan)) {
            return falls_short(SHORTFALL_NO_ROUTE);
        }
        remember(prover, stage, i, &found.plan);
    }
    return falls_short(SHORTFALL_NONE);
}

// To find a route costs a third as much as to show that it is fair, so both are found first.
static Assessment prove_routes(Arena *arena, Prover *prover, const Stage *stage,
                               const Watch *watch) {
    Assessment assessment = sketch_routes(arena, prover, stage);
    assessment =
        assessment.shortfall == SHORTFALL_NONE ? compare_routes(prover, stage, watch) : assessment;
    Solution routes[PROVEN_ROUTES] = {0};
    // The later is the likelier to be unfair.
    for (int i = PROVEN_ROUTES - 1; i >= 0 && assessment.shortfall == SHORTFALL_NONE; i--) {
        const SolveOptions options = {.like = &prover->plans[i], .aim = SOLVE_TO_MAKE_FAIR};
        routes[i] = search(arena, prover, stage, options, GENERATE_FAIRNESS);
        if (!solution_is_fair(&routes[i])) {
            return blame(&routes[i]);
        }
        if (is_tedious(&routes[i].plan)) {
            return falls_short(SHORTFALL_NO_ROUTE);
        }
        remember(prover, stage, i, &routes[i].plan);
        assessment = compare_routes(prover, stage, watch);
    }
    array_copy(assessment.routes, routes, PROVEN_ROUTES, sizeof routes[0]);
    return assessment;
}

Assessment prove_level(Arena *arena, Prover *prover, const Stage *stage) {
    const bool is_new = prover->courses[0].count == 0;
    Assessment assessment = falls_short(is_new ? guess_courses(prover, stage) : SHORTFALL_NONE);
    if (assessment.shortfall != SHORTFALL_NONE) {
        return assessment;
    }
    const Watch watch = watch_measure(arena, stage, prover->budget);
    assessment = find_chokes(prover, stage, &watch);
    if (assessment.shortfall == SHORTFALL_NONE) {
        assessment = grade_courses(prover, stage, &watch);
    }
    if (assessment.shortfall == SHORTFALL_NONE) {
        assessment = screen(arena, prover, stage);
    }
    return assessment.shortfall == SHORTFALL_NONE ? prove_routes(arena, prover, stage, &watch)
                                                  : assessment;
}
