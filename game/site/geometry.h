// What sites are laid out with: axes, which put a plan on the land, and capsules, which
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
typedef struct Axes {
    Point origin;
    Bearing up;
    bool is_mirrored;
} Axes;

Point axes_point(Axes axes, Tenths x, Tenths y);

// Of a direction that is so many degrees clockwise from the plan's top.
Bearing axes_bearing(Axes axes, int degrees);

// Others, with their origin at a point of the plan.
Axes axes_at(Axes axes, Tenths x, Tenths y, int degrees);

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
typedef struct FixedCapsule {
    Point a, b;
    Fixed radius;
} FixedCapsule;

static inline FixedCapsule capsule_round(Point centre, Fixed radius) {
    return (FixedCapsule){centre, centre, radius};
}

static inline Box capsule_box(FixedCapsule capsule) {
    return box_around(capsule.a, capsule.b, capsule.radius);
}

// Whether there is less than `gap` between them.
bool capsules_meet(FixedCapsule first, FixedCapsule second, Fixed gap);

// The same for a polygon, with all that is inside it.
bool capsule_meets_polygon(FixedCapsule capsule, Polygon polygon, Fixed gap);
