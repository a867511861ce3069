// Mends a route that is seen, or is unfair, by small edits near where it goes wrong: a wait that is
// longer, shorter or new; another gait; or a corner that is moved a little.
#pragma once

#include "game/solve/ensemble.h"
#include "game/solve/solver.h"

// How much a wait may change.
enum { ADJUST_A_LITTLE = TICKS_PER_SECOND, ADJUST_FREELY = 60 * TICKS_PER_SECOND };

typedef enum Adjustment { ADJUST_FAILED, ADJUST_UNCHANGED, ADJUSTED } Adjustment;

// Gives the route as far as it could be mended, in `arena`. Unless it failed, that wins unseen.
// `lapses` may be NULL.
Adjustment adjust(Arena *arena, Solver *solver, const Plan *route, Ticks most, const Lapses *lapses,
                  Plan *mended);
