#include "game/generate/proving.h"

#include "game/analysis/detour.h"
#include "game/analysis/safe_start.h"
#include "game/analysis/sprint.h"
#include "game/check/check.h"
#include "game/generate/danger.h"
#include "game/solve/solve.h"

// A level that the solver finds hard is quicker mended than searched further.
enum { SKETCH_WORK = 16000000, FAIRNESS_WORK = 50000000 };

// More than two routes need, since the guards will bend both.
#define ROOM_TO_DIFFER FIXED_MILLI(480)

static Findings falls_short(Shortfall shortfall) {
    return (Findings){shortfall, .guard = NO_GUARD};
}

static Solution search(Arena *arena, const Prover *prover, const Stage *stage, SolveOptions options,
                       GenerateStep step) {
    BudgetPart part = budget_part(prover->budget, options.is_sketch ? SKETCH_WORK : FAIRNESS_WORK);
    atomic_store(&prover->progress->step, step);
    options.workers = prover->workers;
    Report report = {0};
    Solution solution;
    solve_with(arena, stage, options, &part.budget, &report, &solution);
    report_free(&report);
    return solution;
}

static Findings blame(const Solution *solution) {
    const Mishap *mishap = solution_unfair_moment(solution);
    return (Findings){SHORTFALL_NO_ROUTE,
                      .guard = mishap ? mishap->guard : solution->furthest.guard};
}

bool prove_sound(const Prover *prover, const Stage *stage) {
    Report report = {0};
    check_level(stage, prover->budget, &report);
    const bool is_silent = report.diagnostics.count == 0;
    report_free(&report);
    return is_silent;
}

// All that can be told with no search for a route.
static Findings screen(Arena *arena, Prover *prover, const Stage *stage) {
    if (!prove_sound(prover, stage)) {
        return falls_short(SHORTFALL_FAULTY);
    }
    const Sprints sprints = sprint_shortest_way(arena, stage, prover->budget);
    const Course *shortest = &sprints.unguarded.course;
    if (sprints.unguarded.end != SPRINT_WON) {
        return falls_short(SHORTFALL_FAULTY);
    }
    if (prover->courses[0].count == 0) {
        const Detour detour = detour_find(prover->arena, stage, shortest, prover->budget);
        if (detour.share_apart < ROOM_TO_DIFFER) {
            return falls_short(SHORTFALL_ONE_ROUTE);
        }
        ARRAY_COPY(prover->arena, &prover->courses[0], shortest);
        prover->courses[1] = detour.course;
    }
    const StartNoticed noticed = safe_start_test(stage, prover->budget);
    if (noticed.guard != NO_GUARD) {
        return (Findings){SHORTFALL_START_NOTICED, .guard = noticed.guard};
    }
    const bool is_rushed = prover->difficulty > EASIEST_DIFFICULTY && !sprint_fails(&sprints);
    return (Findings){is_rushed ? SHORTFALL_RUSHED : SHORTFALL_NONE, NO_GUARD, .course = *shortest};
}

// By the prover's courses. One that is only a guess must be well within its grade.
static Findings grade_courses(const Prover *prover, const Stage *stage, const Watch *watch,
                              bool is_guess) {
    const Grade *grade = grade_of(prover->difficulty);
    const int first = danger_along(watch, stage, &prover->courses[0]);
    const int second = danger_along(watch, stage, &prover->courses[1]);
    const int danger = (first + second) / 2;
    const int inset = is_guess ? grade->least_danger / 16 : 0;
    const Shortfall shortfall = danger < grade->least_danger + inset  ? SHORTFALL_TOO_EASY
                                : danger > grade->most_danger - inset ? SHORTFALL_TOO_HARD
                                                                      : SHORTFALL_NONE;
    return (Findings){shortfall, NO_GUARD, prover->courses[second < first], .danger = danger};
}

static Findings compare_routes(const Prover *prover, const Stage *stage, const Watch *watch) {
    return courses_differ(&prover->courses[0], &prover->courses[1])
               ? grade_courses(prover, stage, watch, false)
               : falls_short(SHORTFALL_ONE_ROUTE);
}

// To find a route costs a third as much as to show that it is fair, so both are found first.
static Findings find_routes(Arena *arena, Prover *prover, const Stage *stage, const Watch *watch) {
    SolveOptions options[PROVEN_ROUTES] = {{.is_brisk = true, .is_sketch = true},
                                           {.is_sketch = true}};
    Solution routes[PROVEN_ROUTES];
    for (int i = 0; i < PROVEN_ROUTES; i++) {
        if (i > 0) {
            const Detour detour = detour_find(arena, stage, &prover->courses[0], prover->budget);
            if (detour.share_apart < SHARE_APART_TO_DIFFER) {
                return falls_short(SHORTFALL_ONE_ROUTE);
            }
            options[i].avoid = detour.avoid;
        }
        routes[i] =
            search(arena, prover, stage, options[i], (GenerateStep)(GENERATE_FIRST_ROUTE + i));
        if (routes[i].result != SOLVE_ROUTE) {
            return blame(&routes[i]);
        }
        prover->courses[i] = course_of_plan(prover->arena, stage, &routes[i].plan);
    }
    Findings findings = compare_routes(prover, stage, watch);
    for (int i = 0; i < PROVEN_ROUTES && findings.shortfall == SHORTFALL_NONE; i++) {
        const Plan sketch = routes[i].plan;
        options[i].is_sketch = false;
        options[i].like = &sketch;
        routes[i] = search(arena, prover, stage, options[i], GENERATE_PAR);
        if (!solution_is_fair(&routes[i])) {
            return blame(&routes[i]);
        }
        prover->courses[i] = course_of_plan(prover->arena, stage, &routes[i].plan);
        findings = compare_routes(prover, stage, watch);
    }
    array_copy(findings.routes, routes, PROVEN_ROUTES, sizeof routes[0]);
    return findings;
}

Findings prove_level(Arena *arena, Prover *prover, const Stage *stage) {
    const Findings screened = screen(arena, prover, stage);
    if (screened.shortfall != SHORTFALL_NONE) {
        return screened;
    }
    const Watch watch = watch_measure(arena, stage, prover->budget);
    const Findings guessed = grade_courses(prover, stage, &watch, true);
    return guessed.shortfall == SHORTFALL_NONE ? find_routes(arena, prover, stage, &watch)
                                               : guessed;
}
