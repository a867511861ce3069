#include "game/sim/ground.h"

Fixed ground_stride(const Stage *stage, Point position, Fixed speed) {
    const bool wet = map_terrain(&stage->level->map, hex_at(position))->wet;
    return (wet ? fixed_mul(speed, stage->tuning.water_speed) : speed) / TICKS_PER_SECOND;
}

Body ground_body(const Stage *stage, const State *state, Fixed radius) {
    return (Body){&stage->walls, state_filter(stage, state, LAYER_BODY), radius};
}

bool ground_can_touch(const Stage *stage, const State *state, Point from, Point to,
                      Fixed distance) {
    return point_within(from, to, distance) &&
           walls_line_clear(&stage->walls, state_filter(stage, state, LAYER_BODY), from, to);
}
