// Carries a subgoal out on the real simulation, and writes down the steps that it took.
#pragma once

#include "game/solve/plan.h"
#include "game/solve/subgoal.h"

// The runner must be at the state that the waypoints were found from. The steps are added to
// `plan`, with no stop for being `tolerance` ahead of time. Returns false if the player is seen, or
// cannot do what was meant.
bool follow_subgoal(Arena *arena, Runner *runner, const WaypointList *waypoints,
                    const Subgoal *subgoal, Ticks tolerance, Plan *plan);
