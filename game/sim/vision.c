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

int vision_lamp_on(const Stage *stage, const State *state, Point point) {
    for (int i = 0; i < stage->level->lamps.count; i++) {
        if (point_within(stage->lamps[i].position, point, stage->lamps[i].radius) &&
            !state_flag(stage, state, FLAG_LAMP_DOUSED, i) &&
            vision_lamp_reaches(stage, state, i, point)) {
            return i;
        }
    }
    return NO_LAMP;
}

static Decider decide(const Tuning *tuning, const Look *look, Point eye, Point point) {
    if (look->in_grass && !point_within(eye, point, tuning->grass_near)) {
        return DECIDER_GRASS;
    }
    if (look->behind_cover) {
        return DECIDER_LOW_COVER;
    }
    if (point_within(eye, point, tuning->guard_near)) {
        return DECIDER_NEARNESS;
    }
    return look->lamp != NO_LAMP ? DECIDER_LAMPLIGHT : DECIDER_SHADOW;
}

Look vision_look(const Stage *stage, const State *state, const Guard *guard, Point point) {
    const Tuning *tuning = &stage->tuning;
    const Point eye = guard->position;
    Look look = {ZONE_NONE, DECIDER_OUT_OF_SIGHT, .lamp = NO_LAMP};
    if (!point_within(eye, point, tuning->guard_range)) {
        return look;
    }
    const Fixed off_centre = bearing_difference(guard->facing, bearing_of(point_sub(point, eye)));
    if (abs(off_centre) > tuning->guard_cone / 2 ||
        !in_sight(stage, state, eye, SIGHT_OPEN, tuning->guard_range, point)) {
        return look;
    }
    look.in_grass = map_terrain(&stage->level->map, hex_at(point))->hides;
    look.behind_cover = !in_sight(stage, state, eye, SIGHT_LOW, tuning->guard_range, point);
    look.lamp = vision_lamp_on(stage, state, point);
    look.decider = decide(tuning, &look, eye, point);
    const bool solid = look.decider == DECIDER_NEARNESS || look.decider == DECIDER_LAMPLIGHT;
    look.zone = solid ? ZONE_SOLID : ZONE_STRIPED;
    return look;
}
