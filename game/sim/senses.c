#include "game/sim/senses.h"

#include "game/sim/movement.h"

static Fixed touching_distance(const Stage *stage, int guard) {
    return stage->guard_tunings[guard].radius + stage->tuning.player_radius;
}

bool senses_touch(const Stage *stage, const State *state, int guard, Point point) {
    return movement_can_touch(stage, state, state->guards[guard].position, point,
                              touching_distance(stage, guard));
}

GaitSet senses_gaits(const Stage *stage, const State *state, int guard, Point point) {
    if (senses_touch(stage, state, guard, point)) {
        return ALL_GAITS;
    }
    const Zone zone = vision_zone(stage, state, guard, point);
    GaitSet gaits = 0;
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        gaits |= (GaitSet)vision_zone_shows(zone, gait) << gait;
    }
    return gaits;
}

Fixed senses_reach(const Stage *stage, int guard) {
    return int_max(stage->guard_tunings[guard].range, touching_distance(stage, guard));
}

SenseBounds senses_bounds(const Stage *stage, const State *state, int guard) {
    const Bearing facing = state->guards[guard].facing;
    const Fixed half = stage->guard_tunings[guard].cone / 2 + DEGREES(1);
    return (SenseBounds){state->guards[guard].position,
                         senses_reach(stage, guard),
                         touching_distance(stage, guard),
                         bearing_offset(facing - half, FIXED_ONE),
                         bearing_offset(facing + half, FIXED_ONE),
                         half < DEGREES(90)};
}
