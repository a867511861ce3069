// Mends a route's way, guards aside: round a wall that is new, through a door that has moved, and
// to loot or an exit that is now elsewhere.
#pragma once

#include "game/solve/solver.h"

// Gives it as far as it could be mended, with the rest as it was, in `arena`.
Plan reroute(Arena *arena, Solver *solver, const Plan *route);
