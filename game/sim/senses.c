#include "game/sim/senses.h"

#include "game/sim/lights.h"
#include "game/sim/movement.h"

#include <stdlib.h>

static Fixed touching_distance(const Stage *stage, int guard) {
    return stage->guard_tunings[guard].radius + stage->tuning.player_radius;
}

bool senses_touch(const Stage *stage, const State *state, int guard, Point point) {
    return movement_can_touch(stage, state, state->guards[guard].position, point,
                              touching_distance(stage, guard));
}

bool senses_in_arms_reach(const Stage *stage, const State *state, int guard, Point point) {
    return movement_can_touch(stage, state, point, state->guards[guard].position,
                              stage->tuning.player_reach + stage->guard_tunings[guard].radius);
}

bool senses_is_unaware(const State *state, int guard, Point point) {
    const Guard *target = &state->guards[guard];
    const Bearing bearing = bearing_of(point_sub(point, target->position));
    return guard_is_down(target) ||
           (!target->sees_player && target->clamber_ticks == 0 && target->mood != MOOD_CHASING &&
            abs(bearing_difference(target->facing, bearing)) > BEHIND_BEARING);
}

static GaitSet gaits_shown(ZoneFacts facts, bool is_lit) {
    facts.is_lit = is_lit;
    const Zone zone = zone_is_solid(facts) ? ZONE_SOLID : ZONE_STRIPED;
    GaitSet gaits = 0;
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        gaits |= (GaitSet)vision_zone_shows(zone, gait) << gait;
    }
    return gaits;
}

GaitsByLight senses_gaits_by_light(const Stage *stage, const State *state, int guard,
                                   const SightOrigin *from, Point point) {
    const Point position = state->guards[guard].position;
    if (point_within(position, point, touching_distance(stage, guard)) &&
        !guard_is_blind(&state->guards[guard]) && senses_touch(stage, state, guard, point)) {
        return (GaitsByLight){ALL_GAITS, ALL_GAITS};
    }
    Sightline line;
    return vision_sightline(stage, state, guard, from, point, &line)
               ? (GaitsByLight){gaits_shown(line.facts, false), gaits_shown(line.facts, true)}
               : (GaitsByLight){0, 0};
}

GaitSet senses_gaits(const Stage *stage, const State *state, int guard, Point point) {
    // Most guards are far from the player on most ticks.
    if (!point_within(state->guards[guard].position, point, senses_reach(stage, guard))) {
        return 0;
    }
    const GaitsByLight gaits = senses_gaits_by_light(stage, state, guard, NULL, point);
    return gaits.lit != gaits.dark && lights_shine_on(stage, state, point, NULL) ? gaits.lit
                                                                                 : gaits.dark;
}

uint32_t senses_pose_key(const State *state, int guard, Fixed facing_step) {
    const Guard *pose = &state->guards[guard];
    return guard_is_blind(pose) ? UINT32_MAX : (uint32_t)(pose->facing / facing_step);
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

Box sense_bounds_box(const SenseBounds *bounds) {
    static const Point COMPASS[] = {
        {0, -FIXED_ONE}, {FIXED_ONE, 0}, {0, FIXED_ONE}, {-FIXED_ONE, 0}};
    if (!bounds->is_convex) {
        return box_around(bounds->centre, bounds->centre, bounds->reach);
    }
    // A cone reaches furthest at the ends of its sides, or at a point of the compass between them.
    Box box = box_around(bounds->centre, bounds->centre, bounds->all_round);
    const Point ends[] = {bounds->left, bounds->right, COMPASS[0],
                          COMPASS[1],   COMPASS[2],    COMPASS[3]};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        if (point_cross(bounds->left, ends[i]) >= 0 && point_cross(ends[i], bounds->right) >= 0) {
            const Point end =
                point_add(bounds->centre, point_scale(ends[i], bounds->reach, FIXED_ONE));
            box = box_union(box, box_around(end, end, FIXED_MILLI(10)));
        }
    }
    return box;
}
