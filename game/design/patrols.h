// The way that each guard really walks, found by letting them all go round once.
#pragma once

#include "engine/base/patience.h"
#include "game/sim/sim.h"

typedef ARRAY(Point) Patrol; // its turning points
typedef ARRAY(Patrol) PatrolList;

// One for each guard. They live in `arena`, and do not refer to the stage.
PatrolList patrols_trace(Arena *arena, const Stage *stage, Patience *patience);
