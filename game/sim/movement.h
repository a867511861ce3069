// How the ground and the walls treat anyone who moves, player or guard.
#pragma once

#include "game/sim/state.h"

// How far someone at `position` moves in a tick, at `speed` hexes a second on dry land.
Fixed movement_stride(const Stage *stage, Point position, Fixed speed);

Body movement_body(const Stage *stage, const State *state, Fixed radius);

// Where a body that is put down at a place comes to stand. On a line between cells it takes the
// side with open ground, and it is eased off any wall.
Point movement_settle(const Stage *stage, const State *state, Point place, Fixed radius);

// Whether `to` is within `distance` of `from`, with nothing between that would stop a hand.
bool movement_can_touch(const Stage *stage, const State *state, Point from, Point to,
                        Fixed distance);
