// The way that each guard really walks, found by letting them all go round once.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/sim.h"

typedef ARRAY(Point) PatrolPath; // its turning points
typedef ARRAY(PatrolPath) PatrolPathList;

// One for each guard. They live in `arena`, and do not refer to the stage.
PatrolPathList patrol_paths_trace(Arena *arena, const Stage *stage, Budget *budget);
