// Who can see what. The view draws these same rules from the same walls.
#pragma once

#include "game/sim/state.h"

typedef enum Zone {
    ZONE_NONE,
    ZONE_STRIPED, // the guard sees the player here unless they crouch
    ZONE_SOLID,   // the guard sees the player here in any stance
} Zone;

// What is true of a point in a guard's cone.
typedef struct ZoneFacts {
    bool is_near, is_lit;
    bool in_grass, is_near_for_grass;
    bool behind_cover;
} ZoneFacts;

// The one rule for a cone's zones, for the guards and for what is drawn. It has no branches, so
// that a loop over pixels can ask it.
static inline bool zone_is_solid(ZoneFacts facts) {
    const int is_plain = facts.is_near | facts.is_lit;
    const int is_hidden = facts.behind_cover | (facts.in_grass & !facts.is_near_for_grass);
    return is_plain & !is_hidden;
}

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

// Whether ground at one height lies under a cliff from an eye at another. Within its `dead_ground`,
// a guard sees nothing there.
static inline bool vision_is_under_cliff(int eye_height, int ground_height) {
    return eye_height - ground_height >= SIGHT_OPEN;
}

// What lies between a guard and a point in its sight. `facts.is_lit` is left false.
typedef struct Sightline {
    ZoneFacts facts;
    bool over_low_wall;
} Sightline;

// What all the sightlines from one position share.
typedef struct SightOrigin {
    Point eye;
    int height; // of the ground
} SightOrigin;

SightOrigin vision_origin(const Stage *stage, Point position);

// Returns false if the point is out of the guard's sight. `from` is where its sight starts, or NULL
// to have that worked out if it is needed.
bool vision_sightline(const Stage *stage, const State *state, int guard, const SightOrigin *from,
                      Point point, Sightline *line);

Visibility vision_of(const Stage *stage, const State *state, int guard, Point point);

// The part of a guard's cone that a point lies in.
static inline Zone vision_zone(const Stage *stage, const State *state, int guard, Point point) {
    return vision_of(stage, state, guard, point).zone;
}

static inline bool vision_zone_shows(Zone zone, Gait gait) {
    return zone == ZONE_SOLID || (zone == ZONE_STRIPED && gait != GAIT_CROUCH);
}
