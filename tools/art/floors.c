// The floors of rooms. None is as pale or as warm as lamplight, or as yellow as a cone.
#include "tools/art/building_surfaces.h"

static const Colour CRIMSON = {104, 44, 58};
static const Colour INDIGO = {46, 52, 88};
static const Colour OLD_GOLD = {158, 128, 88};

// One of the pieces that are laid end to end in rows.
typedef struct Plank {
    uint32_t id;
    double from_end, from_side; // the nearer of each, in hexes
} Plank;

// Each row starts somewhere else, and its joints stray from even spacing.
static Plank plank_at(uint32_t seed, Vec uv, int rows, int to_a_row) {
    const uint32_t row = hash_add(seed, (int)(uv.y * rows));
    const double at = uv.x * to_a_row + piece_trait(row, -1) * to_a_row;
    Plank plank = {.from_end = 1,
                   .from_side = (1 - fabs(across_piece(uv.y * rows))) / (2 * rows) * SHEET_HEXES};
    for (int i = real_floor(at) - 1; i <= real_floor(at) + 1; i++) {
        const uint32_t id = hash_add(row, int_wrap(i, to_a_row));
        const double past = at - i - 0.45 * piece_trait(id, -2);
        plank.id = past >= 0 ? id : plank.id;
        plank.from_end = real_min(plank.from_end, fabs(past) / to_a_row * SHEET_HEXES);
    }
    return plank;
}

static Colour flags(uint32_t seed, Vec uv) {
    static const Palette COOL = {{78, 84, 98}, {134, 138, 146}};
    static const Palette WARM = {{88, 84, 88}, {144, 138, 132}};
    const Plank flag = plank_at(seed, uv, 7, 5);
    const double worn = pattern_clouds(seed + 1, uv, 12);
    const double corner =
        vec_length((Vec){real_max(0.06 - flag.from_end, 0), real_max(0.06 - flag.from_side, 0)});
    const double inside = 0.06 - corner + 0.006 * worn;
    const Piece crack = pattern_pieces(seed + 2, uv, 6);
    const double cracked = piece_trait(flag.id, 2) < 0.2 ? real_ease(0.025, 0, crack.to_edge) : 0;
    const double tone = 0.3 + 0.45 * piece_trait(flag.id, 0) + 0.16 * worn - 0.4 * cracked;
    return colour_scale(
        colour_mix(palette_at(COOL, tone), palette_at(WARM, tone), piece_trait(flag.id, 1)),
        0.56 + 0.36 * real_ease(0.004, 0.02, inside) + 0.08 * real_ease(0.02, 0.06, inside));
}

static Colour boards(uint32_t seed, Vec uv) {
    static const Palette WOOD = {{70, 56, 54}, {138, 112, 92}};
    const Plank board = plank_at(seed, uv, 14, 2);
    const double grain =
        pattern_noise(board.id, uv, 4, 80) + 0.5 * pattern_noise(board.id + 1, uv, 9, 130);
    const Fleck knot = pattern_flecks(seed + 2, uv, 7, (Vec){0.09, 0.07});
    const double nail =
        real_ease(0.018, 0.008, vec_length((Vec){board.from_end - 0.06, board.from_side - 0.055}));
    const double tone = 0.36 + 0.38 * piece_trait(board.id, 0) + 0.15 * grain - 0.5 * knot.depth;
    return colour_scale(
        palette_at(WOOD, tone),
        (0.52 + 0.48 * real_ease(0.002, 0.016, real_min(board.from_end, board.from_side))) *
            (1 - 0.4 * nail));
}

static Colour woven(Colour colour, uint32_t seed, Vec uv) {
    return colour_scale(colour, 1 + 0.06 * pattern_noise(seed, uv, 5, 24));
}

// A lattice, with a flower in each lozenge.
static Colour rug(uint32_t seed, Vec uv) {
    const Vec at = {across_piece(4 * (uv.x + uv.y)), across_piece(4 * (uv.x - uv.y))};
    const double petals = vec_length(at) / (0.8 + 0.2 * cos(4 * atan2(at.y, at.x)));
    Colour colour = colour_mix(CRIMSON, OLD_GOLD,
                               0.32 * on_line(1 - real_max(fabs(at.x), fabs(at.y)), 0.05, 0.03));
    colour = colour_mix(colour, INDIGO, 0.7 * on_line(petals, 0.46, 0.04));
    return woven(colour_mix(colour, OLD_GOLD, 0.6 * on_line(petals, 0.14, 0.04)), seed, uv);
}

