// What sites are laid out with: placements, which place a plan on the land, and capsules, which
// stand for anything that takes up room.
#pragma once

#include "engine/base/bearing.h"
#include "engine/world/polygon.h"

// Plans are measured in tenths of a hex.
typedef int Tenths;

static inline Fixed fixed_of_tenths(Tenths length) {
    return fixed_scale(FIXED_ONE, length, 10);
}

// A plan's x runs to the right and its y down, until it is turned or mirrored.
typedef struct Placement {
    Point origin;
    Bearing up;
    bool is_mirrored;
} Placement;

Point placement_point(Placement placement, Tenths x, Tenths y);

// Of a direction that is so many degrees clockwise from the plan's top.
Bearing placement_bearing(Placement placement, int degrees);

// One within it, with its origin at a point of the plan.
Placement placement_at(Placement placement, Tenths x, Tenths y, int degrees);

static inline Point point_along(Point from, Bearing bearing, Fixed distance) {
    return point_add(from, bearing_offset(bearing, distance));
}

static inline Bearing bearing_between(Point from, Point to) {
    return bearing_of(point_sub(to, from));
}

static inline Bearing bearing_plus(Bearing bearing, int degrees) {
    return bearing_wrap(bearing + DEGREES(degrees));
}

// The nearest way that a prop can face, so that furniture stands square with walls.
Bearing bearing_squared(Bearing bearing);

// All that is within `radius` of a segment.
typedef struct Capsule {
    Point a, b;
    Fixed radius;
} Capsule;

static inline Capsule capsule_round(Point centre, Fixed radius) {
    return (Capsule){centre, centre, radius};
}

static inline Box capsule_box(Capsule capsule) {
    return box_around(capsule.a, capsule.b, capsule.radius);
}

// Whether there is less than `gap` between them.
bool capsules_meet(Capsule first, Capsule second, Fixed gap);

// The same for a polygon, with all that is inside it.
bool capsule_meets_polygon(Capsule capsule, Polygon polygon, Fixed gap);
