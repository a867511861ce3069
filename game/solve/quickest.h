// Improves a route for as long as the budget lasts.
#pragma once

#include "game/solve/solver.h"

// The solution must have a route. It is replaced by each that is fair and quicker, in `arena`.
void quickest_search(Arena *arena, Solver *solver, Solution *solution);

// A par for a level whose quickest route this is: half as long again and five seconds, rounded up
// to five.
Ticks quickest_par(const Plan *route);
