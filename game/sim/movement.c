#include "game/sim/movement.h"

Fixed movement_stride(const Stage *stage, Point position, Fixed speed) {
    const bool wet = level_terrain_at(stage->level, position)->wet;
    return (wet ? fixed_mul(speed, stage->tuning.water_speed) : speed) / TICKS_PER_SECOND;
}

Body movement_body(const Stage *stage, const State *state, Fixed radius) {
    return (Body){&stage->walls, state_filter(stage, state, LAYER_BODY), radius};
}

Point movement_settle(const Stage *stage, const State *state, Point place, Fixed radius) {
    const Body body = movement_body(stage, state, radius);
    Cell cell;
    if (!walls_sweep_clear(body.walls, body.filter, place, place, BODY_SLOP) &&
        map_find_footing(&stage->level->map, place, &cell)) {
        place =
            point_add(place, point_with_length(point_sub(hex_centre(cell), place), 10 * BODY_SLOP));
    }
    return body_slide(&body, place, (Point){0, 0});
}

bool movement_can_touch(const Stage *stage, const State *state, Point from, Point to,
                        Fixed distance) {
    return point_within(from, to, distance) &&
           walls_crosses_only(&stage->walls, state_filter(stage, state, LAYER_BODY), from, to,
                              MARK_LOW_PROP);
}
