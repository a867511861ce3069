// The place that a point is taken to mean, written as a level would write it.
#pragma once

#include "game/level/level.h"

typedef struct PickedPlace {
    Cell cell; // that holds the point; it may be off the map
    Point position;
    NumberText written;
} PickedPlace;

// A cell, or a corner that is near. It is the very point if `is_free`, or off the map.
PickedPlace picked_place_at(const Map *map, Point point, bool is_free);
