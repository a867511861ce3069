// Tolls on the nodes of a navigation graph, which lead a route tree one way or another.
#pragma once

#include "game/solve/solver.h"

// Each is the toll on the worst of its kind of node, as in heuristic.h.
typedef struct TollRates {
    int watched;  // where even a crouch is noticed
    int slow;     // where only a walk or a run is
    int straying; // from the route
    int chance;   // by patches of ground, at random
} TollRates;

// For how much of the first forecast each node is dangerous, at each gait.
typedef struct Watchfulness Watchfulness;

// These live in `arena`.
Watchfulness *tolls_watchfulness(Arena *arena, Solver *solver);
uint8_t *tolls_make(Arena *arena, Solver *solver, const Watchfulness *watchfulness,
                    const Plan *route, TollRates rates);
