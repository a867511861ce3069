// The place that a point is taken to mean, written as a level would write it.
#pragma once

#include "game/level/level.h"

typedef struct Pointee {
    Cell cell; // that holds the point; it may be off the map
    Point position;
    NumberText written;
} Pointee;

// A cell, or a corner that is near. It is the very point if `is_free`, or off the map.
Pointee pointee_at(const Map *map, Point point, bool is_free);
