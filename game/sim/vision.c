#include "game/sim/vision.h"

#include <stdlib.h>

Point vision_eye(const Stage *stage, Point position) {
    if (walls_line_clear(&stage->walls, (WallFilter){LAYERS_SIGHT, NULL}, position, position)) {
        return position;
    }
    const Point inward = point_sub(hex_centre(hex_at(position)), position);
    return point_add(position, point_with_length(inward, FIXED_MILLI(1)));
}

WallFilter vision_filter(const Stage *stage, const State *state, Point eye, SightRule rule) {
    return state_filter(stage, state, sight_layer(map_height_at(&stage->level->map, eye), rule));
}

static bool in_sight(const Stage *stage, const State *state, Point eye, SightRule rule, Fixed range,
                     Point point) {
    return point_within(eye, point, range) &&
           walls_line_clear(&stage->walls, vision_filter(stage, state, eye, rule),
                            vision_eye(stage, eye), point);
}

bool vision_lamp_reaches(const Stage *stage, const State *state, int lamp, Point point) {
    return in_sight(stage, state, stage->lamps[lamp].position, SIGHT_OPEN,
                    stage->lamps[lamp].radius, point);
}

bool vision_is_lit(const Stage *stage, const State *state, Point point) {
    for (int i = 0; i < stage->level->lamps.count; i++) {
        if (point_within(stage->lamps[i].position, point, stage->lamps[i].radius) &&
            !state_flag(stage, state, FLAG_LAMP_DOUSED, i) &&
            vision_lamp_reaches(stage, state, i, point)) {
            return true;
        }
    }
    return false;
}

Zone vision_zone(const Stage *stage, const State *state, const Guard *guard, Point point) {
    const Tuning *tuning = &stage->tuning;
    const Point eye = guard->position;
    if (!point_within(eye, point, tuning->guard_range)) {
        return ZONE_NONE;
    }
    const Fixed off_centre = bearing_difference(guard->facing, bearing_of(point_sub(point, eye)));
    if (abs(off_centre) > tuning->guard_cone / 2 ||
        !in_sight(stage, state, eye, SIGHT_OPEN, tuning->guard_range, point)) {
        return ZONE_NONE;
    }
    const bool in_grass = map_terrain(&stage->level->map, hex_at(point))->hides &&
                          !point_within(eye, point, tuning->grass_near);
    const bool solid =
        !in_grass && in_sight(stage, state, eye, SIGHT_LOW, tuning->guard_range, point) &&
        (point_within(eye, point, tuning->guard_near) || vision_is_lit(stage, state, point));
    return solid ? ZONE_SOLID : ZONE_STRIPED;
}

bool vision_guard_sees_player(const Stage *stage, const State *state, const Guard *guard) {
    const Zone zone = vision_zone(stage, state, guard, state->player.position);
    return zone == ZONE_SOLID || (zone == ZONE_STRIPED && state->player.gait != GAIT_CROUCH);
}
