// Who can see what. The view draws these same rules from the same walls.
#pragma once

#include "game/sim/state.h"

typedef enum Zone {
    ZONE_NONE,
    ZONE_STRIPED, // the guard sees the player here unless they crouch
    ZONE_SOLID,   // the guard sees the player here in any stance
} Zone;

// Where someone at this position looks from. Exactly on the edge of a terrace, that is just inside
// the cell whose height they have, or the edge itself would blind them.
Point vision_eye(const Stage *stage, Point position);

// The walls that block an eye at this position, by this rule.
WallFilter vision_filter(const Stage *stage, const State *state, Point eye, SightRule rule);

// Whether a lamp would shine on a point if it were burning.
bool vision_lamp_reaches(const Stage *stage, const State *state, int lamp, Point point);

// Whether a burning lamp shines on a point.
bool vision_is_lit(const Stage *stage, const State *state, Point point);

// The part of a guard's cone that a point lies in.
Zone vision_zone(const Stage *stage, const State *state, const Guard *guard, Point point);

bool vision_guard_sees_player(const Stage *stage, const State *state, const Guard *guard);
