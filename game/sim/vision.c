#include "game/sim/vision.h"

#include "game/sim/lights.h"
#include "game/sim/smoke.h"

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

// An exact bearing is dear, and the octant that an offset lies in often settles the matter.
static bool is_in_cone(Bearing facing, Fixed half_cone, Point offset) {
    const Fixed half_octant = DEGREES(45) / 2;
    const Bearing folded = half_octant + (abs(offset.x) > abs(offset.y) ? DEGREES(45) : 0);
    const Bearing eastern = offset.y > 0 ? DEGREES(180) - folded : folded;
    const Fixed turn = abs((offset.x < 0 ? DEGREES(360) - eastern : eastern) - facing);
    const Fixed beyond_side = int_min(turn, DEGREES(360) - turn) - half_cone;
    if (abs(beyond_side) > half_octant + DEGREES(1)) {
        return beyond_side < 0;
    }
    return abs(bearing_difference(facing, bearing_of(offset))) <= half_cone;
}

SightOrigin vision_origin(const Stage *stage, Point position) {
    return (SightOrigin){vision_eye(stage, position), map_height_at(&stage->level->map, position)};
}

bool vision_sightline(const Stage *stage, const State *state, int guard, const SightOrigin *from,
                      Point point, Sightline *line) {
    const GuardTuning *tuning = &stage->guard_tunings[guard];
    const Point eye = state->guards[guard].position;
    if (!point_within(eye, point, tuning->range) ||
        !is_in_cone(state->guards[guard].facing, tuning->cone / 2, point_sub(point, eye)) ||
        guard_is_blind(&state->guards[guard]) || smoke_blocks(stage, state, eye, point)) {
        return false;
    }
    const SightOrigin origin = from ? *from : vision_origin(stage, eye);
    if (point_within(eye, point, tuning->dead_ground) &&
        vision_is_under_cliff(origin.height, map_height_at(&stage->level->map, point))) {
        return false;
    }
    const Layers open = sight_layer(origin.height, SIGHT_OPEN);
    const Layers low = sight_layer(origin.height, SIGHT_LOW);
    const Layers blocked =
        walls_layers_met(&stage->walls, state_filter(stage, state, open | low | MARKS_LOW_COVER),
                         origin.eye, point, open);
    if (blocked & open) {
        return false;
    }
    *line = (Sightline){{.is_near = point_within(eye, point, tuning->near),
                         .in_grass = level_terrain_at(stage->level, point)->hides,
                         .is_near_for_grass = point_within(eye, point, tuning->grass_near),
                         .behind_cover = (blocked & low) != 0},
                        .over_low_wall = !(blocked & low) && (blocked & MARKS_LOW_COVER) != 0};
    return true;
}

Visibility vision_of(const Stage *stage, const State *state, int guard, Point point) {
    Sightline line;
    if (!vision_sightline(stage, state, guard, NULL, point, &line)) {
        return (Visibility){.zone = ZONE_NONE, .reason = REASON_OUT_OF_SIGHT};
    }
    // Light is the dearest fact, so it is looked for only where it would make a difference.
    ZoneFacts facts = line.facts;
    ZoneFacts if_lit = facts;
    if_lit.is_lit = true;
    facts.is_lit =
        zone_is_solid(if_lit) != zone_is_solid(facts) && lights_shine_on(stage, state, point, NULL);
    const bool is_solid = zone_is_solid(facts);
    return (Visibility){is_solid ? ZONE_SOLID : ZONE_STRIPED, reason_for(facts, is_solid),
                        facts.in_grass, facts.behind_cover, line.over_low_wall};
}
