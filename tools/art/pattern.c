#include "tools/art/pattern.h"

static uint32_t id_at(uint32_t seed, int x, int y, int columns, int rows) {
    return hash_add(hash_add(hash_mix(seed), int_wrap(x, columns)) + 1, int_wrap(y, rows));
}

double piece_trait(uint32_t id, int which) {
    return hash_mix(hash_add(id, which)) / 4294967296.0;
}

double pattern_noise(uint32_t seed, Vec uv, int columns, int rows) {
    const Vec at = {uv.x * columns, uv.y * rows};
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
        const int x = real_floor(at.x) + corner % 2;
        const int y = real_floor(at.y) + corner / 2;
        const Vec offset = vec_sub(at, (Vec){x, y});
        const Vec slope = vec_polar(2 * PI * piece_trait(id_at(seed, x, y, columns, rows), 0), 1.6);
        sum += vec_dot(slope, offset) * real_ease(1, 0, fabs(offset.x)) *
               real_ease(1, 0, fabs(offset.y));
    }
    return real_clamp(sum, -1, 1);
}

double pattern_clouds(uint32_t seed, Vec uv, int cells) {
    return 0.65 * pattern_noise(seed, uv, cells, cells) +
           0.35 * pattern_noise(seed + 101, uv, 2 * cells + 1, 2 * cells + 1) +
           0.2 * pattern_noise(seed + 202, uv, 4 * cells + 3, 4 * cells + 3);
}

// One of the nine features round a point, each somewhere in its own cell.
static Piece feature_near(uint32_t seed, Vec uv, int cells, int which) {
    const Vec at = vec_scale(uv, cells);
    const int x = real_floor(at.x) + which % 3 - 1;
    const int y = real_floor(at.y) + which / 3 - 1;
    const uint32_t id = id_at(seed, x, y, cells, cells);
    return (Piece){id, vec_sub(at, (Vec){x + piece_trait(id, -1), y + piece_trait(id, -2)}), 1};
}

Piece pattern_pieces(uint32_t seed, Vec uv, int cells) {
    Piece features[9];
    Piece nearest = {.offset = {9, 9}};
    for (int i = 0; i < 9; i++) {
        features[i] = feature_near(seed, uv, cells, i);
        if (vec_length(features[i].offset) < vec_length(nearest.offset)) {
            nearest = features[i];
        }
    }
    for (int i = 0; i < 9; i++) {
        const Vec between = vec_sub(features[i].offset, nearest.offset);
        if (features[i].id != nearest.id) {
            const Vec middle = vec_mix(features[i].offset, nearest.offset, 0.5);
            nearest.to_edge = real_min(nearest.to_edge, vec_dot(middle, vec_unit(between)));
        }
    }
    return nearest;
}

Fleck pattern_flecks(uint32_t seed, Vec uv, int cells, Vec radii) {
    Fleck top = {0};
    for (int i = 0; i < 9; i++) {
        const Piece feature = feature_near(seed, uv, cells, i);
        const Vec along = vec_polar(PI * piece_trait(feature.id, -3), 1);
        const Vec scaled = {vec_dot(along, feature.offset) / radii.x,
                            vec_cross(along, feature.offset) / radii.y};
        const double depth = 1 - vec_length(scaled) / (0.55 + 0.45 * piece_trait(feature.id, -4));
        if (depth > top.depth) {
            top = (Fleck){feature.id, depth};
        }
    }
    return top;
}

double inside_piece(Vec at, Vec size, double joint) {
    const double x = (0.5 - fabs(at.x - floor(at.x) - 0.5)) * size.x;
    const double y = (0.5 - fabs(at.y - floor(at.y) - 0.5)) * size.y;
    return real_ease(0.2 * joint, joint, real_min(x, y));
}
