#include "game/solve/solver.h"

Solution solver_consider(Arena *arena, Solver *solver, Plan route, bool must_be_fair,
                         Solution *best) {
    Solution found = {SOLVE_ROUTE, route, .furthest = best->furthest, .is_mapped = true};
    Runner runner = solver_runner(solver, 0);
    if (!plan_run(&runner, &found.plan) ||
        !solution_rerun(&found, solver->stage, solver->budget).wins) {
        return (Solution){0};
    }
    if (best->result != SOLVE_ROUTE) {
        *best = found;
    }
    solution_measure(arena, solver->pool, must_be_fair, &found);
    if ((!must_be_fair || solution_is_fair(&found)) && solution_is_better(&found, best)) {
        *best = found;
    }
    return found;
}
