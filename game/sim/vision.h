// Who can see what. The view draws these same rules from the same walls.
#pragma once

#include "game/sim/state.h"

typedef enum Zone {
    ZONE_NONE,
    ZONE_STRIPED, // the guard sees the player here unless they crouch
    ZONE_SOLID,   // the guard sees the player here in any stance
} Zone;

// The fact that settled a point's zone.
typedef enum ZoneReason {
    REASON_OUT_OF_SIGHT,
    REASON_GRASS,
    REASON_LOW_COVER,
    REASON_NEARNESS,
    REASON_LAMPLIGHT,
    REASON_SHADOW,
    REASON_COUNT,
} ZoneReason;

// What a guard makes of a point, and why. Out of sight, the facts are left blank.
typedef struct Visibility {
    Zone zone;
    ZoneReason reason;
    bool in_grass, behind_cover;
    bool over_low_wall; // which is no cover from higher ground
} Visibility;

// Where someone at this position looks from. Exactly on the edge of a terrace, that is just inside
// the cell whose height they have, or the edge itself would blind them.
Point vision_eye(const Stage *stage, Point position);

// The walls that block an eye at this position, by this rule.
WallFilter vision_filter(const Stage *stage, const State *state, Point eye, SightRule rule);

// Whether a lamp would shine on a point if it were burning.
bool vision_lamp_reaches(const Stage *stage, const State *state, int lamp, Point point);

// The first burning lamp that shines on a point, or NO_LAMP.
int vision_lamp_on(const Stage *stage, const State *state, Point point);

static inline bool vision_is_lit(const Stage *stage, const State *state, Point point) {
    return vision_lamp_on(stage, state, point) != NO_LAMP;
}

Visibility vision_of(const Stage *stage, const State *state, const Guard *guard, Point point);

// The part of a guard's cone that a point lies in.
static inline Zone vision_zone(const Stage *stage, const State *state, const Guard *guard,
                               Point point) {
    return vision_of(stage, state, guard, point).zone;
}

static inline bool vision_zone_shows(Zone zone, Gait gait) {
    return zone == ZONE_SOLID || (zone == ZONE_STRIPED && gait != GAIT_CROUCH);
}

// The sides of a cone, a little wide, to rule most places out far more cheaply than a look does.
typedef struct ConeBounds {
    Point apex, left, right;
    bool is_convex;
} ConeBounds;

ConeBounds vision_cone_bounds(const Tuning *tuning, const Guard *guard);

static inline bool cone_bounds_exclude(const ConeBounds *bounds, Point point) {
    const Point offset = point_sub(point, bounds->apex);
    return bounds->is_convex &&
           (point_cross(bounds->left, offset) < 0 || point_cross(offset, bounds->right) < 0);
}
