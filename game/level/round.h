// A guard's round: its post, or the stops that it walks between.
#pragma once

#include "engine/base/array.h"
#include "engine/text/text.h"
#include "game/level/time_and_direction.h"

enum { NO_FACING = -1 };

typedef struct Stop {
    Point position;
    Ticks wait;
    Bearing facing; // or NO_FACING
    Text written;   // its place
} Stop;

typedef enum PatrolKind { PATROL_SENTRY, PATROL_LOOP, PATROL_PACE } PatrolKind;

typedef struct Round {
    PatrolKind patrol;
    ARRAY(Stop) stops; // at least one
} Round;
