// The skins of walls, windows and doors. engine/painter/block.h says how one is laid out.
#include "tools/art/pattern.h"
#include "tools/art/surfaces.h"

static const Palette ASHLAR = {{132, 130, 142}, {214, 208, 202}};
static const Palette FIELDSTONE = {{96, 84, 74}, {196, 172, 138}};
static const Palette OAK = {{104, 62, 36}, {196, 132, 72}};
static const Colour IRON = {52, 54, 66};
static const Colour MOSS = {84, 116, 78};

// A point on the top or the face.
typedef struct SkinPoint {
    uint32_t seed;
    Vec uv;
    bool on_top;
    double along; // in blocks
    double down;  // from 0 to 1, across the top or down the face
} SkinPoint;

// From 0 in a joint to 1 well inside a stone, which is `size` across in the units of `joint`.
static double inside_stone(Vec at, Vec size, double joint) {
    const double x = (0.5 - fabs(at.x - floor(at.x) - 0.5)) * size.x;
    const double y = (0.5 - fabs(at.y - floor(at.y) - 0.5)) * size.y;
    return real_ease(0.2 * joint, joint, real_min(x, y));
}

static Colour dressed_stone(SkinPoint point, Vec at, Vec size, int stones) {
    const uint32_t id = hash_add(point.seed + point.on_top, int_wrap(real_floor(at.x), stones));
    const double tone = 0.35 + 0.45 * piece_trait(id, real_floor(at.y)) +
                        0.16 * pattern_noise(point.seed, point.uv, 40, 16) +
                        0.25 * (0.5 - (at.y - floor(at.y)));
    return colour_scale(palette_at(ASHLAR, tone), 0.45 + 0.55 * inside_stone(at, size, 0.022));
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

static Pixel window(SkinPoint point) {
    static const Colour GLASS = {150, 214, 250};
    if (!point.on_top && point.down > 0.7) {
        return pixel_of(wall(point));
    }
    const Vec at = {point.along, point.on_top ? point.down : point.down / 0.7};
    const double pane = inside_stone(at, (Vec){0.25, point.on_top ? 0.14 : 0.28}, 0.028);
    const double gleam = real_ease(0.2, 0, fabs(fmod(at.x + 0.5 * at.y, 1) - 0.55));
    const Colour colour = colour_mix(IRON, colour_scale(GLASS, 1 + 0.4 * gleam), pane);
    return pixel_mix(pixel_of(colour), 0,
                     (unsigned)(pane * (point.on_top ? 50 : 130 - 60 * gleam)));
}

static Colour door(SkinPoint point, bool barred) {
    const double grain = pattern_noise(point.seed, point.uv, 50, 5);
    const double tone = 0.3 + 0.4 * piece_trait(point.seed, (int)point.along) + 0.25 * grain;
    const Colour wood = colour_scale(
        palette_at(OAK, tone + 0.25 * point.on_top),
        0.45 + 0.55 * inside_stone((Vec){point.along, point.down}, (Vec){0.14, 0.2}, 0.016));
    const double to_band =
        point.on_top ? fabs(point.down - 0.5) : fabs(fabs(point.down - 0.5) - 0.26);
    const double band = real_ease(0.02, 0, to_band - (barred ? 0.11 : 0.04));
    return colour_mix(wood, colour_scale(IRON, barred ? 1.9 : 1.1),
                      point.on_top && !barred ? 0 : band);
}

Pixel skin_pixel(BlockKind kind, uint32_t seed, Vec uv) {
    const SkinPoint point = {seed, uv, uv.y < 0.5, uv.x * SKIN_BLOCKS, fmod(uv.y * 2, 1)};
    switch (kind) {
    case BLOCK_LOW_WALL:
        return pixel_of(low_wall(point));
    case BLOCK_WINDOW:
        return window(point);
    case BLOCK_DOOR:
    case BLOCK_LOCKED_DOOR:
        return pixel_of(door(point, kind == BLOCK_LOCKED_DOOR));
    case BLOCK_DOORPOST:
        return pixel_of(colour_scale(
            dressed_stone(point, (Vec){point.along, point.down * (point.on_top ? 1 : 2)},
                          (Vec){0.26, 0.26}, SKIN_BLOCKS),
            1.08));
    default:
        return pixel_of(wall(point));
    }
}

Colour masonry_colour(uint32_t seed, Vec point) {
    const Vec size = {0.25, real_of(HEX_ROW_PITCH) / 6};
    const int row = real_floor(point.y / size.y);
    const Vec at = {point.x / size.x + 0.5 * row, point.y / size.y};
    // Half a cell along is two stones, and a row of cells down is six rows and three more stones.
    const int col = int_wrap(real_floor(at.x) - 5 * int_floor_div(row, 6), 4);
    const double tone = 0.45 + 0.35 * piece_trait(hash_add(seed, col), int_wrap(row, 6));
    return colour_scale(palette_at(ASHLAR, tone), 0.72 + 0.24 * inside_stone(at, size, 0.02));
}
