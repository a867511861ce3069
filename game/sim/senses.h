// What a guard can sense of a player at a point, apart from hearing and smell, which are in noise.h
// and scent.h. The guards ask this of where the player is. The exposure map, and the solver through
// sense_probe.h, ask it of everywhere else.
#pragma once

#include "game/sim/vision.h"

// A bit for each Gait.
typedef unsigned GaitSet;

enum { ALL_GAITS = (1 << GAIT_COUNT) - 1 };

// The gaits at which a guard would notice a player at a point, by sight or touch.
GaitSet senses_gaits(const Stage *stage, const State *state, int guard, Point point);

// The same if the point were dark, and if it were lit. `from` is as for vision_sightline.
typedef struct GaitsByLight {
    GaitSet dark, lit;
} GaitsByLight;

GaitsByLight senses_gaits_by_light(const Stage *stage, const State *state, int guard,
                                   const SightOrigin *from, Point point);

// All that those read of a guard's own state but its position, with the facing rounded to a step.
// The solver caches by it, so whatever else comes to change what a guard senses must go in it.
uint32_t senses_pose_key(const State *state, int guard, Fixed facing_step);

bool senses_touch(const Stage *stage, const State *state, int guard, Point point);

// Whether a player at a point could lay a hand on a guard.
bool senses_in_arms_reach(const Stage *stage, const State *state, int guard, Point point);

// Whether a guard would not know of that hand: it is down, or the point is behind it and it has
// noticed nothing.
bool senses_is_unaware(const State *state, int guard, Point point);

// "Behind" is more than this from straight ahead.
#define BEHIND_BEARING DEGREES(105)

// Neither sight nor touch reaches further than this from a guard.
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

Box sense_bounds_box(const SenseBounds *bounds);

static inline bool sense_bounds_exclude(const SenseBounds *bounds, Point point) {
    const Point offset = point_sub(point, bounds->centre);
    const bool is_beside_cone = bounds->is_convex && (point_cross(bounds->left, offset) < 0 ||
                                                      point_cross(offset, bounds->right) < 0);
    return !point_within(bounds->centre, point, is_beside_cone ? bounds->all_round : bounds->reach);
}
