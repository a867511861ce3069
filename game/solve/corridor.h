// The nodes near a route, to which a search for one like it keeps.
#pragma once

#include "game/solve/solver.h"

// How far each node is from a route by walking, or INFINITE_COST. They live in `arena`.
Fixed *corridor_distances(Arena *arena, Solver *solver, const Plan *route);

typedef struct Corridor {
    Fixed *distances; // of each node from the route, or NULL with no route
    bool *off_limits;
    int widenings;
} Corridor;

// `route` may be NULL. It lives as long as the solver, which it does not yet limit.
Corridor corridor_round(Solver *solver, const Plan *route);

// Limits the solver to the corridor, which doubles in width with each backtrack.
void corridor_widen(Solver *solver, Corridor *corridor, int backtracks);
