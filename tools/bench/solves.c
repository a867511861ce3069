#include "tools/bench/solves.h"

#include "engine/system/system.h"
#include "game/solve/solve.h"
#include "tools/bench/samples.h"
#include "tools/bench/woodland.h"

// For each usual hamlet that a level covers.
enum { MOST_WORK = 300000000 };

typedef struct Timings {
    Arena arena;
    Samples solves, routes, reruns;
} Timings;

static void measure(uint32_t seed, HamletKind kind, Workers *workers, SolveFigures *figures,
                    Timings *timings) {
    Arena arena = {0};
    Report report = {0};
    Solution solution;
    const Text text = hamlet_text(&arena, seed, figures->guards / hamlet_scale(kind), kind);
    const double start = window_clock();
    const Level *level = woodland_read(&arena, text);
    const Stage *stage = stage_build(&arena, level, &level->rules);
    Budget budget = {.most_work = (int64_t)MOST_WORK * hamlet_scale(kind)};
    solve_with(&arena, stage, (SolveOptions){.workers = workers}, &budget, &report, &solution);
    const double end = window_clock();
    ARRAY_PUSH(&timings->arena, &timings->solves, end - start);
    figures->total += end - start;
    if (solution.result == SOLVE_ROUTE && solution_rerun(&solution, stage, &(Budget){0}).wins) {
        ARRAY_PUSH(&timings->arena, &timings->reruns, window_clock() - end);
        ARRAY_PUSH(&timings->arena, &timings->routes,
                   (double)plan_length(&solution.plan) / TICKS_PER_SECOND);
        figures->solved++;
        figures->fair += solution_is_fair(&solution);
    }
    report_free(&report);
    arena_free(&arena);
}

SolveFigures solves_measure(int levels, int guards, HamletKind kind, Workers *workers) {
    SolveFigures figures = {.levels = levels, .guards = guards * hamlet_scale(kind)};
    Timings timings = {0};
    for (int i = 0; i < levels; i++) {
        measure((uint32_t)i + 1, kind, workers, &figures, &timings);
    }
    figures.median = samples_percentile(timings.solves.items, timings.solves.count, 50);
    figures.worst = samples_percentile(timings.solves.items, timings.solves.count, 100);
    figures.route_median = samples_percentile(timings.routes.items, timings.routes.count, 50);
    figures.rerun_median = samples_percentile(timings.reruns.items, timings.reruns.count, 50);
    figures.megabytes = (double)system_peak_bytes() / 1e6;
    arena_free(&timings.arena);
    return figures;
}
