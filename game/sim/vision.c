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

bool vision_lamp_reaches(const Stage *stage, const State *state, int lamp, Point point) {
    const Point flame = stage->lamps[lamp].position;
    return point_within(flame, point, stage->lamps[lamp].radius) &&
           walls_line_clear(&stage->walls, vision_filter(stage, state, flame, SIGHT_OPEN),
                            vision_eye(stage, flame), point);
}

int vision_lamp_on(const Stage *stage, const State *state, Point point) {
    const Indexes near = stage_lamps_near(stage, point, 0);
    for (int i = near.first; i < near.end; i++) {
        if (point_within(stage->lamps[i].position, point, stage->lamps[i].radius) &&
            !state_flag(stage, state, FLAG_LAMP_DOUSED, i) &&
            vision_lamp_reaches(stage, state, i, point)) {
            return i;
        }
    }
    return NO_LAMP;
}

static ZoneReason decide(const Stage *stage, const State *state, const Visibility *visibility,
                         Point eye, Point point) {
    const Tuning *tuning = &stage->tuning;
    if (visibility->in_grass && !point_within(eye, point, tuning->grass_near)) {
        return REASON_GRASS;
    }
    if (visibility->behind_cover) {
        return REASON_LOW_COVER;
    }
    if (point_within(eye, point, tuning->guard_near)) {
        return REASON_NEARNESS;
    }
    return vision_is_lit(stage, state, point) ? REASON_LAMPLIGHT : REASON_SHADOW;
}

Visibility vision_of(const Stage *stage, const State *state, const Guard *guard, Point point) {
    const Tuning *tuning = &stage->tuning;
    const Point eye = guard->position;
    Visibility visibility = {.zone = ZONE_NONE, .reason = REASON_OUT_OF_SIGHT};
    if (!point_within(eye, point, tuning->guard_range)) {
        return visibility;
    }
    const Fixed off_centre = bearing_difference(guard->facing, bearing_of(point_sub(point, eye)));
    if (abs(off_centre) > tuning->guard_cone / 2) {
        return visibility;
    }
    const int ground = map_height_at(&stage->level->map, eye);
    const Layers open = sight_layer(ground, SIGHT_OPEN);
    const Layers low = sight_layer(ground, SIGHT_LOW);
    const Layers blocked =
        walls_layers_met(&stage->walls, state_filter(stage, state, open | low | MARK_LOW_WALL),
                         vision_eye(stage, eye), point, open);
    if (blocked & open) {
        return visibility;
    }
    visibility.in_grass = map_terrain(&stage->level->map, hex_at(point))->hides;
    visibility.behind_cover = (blocked & low) != 0;
    visibility.over_low_wall = !visibility.behind_cover && (blocked & MARK_LOW_WALL) != 0;
    visibility.reason = decide(stage, state, &visibility, eye, point);
    const bool solid =
        visibility.reason == REASON_NEARNESS || visibility.reason == REASON_LAMPLIGHT;
    visibility.zone = solid ? ZONE_SOLID : ZONE_STRIPED;
    return visibility;
}

ConeBounds vision_cone_bounds(const Tuning *tuning, const Guard *guard) {
    const Fixed half = tuning->guard_cone / 2 + DEGREES(1);
    return (ConeBounds){guard->position, bearing_offset(guard->facing - half, FIXED_ONE),
                        bearing_offset(guard->facing + half, FIXED_ONE), half < DEGREES(90)};
}
