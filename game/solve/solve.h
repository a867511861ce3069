// Looks for a route that wins a level unseen. docs/solver.md tells how.
//
// It uses integers and counted work, so it finds the same route on every machine, unless the
// caller's budget ends it first.
#pragma once

#include "game/solve/solution.h"

// It is filled in as the search goes, so the budget may read it to show progress. What cannot be
// reached is reported. The solution lives in `arena`.
void solve_with(Arena *arena, const Stage *stage, SolveOptions options, Budget *budget,
                Report *report, Solution *solution);

static inline void solve(Arena *arena, const Stage *stage, Budget *budget, Report *report,
                         Solution *solution) {
    solve_with(arena, stage, (SolveOptions){0}, budget, report, solution);
}
