#include "game/sim/doors.h"

#include "engine/world/body.h"

static bool is_in_doorway(const Wall *door, Point position, Fixed radius) {
    return point_length(wall_offset_to(door, position)) < radius - BODY_SLOP;
}

bool door_is_blocked(const Stage *stage, const State *state, int door) {
    const Thing *thing = &stage->things[THING_DOOR][door];
    const Wall wall = wall_between(thing->a, thing->b, 0);
    bool blocked = is_in_doorway(&wall, state->player.position, stage->tuning.player_radius);
    for (int i = 0; i < stage->level->guards.count && !blocked; i++) {
        blocked = is_in_doorway(&wall, state->guards[i].position, stage->guard_tunings[i].radius);
    }
    return blocked;
}

bool door_is_locked(const Stage *stage, const State *state, int door) {
    const int key = stage->things[THING_DOOR][door].key;
    return key != NO_KEY && !state_flag(stage, state, FLAG_KEY_HELD, key) &&
           !state_flag(stage, state, FLAG_DOOR_UNLOCKED, door);
}
