// Mends a route that is seen, or is unfair, by small edits near where it goes wrong: a wait that is
// longer, shorter or new; another gait; or a corner that is moved a little.
#pragma once

#include "game/solve/ensemble.h"
#include "game/solve/solver.h"

// How much a wait may change.
enum { RETIME_A_LITTLE = TICKS_PER_SECOND, RETIME_FREELY = 60 * TICKS_PER_SECOND };

typedef enum Retiming { RETIME_FAILED, RETIME_UNCHANGED, RETIMED } Retiming;

// Gives the route as far as it could be mended, in `arena`. Unless it failed, that wins unseen.
// `lapses` may be NULL.
Retiming retime(Arena *arena, Solver *solver, const Plan *route, Ticks most, const Lapses *lapses,
                Plan *mended);
