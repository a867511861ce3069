// The skins of stonework, and the top of masonry.
#include "tools/art/building_surfaces.h"
#include "tools/art/surfaces.h"

static const Palette ASHLAR = {{132, 130, 142}, {214, 208, 202}};
static const Palette FIELDSTONE = {{96, 84, 74}, {196, 172, 138}};
static const Colour MOSS = {84, 116, 78};

static Colour dressed_stone(SkinPoint point, Vec at, Vec size, int stones) {
    const uint32_t id = hash_add(point.seed + point.on_top, int_wrap(real_floor(at.x), stones));
    const double tone = 0.35 + 0.45 * piece_trait(id, real_floor(at.y)) +
                        0.16 * pattern_noise(point.seed, point.uv, 40, 16) +
                        0.25 * (0.5 - (at.y - floor(at.y)));
    return colour_scale(palette_at(ASHLAR, tone), 0.45 + 0.55 * inside_piece(at, size, 0.022));
}

static Colour wall(SkinPoint point) {
    if (point.on_top) {
        return dressed_stone(point, (Vec){point.along, point.down}, (Vec){0.36, 0.24}, SKIN_BLOCKS);
    }
    const int course = (int)(point.down * 3);
    const Colour stone =
        dressed_stone(point, (Vec){point.along * 1.5 + 0.5 * course + 0.25, point.down * 3},
                      (Vec){0.24, 0.14}, SKIN_BLOCKS * 3 / 2);
    const double damp = point.down + 0.3 * pattern_noise(point.seed + 1, point.uv, 14, 8);
    return colour_mix(stone, MOSS, 0.55 * real_ease(0.7, 1.1, damp));
}

// Rounded and warm, where a full wall is square and pale.
static Colour low_wall(SkinPoint point) {
    const Piece stone = pattern_pieces(point.seed, (Vec){point.uv.x, point.uv.y / 3}, 9);
    const double tone = 0.3 + 0.5 * piece_trait(stone.id, 0) - 0.35 * stone.offset.y;
    const double rim = point.on_top ? real_ease(0.52, 0.36, fabs(point.down - 0.5)) : 1;
    return colour_scale(palette_at(FIELDSTONE, tone),
                        0.42 + 0.58 * real_ease(0, 0.16, stone.to_edge) * rim);
}

static Colour doorpost(SkinPoint point) {
    const Vec at = {point.along, point.down * (point.on_top ? 1 : 2)};
    return colour_scale(dressed_stone(point, at, (Vec){0.26, 0.26}, SKIN_BLOCKS), 1.08);
}

Colour stone_skin(BlockPart part, SkinPoint point) {
    if (part == BLOCK_LOW_WALL) {
        return low_wall(point);
    }
    return part == BLOCK_DOORPOST ? doorpost(point) : wall(point);
}

Colour chimney_skin(SkinPoint point) {
    static const Palette BRICK = {{112, 66, 58}, {206, 140, 112}};
    const double from_flue = real_max(fabs(fmod(point.along, 1) - 0.5), fabs(point.down - 0.5));
    if (point.on_top) {
        return colour_mix(palette_at(ASHLAR, 0.25), (Colour){20, 18, 24},
                          real_ease(0.32, 0.26, from_flue));
    }
    if (point.down < 0.16) {
        return palette_at(ASHLAR, 0.9 - 3 * point.down);
    }
    const int course = (int)(point.down * 6);
    const Vec at = {point.along * 3 + 0.5 * course, point.down * 6};
    const double tone = piece_trait(hash_add(point.seed, course), real_floor(at.x));
    return colour_scale(palette_at(BRICK, 0.3 + 0.6 * tone),
                        (0.55 + 0.45 * inside_piece(at, (Vec){0.12, 0.07}, 0.016)) *
                            (0.6 + 0.4 * real_ease(0.16, 0.36, point.down)));
}

Colour masonry_colour(uint32_t seed, Vec point) {
    const Vec size = {0.25, real_of(HEX_ROW_PITCH) / 6};
    const int row = real_floor(point.y / size.y);
    const Vec at = {point.x / size.x + 0.5 * row, point.y / size.y};
    // Half a cell along is two stones, and a row of cells down is six rows and three more stones.
    const int col = int_wrap(real_floor(at.x) - 5 * int_floor_div(row, 6), 4);
    const double tone = 0.45 + 0.35 * piece_trait(hash_add(seed, col), int_wrap(row, 6));
    return colour_scale(palette_at(ASHLAR, tone), 0.72 + 0.24 * inside_piece(at, size, 0.02));
}
