// Holds a search to its options: finds those that no route could meet, and puts nodes off limits.
#pragma once

#include "game/solve/solver.h"

// For a level that can be won. It moves each `via` to where the player can stand, and gives the
// solver its heuristics. Returns SOLVE_NONE_YET, or else it has reported why no search could win.
SolveResult steering_prepare(Solver *solver, Report *report);
