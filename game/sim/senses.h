// What a guard can sense of a player at a point. The guards ask this of where the player is; the
// solver and the exposure map ask it of everywhere else. noise.h has their hearing.
#pragma once

#include "game/sim/vision.h"

// A bit for each Gait.
typedef unsigned GaitSet;

enum { ALL_GAITS = (1 << GAIT_COUNT) - 1 };

// The gaits at which a guard would notice a player at a point, by any sense but hearing.
GaitSet senses_gaits(const Stage *stage, const State *state, int guard, Point point);

bool senses_touch(const Stage *stage, const State *state, int guard, Point point);

// No sense but hearing reaches further than this from a guard.
Fixed senses_reach(const Stage *stage, int guard);

// A shape that holds all that a guard senses, to rule most places out far more cheaply than asking.
typedef struct SenseBounds {
    Point centre;
    Fixed reach;
    Fixed all_round;   // beyond this there is only the cone
    Point left, right; // its sides, a little wide
    bool is_convex;
} SenseBounds;

SenseBounds senses_bounds(const Stage *stage, const State *state, int guard);

static inline bool sense_bounds_exclude(const SenseBounds *bounds, Point point) {
    const Point offset = point_sub(point, bounds->centre);
    const bool is_beside_cone = bounds->is_convex && (point_cross(bounds->left, offset) < 0 ||
                                                      point_cross(offset, bounds->right) < 0);
    return !point_within(bounds->centre, point, is_beside_cone ? bounds->all_round : bounds->reach);
}
