#include "game/sim/vision.h"

#include "game/sim/lights.h"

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

// Puts into words what zone_is_solid decided.
static ZoneReason reason_for(ZoneFacts facts, bool is_solid) {
    if (is_solid) {
        return facts.is_near ? REASON_NEARNESS : REASON_LAMPLIGHT;
    }
    if (facts.in_grass && !facts.is_near_for_grass) {
        return REASON_GRASS;
    }
    return facts.behind_cover ? REASON_LOW_COVER : REASON_SHADOW;
}

Visibility vision_of(const Stage *stage, const State *state, int guard, Point point) {
    static const Visibility OUT_OF_SIGHT = {.zone = ZONE_NONE, .reason = REASON_OUT_OF_SIGHT};
    const GuardTuning *tuning = &stage->guard_tunings[guard];
    const Point eye = state->guards[guard].position;
    if (!point_within(eye, point, tuning->range)) {
        return OUT_OF_SIGHT;
    }
    const Bearing bearing = bearing_of(point_sub(point, eye));
    if (abs(bearing_difference(state->guards[guard].facing, bearing)) > tuning->cone / 2) {
        return OUT_OF_SIGHT;
    }
    const int ground = map_height_at(&stage->level->map, eye);
    const Layers open = sight_layer(ground, SIGHT_OPEN);
    const Layers low = sight_layer(ground, SIGHT_LOW);
    const Layers blocked =
        walls_layers_met(&stage->walls, state_filter(stage, state, open | low | MARK_LOW_WALL),
                         vision_eye(stage, eye), point, open);
    if (blocked & open) {
        return OUT_OF_SIGHT;
    }
    ZoneFacts facts = {.is_near = point_within(eye, point, tuning->near),
                       .in_grass = map_terrain(&stage->level->map, hex_at(point))->hides,
                       .is_near_for_grass = point_within(eye, point, tuning->grass_near),
                       .behind_cover = (blocked & low) != 0};
    // Light is the dearest fact, so it is looked for only where it would make a difference.
    ZoneFacts if_lit = facts;
    if_lit.is_lit = true;
    facts.is_lit =
        zone_is_solid(if_lit) != zone_is_solid(facts) && lights_shine_on(stage, state, point, NULL);
    const bool is_solid = zone_is_solid(facts);
    return (Visibility){is_solid ? ZONE_SOLID : ZONE_STRIPED, reason_for(facts, is_solid),
                        facts.in_grass, facts.behind_cover,
                        .over_low_wall = !facts.behind_cover && (blocked & MARK_LOW_WALL) != 0};
}
