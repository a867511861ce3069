// The way that each guard really walks, found by letting them all go round once.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/sim.h"

typedef ARRAY(Point) PatrolPath; // its turning points
typedef ARRAY(PatrolPath) PatrolPathList;

// One for each guard, as it walks once it is awake and any delay is over. They live in `arena`, and
// do not refer to the stage.
PatrolPathList patrol_paths_trace(Arena *arena, const Stage *stage, Budget *budget);

// One for each of the level's triggers: the round that it sends a guard on, or else empty.
PatrolPathList patrol_paths_trace_sent(Arena *arena, const Stage *stage, Budget *budget);
