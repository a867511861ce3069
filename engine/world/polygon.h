// Closed outlines, such as a room's, and the exact tests on them.
#pragma once

#include "engine/world/occupancy.h"

// None may be wider or deeper than this many hexes, or have more corners.
enum { POLYGON_SIZE_LIMIT = 128, POLYGON_CORNER_LIMIT = 256 };

// The corners run either way round, and are owned by whoever made it.
typedef struct Polygon {
    const Point *corners;
    int count;
} Polygon;

// Side i runs from corner i to the next.
static inline Wall polygon_side(Polygon polygon, int side, Layers layers) {
    return wall_between(polygon.corners[side], polygon.corners[(side + 1) % polygon.count], layers);
}

Box polygon_box(Polygon polygon);

// In square hexes, with 32 fractional bits.
int64_t polygon_area(Polygon polygon);

// A point on a side that two polygons share is in exactly one of them.
bool polygon_contains(Polygon polygon, Point point);

// To the nearest side, from within or without.
Fixed polygon_distance(Polygon polygon, Point point);

// Its centre of area or, if that is outside it, the middle of the widest part that is level with
// it.
Point polygon_middle(Polygon polygon);

typedef struct SidePair {
    int first, second;
} SidePair;

// Finds two sides that cross or touch, other than neighbours at their corner.
bool polygon_find_crossing(Polygon polygon, SidePair *sides);