// Bare boards by the wall, and then a band of lozenges between two lines.
static Pixel rug_border(uint32_t seed, Vec uv) {
    const double depth = uv.y * BORDER_HEXES;
    if (depth < 0.34) {
        const Colour wood = boards(seed, (Vec){uv.x, depth / SHEET_HEXES});
        return pixel_of(colour_scale(wood, 0.6 + 0.4 * real_ease(0.34, 0.3, depth)));
    }
    const double off_middle = fabs(depth - 0.53);
    const double lozenge = fabs(across_piece(12 * uv.x)) * 0.1 + off_middle;
    const double gold =
        real_max(on_line(off_middle - 0.14, 0.014, 0.008), 0.7 * on_line(lozenge, 0.075, 0.01));
    return pixel_covering(colour_mix(INDIGO, OLD_GOLD, gold), real_ease(0.72, 0.7, depth));
}

static Colour earth(uint32_t seed, Vec uv) {
    static const Palette SOIL = {{68, 60, 60}, {126, 108, 92}};
    const Fleck pebble = pattern_flecks(seed + 2, uv, 17, (Vec){0.2, 0.14});
    const double tone =
        0.5 + 0.2 * pattern_clouds(seed, uv, 4) + 0.1 * pattern_clouds(seed + 1, uv, 22);
    return palette_at(SOIL,
                      tone + (piece_trait(pebble.id, 0) - 0.35) * real_ease(0, 0.4, pebble.depth));
}

static Colour straw(uint32_t seed, Vec uv) {
    static const Palette STALKS = {{92, 78, 58}, {168, 146, 98}};
    Colour colour = colour_scale(earth(seed, uv), 0.85);
    const double thickness = 0.8 + 0.5 * pattern_noise(seed + 3, uv, 4, 4);
    for (uint32_t layer = 0; layer < 7; layer++) {
        const Fleck stalk = pattern_flecks(seed + 10 + layer, uv, 15, (Vec){1, 0.085});
        if (piece_trait(stalk.id, 1) < thickness) {
            colour = colour_mix(colour,
                                palette_at(STALKS, 0.08 * layer + 0.45 * piece_trait(stalk.id, 0)),
                                real_ease(0, 0.45, stalk.depth));
        }
    }
    return colour;
}

static Pixel litter(Season season, uint32_t seed, Vec uv) {
    static const Palette SNOW = {{96, 116, 158}, {140, 158, 192}};
    static const Palette FALLEN[SEASON_COUNT] = {
        [SEASON_SUMMER] = {{54, 90, 70}, {88, 126, 90}},
        [SEASON_AUTUMN] = {{122, 58, 40}, {186, 124, 56}},
        [SEASON_SPRING] = {{190, 150, 170}, {206, 200, 206}}};
    const double drift = pattern_clouds(seed, uv, 3);
    if (season == SEASON_WINTER) {
        const double depth = drift + 0.22 * pattern_noise(seed + 1, uv, 22, 22);
        return pixel_covering(palette_at(SNOW, 0.55 + 0.4 * drift),
                              0.3 + 0.7 * real_ease(-0.42, -0.2, depth));
    }
    const double size = season == SEASON_AUTUMN ? 0.4 : 0.22;
    const Fleck leaf = pattern_flecks(seed + 2, uv, 20, (Vec){size, 0.6 * size});
    const bool lies =
        piece_trait(leaf.id, 1) < (season == SEASON_SUMMER ? 0.05 : 0.2) + 0.4 * drift;
    return pixel_covering(palette_at(FALLEN[season], piece_trait(leaf.id, 0)),
                          lies * real_ease(0, 0.3, leaf.depth));
}

Pixel floor_pixel(FloorPicture picture, Season season, uint32_t seed, Vec uv) {
    typedef Colour Surface(uint32_t seed, Vec uv);
    static Surface *const SURFACES[] = {[FLOOR_PICTURE_FLAGS] = flags,
                                        [FLOOR_PICTURE_BOARDS] = boards,
                                        [FLOOR_PICTURE_RUG] = rug,
                                        [FLOOR_PICTURE_EARTH] = earth,
                                        [FLOOR_PICTURE_STRAW] = straw};
    if (picture == FLOOR_PICTURE_LITTER) {
        return litter(season, seed, uv);
    }
    return picture == FLOOR_PICTURE_BORDER ? rug_border(seed, uv)
                                           : pixel_of(SURFACES[picture](seed, uv));
}
