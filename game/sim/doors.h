// What keeps a door from opening or shutting.
#pragma once

#include "game/sim/state.h"

// Whether a body there would keep the door from shutting.
bool door_holds_body(const Stage *stage, int door, Point position, Fixed radius);
bool door_holds_player(const Stage *stage, const State *state, int door);

// Whether anybody stands in the doorway.
bool door_is_blocked(const Stage *stage, const State *state, int door);

// Whether it needs a key that the player lacks.
bool door_is_locked(const Stage *stage, const State *state, int door);

static inline bool door_is_barred(const Stage *stage, const State *state, int door) {
    return state_flag(stage, state, FLAG_DOOR_BARRED, door);
}
