// Carries an errand out on the real simulation, and writes down the steps that it took.
#pragma once

#include "game/solve/errands.h"
#include "game/solve/plan.h"

// The runner must be at the state that the waypoints were found from. The steps are added to
// `plan`, with no stop for being `leeway` ahead of time. Returns false if the player is seen, or
// cannot do what was meant.
bool follow_errand(Arena *arena, Runner *runner, const WaypointList *waypoints,
                   const Errand *errand, Ticks leeway, Plan *plan);
