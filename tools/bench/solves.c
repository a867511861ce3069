#include "tools/bench/solves.h"

#include "engine/system/system.h"
#include "game/solve/solve.h"
#include "tools/bench/samples.h"
#include "tools/bench/woodland.h"

enum { MOST_WORK = 300000000 };

typedef struct Timings {
    Arena arena;
    Samples solves, routes, reruns;
} Timings;

TimedSolve solves_time(Arena *arena, Text level, Workers *workers) {
    const double start = window_clock();
    const Level *read = woodland_read(arena, level);
    TimedSolve timed = {.stage = stage_build(arena, read, &read->rules)};
    Report report = {0};
    solve_with(arena, timed.stage, (SolveOptions){.workers = workers},
               &(Budget){.most_work = MOST_WORK}, &report, &timed.solution);
    report_free(&report);
    timed.seconds = window_clock() - start;
    return timed;
}

static void measure(uint32_t seed, Workers *workers, SolveFigures *figures, Timings *timings) {
    Arena arena = {0};
    const TimedSolve timed =
        solves_time(&arena, hamlet_text(&arena, seed, figures->guards), workers);
    const Solution *solution = &timed.solution;
    ARRAY_PUSH(&timings->arena, &timings->solves, timed.seconds);
    figures->total += timed.seconds;
    const double start = window_clock();
    if (solution->result == SOLVE_ROUTE &&
        solution_rerun(solution, timed.stage, &(Budget){0}).wins) {
        ARRAY_PUSH(&timings->arena, &timings->reruns, window_clock() - start);
        ARRAY_PUSH(&timings->arena, &timings->routes,
                   (double)plan_length(&solution->plan) / TICKS_PER_SECOND);
        figures->solved++;
        figures->fair += solution_is_fair(solution);
    }
    arena_free(&arena);
}

SolveFigures solves_measure(int levels, int guards, Workers *workers) {
    SolveFigures figures = {.levels = levels, .guards = guards};
    Timings timings = {0};
    for (int i = 0; i < levels; i++) {
        measure((uint32_t)i + 1, workers, &figures, &timings);
    }
    figures.median = samples_percentile(timings.solves.items, timings.solves.count, 50);
    figures.worst = samples_percentile(timings.solves.items, timings.solves.count, 100);
    figures.route_median = samples_percentile(timings.routes.items, timings.routes.count, 50);
    figures.rerun_median = samples_percentile(timings.reruns.items, timings.reruns.count, 50);
    figures.megabytes = (double)system_peak_bytes() / 1e6;
    arena_free(&timings.arena);
    return figures;
}
