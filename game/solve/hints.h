// Known routes, as moves for a route tree. A run may join one wherever it comes near, and follow it
// on. That carries over what the tree would seldom find twice, such as a lure, and crosses the good
// parts of one route with those of another.
#pragma once

#include "game/solve/solver.h"

enum { NO_HINT = -1 };

// One step of a route.
typedef struct RouteHint {
    PlanStep step;
    uint32_t milestone; // its heuristic's hash, as it starts
    Ticks ticks_after;  // for which the route goes on
    int next;           // or NO_HINT
} RouteHint;

typedef ARRAY(RouteHint) RouteHints;

// Adds a route's, in `arena`.
void hints_add(Arena *arena, RouteHints *hints, Solver *solver, const Plan *route);

// A step, and the hint that it stands for.
typedef struct HintedMove {
    PlanStep step;
    int hint;
} HintedMove;

typedef ARRAY(HintedMove) HintedMoves;

// Adds the moves for a run whose latest step was `followed`, which may be NO_HINT.
void hints_list_moves(Arena *arena, Solver *solver, const RouteHints *hints, const State *state,
                      uint32_t milestone, int followed, HintedMoves *moves);
