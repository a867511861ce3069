// The steps that a route tree tries from one state: downhill at each gait, a wait, whatever can be
// used, and some moves and throws at random.
#pragma once

#include "game/solve/ensemble.h"
#include "game/solve/hints.h"

// Adds them to `steps`, in `arena`, with how long each should take. Tools are also tried as `hints`
// has them.
void tree_moves_list(Arena *arena, Solver *solver, const Heuristic *guide, const Ensemble *from,
                     const RouteHints *hints, Plan *steps);

// Where one of those should leave the player.
static inline Point tree_moves_end(const PlanStep *step, const State *from) {
    const bool leaps = step->use.kind == USE_VAULT || step->use.kind == USE_DROP;
    return step->moving ? step->place : leaps ? step->use.landing : from->player.position;
}
