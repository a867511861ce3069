#include "game/sim/doors.h"

#include "engine/world/body.h"

bool door_holds_body(const Stage *stage, int door, Point position, Fixed radius) {
    const Thing *thing = &stage->things[THING_DOOR][door];
    const Wall wall = wall_between(thing->a, thing->b, 0);
    return point_length(wall_offset_to(&wall, position)) < radius - BODY_SLOP;
}

bool door_holds_player(const Stage *stage, const State *state, int door) {
    return door_holds_body(stage, door, state->player.position, stage->tuning.player_radius);
}

bool door_is_blocked(const Stage *stage, const State *state, int door) {
    bool blocked = door_holds_player(stage, state, door);
    for (int i = 0; i < stage->level->guards.count && !blocked; i++) {
        blocked =
            door_holds_body(stage, door, state->guards[i].position, stage->guard_tunings[i].radius);
    }
    return blocked;
}

bool door_is_locked(const Stage *stage, const State *state, int door) {
    const int key = stage->things[THING_DOOR][door].key;
    return key != NO_KEY && !state_flag(stage, state, FLAG_KEY_HELD, key) &&
           !state_flag(stage, state, FLAG_DOOR_UNLOCKED, door);
}
