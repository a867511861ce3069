// A coarse picture of where walls are: a bit for each square of a grid. Most queries cross only
// open ground, and this settles those without a walk down the tree.
#pragma once

#include "engine/base/arena.h"
#include "engine/world/wall.h"

typedef struct Box {
    Point min, max;
} Box;

typedef struct Occupancy {
    Box bounds; // of the walls
    int shift;  // a square's side is 2 to this power, in fixed point
    int words_per_row;
    uint64_t *words;
} Occupancy;

static inline Box box_around(Point a, Point b, Fixed margin) {
    return (Box){{int_min(a.x, b.x) - margin, int_min(a.y, b.y) - margin},
                 {int_max(a.x, b.x) + margin, int_max(a.y, b.y) + margin}};
}

static inline Box box_union(Box a, Box b) {
    return (Box){{int_min(a.min.x, b.min.x), int_min(a.min.y, b.min.y)},
                 {int_max(a.max.x, b.max.x), int_max(a.max.y, b.max.y)}};
}

static inline bool box_contains(Box box, Point point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y &&
           point.y <= box.max.y;
}

static inline bool boxes_overlap(Box a, Box b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

// It lives in `arena`. There must be a wall, and `bounds` must hold them all.
Occupancy occupancy_new(Arena *arena, const Wall *walls, int count, Box bounds);

// True only if no wall comes within `margin` of the segment. False tells nothing.
bool occupancy_is_open(const Occupancy *occupancy, Point from, Point to, Fixed margin);
