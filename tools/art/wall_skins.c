// The skins of each material's walls, windows, doors and posts.
#include "tools/art/building_surfaces.h"

static const Palette OAK = {{104, 62, 36}, {196, 132, 72}};
static const Palette BEAM = {{48, 34, 30}, {112, 80, 58}};
static const Palette LOG = {{82, 56, 42}, {190, 146, 100}};
static const Palette WEATHERED = {{96, 84, 78}, {198, 180, 154}};
static const Palette BARK = {{66, 48, 40}, {160, 122, 88}};
static const Palette HEWN = {{168, 134, 94}, {232, 206, 160}};
static const Palette LIMEWASH = {{196, 186, 170}, {250, 243, 224}};
static const Palette CLOTH = {{168, 156, 138}, {246, 236, 210}};
static const Colour HEM = {150, 62, 60};
static const Colour IRON = {52, 54, 66};

// A window's sill is this far down its face.
#define SILL 0.7

static double grain_along(SkinPoint point) {
    return pattern_noise(point.seed, point.uv, 5, 44) +
           0.5 * pattern_noise(point.seed + 1, point.uv, 14, 70);
}

static double grain_down(SkinPoint point) {
    return pattern_noise(point.seed, point.uv, 56, 5);
}

static Colour squared_post(SkinPoint point, Palette wood) {
    const Vec at = {point.along, point.down};
    const double rings = sin(16 * vec_length((Vec){across_piece(at.x), across_piece(at.y)}));
    const double tone = point.on_top ? 0.85 + 0.08 * rings : 0.62 + 0.25 * grain_down(point);
    return colour_scale(palette_at(wood, tone),
                        0.55 + 0.45 * inside_piece(at, (Vec){0.25, 0.3}, 0.03));
}

static Colour timber(BlockPart part, SkinPoint point) {
    if (part == BLOCK_DOORPOST) {
        return squared_post(point, LOG);
    }
    const int logs = point.on_top || part == BLOCK_LOW_WALL ? 1 : 4;
    const double round = across_piece(point.down * logs);
    const double tone = 0.5 + 0.25 * piece_trait(point.seed, (int)(point.down * logs)) +
                        0.16 * grain_along(point) + (point.on_top ? 0.1 : 0.12 - 0.28 * round);
    const Fleck knot = pattern_flecks(point.seed + 2, point.uv, 5, (Vec){0.1, 0.12});
    return colour_scale(palette_at(part == BLOCK_LOW_WALL ? BARK : LOG, tone - 0.8 * knot.depth),
                        0.4 + 0.6 * real_ease(1, 0.7, fabs(round)));
}

// Posts between a plate and a sill, with a brace in every other panel.
static double half_timbering(SkinPoint point) {
    const double within = point.along - floor(point.along);
    const int panel = (int)point.along;
    const double slant = (panel == 1 ? within : 1 - within) - point.down;
    return real_max(real_max(on_line(1 - fabs(across_piece(point.along)), 0.17, 0.03),
                             on_line(0.5 - fabs(point.down - 0.5), 0.12, 0.02)),
                    panel % 2 * on_line(slant, 0.1, 0.025));
}

static Colour plaster(BlockPart part, SkinPoint point) {
    const Colour beam = palette_at(BEAM, 0.6 + 0.25 * grain_along(point));
    const Colour wash = palette_at(LIMEWASH, 0.8 + 0.25 * pattern_clouds(point.seed, point.uv, 7) -
                                                 (point.on_top ? 0.25 : 0.3 * point.down));
    if (part == BLOCK_DOORPOST) {
        return colour_scale(squared_post(point, BEAM), 1.25);
    }
    if (part == BLOCK_LOW_WALL) {
        return point.on_top ? timber(part, point) : wash;
    }
    if (point.on_top) {
        const double tie = on_line(1 - fabs(across_piece(point.along / 2)), 0.08, 0.015);
        return colour_mix(wash, colour_scale(beam, 1.2),
                          real_max(on_line(0.5 - fabs(point.down - 0.5), 0.2, 0.03), tie));
    }
    return colour_mix(colour_scale(wash, 1.08), beam, half_timbering(point));
}

static Colour canvas(BlockPart part, SkinPoint point) {
    const double folds =
        sin(2 * PI * (2 * point.along + 0.2 * pattern_noise(point.seed, point.uv, 6, 2)));
    const Colour cloth =
        palette_at(CLOTH, 0.76 + 0.22 * folds * (point.on_top ? 0.5 : 0.4 + point.down));
    if (part == BLOCK_DOORPOST) {
        const double twist = across_piece(3 * point.down + point.along);
        return point.on_top ? (Colour){226, 184, 96}
                            : colour_mix(cloth, HEM, on_line(twist, 0.5, 0.1));
    }
    if (part == BLOCK_LOW_WALL) {
        // Bunting, on a screen of sacking.
        const Colour sacking = colour_tint(cloth, (Colour){196, 172, 140});
        const bool is_flag =
            !point.on_top && fabs(across_piece(point.along)) < 0.9 - 0.9 * point.down;
        return is_flag ? HEM : sacking;
    }
    const Colour striped = colour_mix(cloth, colour_tint(cloth, (Colour){186, 160, 136}),
                                      on_line(across_piece(point.along), 0.42, 0.05));
    return point.on_top ? colour_mix(striped, BARK.light, on_line(point.down - 0.5, 0.07, 0.03))
                        : colour_mix(striped, HEM, on_line(point.down - 0.86, 0.05, 0.015));
}

static Colour hedge(BlockPart part, SkinPoint point) {
    static const Palette LEAVES[SEASON_COUNT] = {[SEASON_SUMMER] = {{14, 44, 40}, {112, 172, 104}},
                                                 [SEASON_AUTUMN] = {{24, 42, 34}, {128, 156, 78}},
                                                 [SEASON_WINTER] = {{12, 32, 40}, {66, 112, 98}},
                                                 [SEASON_SPRING] = {{20, 56, 40}, {136, 192, 100}}};
    const Vec uv = {point.uv.x, point.uv.y * 0.6};
    const Piece leaf = pattern_pieces(point.seed, uv, part == BLOCK_LOW_WALL ? 14 : 20);
    const double tone = 0.3 + 0.4 * piece_trait(leaf.id, 0) - 0.3 * leaf.offset.y +
                        0.16 * pattern_noise(point.seed + 1, point.uv, 9, 6) +
                        (point.on_top ? 0.18 : 0.2 - 0.35 * point.down) +
                        0.14 * (part == BLOCK_LOW_WALL);
    static const Palette TURNED = {{56, 30, 28}, {226, 148, 58}};
    const bool has_turned =
        point.season == SEASON_AUTUMN &&
        piece_trait(leaf.id, 2) < 0.35 + 0.6 * pattern_noise(point.seed + 2, point.uv, 5, 3);
    const Colour colour = palette_at(has_turned ? TURNED : LEAVES[point.season],
                                     tone * (0.55 + 0.45 * real_ease(0, 0.2, leaf.to_edge)));
    const bool blooms = point.season == SEASON_SPRING && piece_trait(leaf.id, 1) < 0.1;
    return colour_mix(colour, (Colour){240, 222, 228},
                      blooms * real_ease(0.5, 0.3, vec_length(leaf.offset)));
}

// A post and three boards to a block, as its relief has them.
static Colour fence(BlockPart part, SkinPoint point) {
    if (part == BLOCK_DOORPOST) {
        return squared_post(point, WEATHERED);
    }
    const double within = point.along - floor(point.along);
    const double board = within < 0.26 ? within / 0.26 - 1 : (within - 0.26) / 0.74 * 3;
    const double tone = (board < 0 ? 0.2 : 0.5) +
                        0.35 * piece_trait(point.seed + (uint32_t)point.along, real_floor(board)) +
                        0.18 * grain_down(point) + 0.25 * point.on_top;
    const Colour wood = palette_at(part == BLOCK_LOW_WALL ? LOG : WEATHERED, tone);
    const double rails = point.on_top || board < 0
                             ? 0
                             : fabs(point.down - 0.58) - (part == BLOCK_LOW_WALL ? 0 : 0.2);
    const Colour gapped =
        colour_scale(wood, 0.45 + 0.55 * real_ease(1, 0.7, fabs(across_piece(board))));
    return rails == 0
               ? gapped
               : colour_mix(gapped, palette_at(WEATHERED, 0.12), on_line(rails, 0.045, 0.015));
}

static Colour palisade(BlockPart part, SkinPoint point) {
    const double stake = part == BLOCK_DOORPOST ? point.along : 2 * point.along;
    const double own = piece_trait(point.seed, (int)stake);
    if (point.on_top) {
        const double out = vec_length((Vec){across_piece(stake), across_piece(point.down)});
        return colour_mix(palette_at(HEWN, 0.5 + 0.4 * own + 0.12 * sin(14 * out)), BARK.light,
                          real_ease(0.75, 0.95, out));
    }
    const Colour bark = palette_at(BARK, 0.55 + 0.3 * own + 0.3 * grain_down(point));
    const double lashing = part == BLOCK_LOW_WALL ? 0 : on_line(point.down - 0.58, 0.035, 0.012);
    return colour_scale(colour_mix(bark, HEWN.dark, lashing),
                        0.5 + 0.6 * real_ease(1.05, 0.55, fabs(across_piece(stake))));
}

typedef Colour Skin(BlockPart part, SkinPoint point);

typedef struct WallRecipe {
    Skin *skin;
    Palette door;
    Colour frame; // of a window's panes, or its bars
    bool is_glazed;
} WallRecipe;

static const WallRecipe RECIPES[WALL_MATERIAL_COUNT] = {
    [WALLS_STONE] = {stone_skin, {{104, 62, 36}, {196, 132, 72}}, {52, 54, 66}, true},
    [WALLS_TIMBER] = {timber, {{126, 62, 36}, {222, 134, 70}}, {70, 48, 36}, true},
    [WALLS_PLASTER] = {plaster, {{112, 62, 36}, {208, 132, 70}}, {58, 42, 36}, true},
    [WALLS_CANVAS] = {canvas, {{136, 72, 44}, {214, 136, 76}}, {196, 226, 244}, false},
    [WALLS_HEDGE] = {hedge, {{118, 74, 44}, {210, 148, 86}}, {196, 226, 244}, false},
    [WALLS_FENCE] = {fence, {{112, 66, 38}, {204, 136, 74}}, {196, 226, 244}, false},
    [WALLS_PALISADE] = {palisade, {{120, 66, 36}, {214, 136, 68}}, {196, 226, 244}, false},
};

static Pixel glazed_window(const WallRecipe *recipe, SkinPoint point) {
    static const Colour GLASS = {150, 214, 250};
    if (!point.on_top && point.down > SILL) {
        return pixel_of(recipe->skin(BLOCK_WALL, point));
    }
    const Vec at = {point.along, point.on_top ? point.down : point.down / SILL};
    const double pane = inside_piece(at, (Vec){0.25, point.on_top ? 0.14 : 0.28}, 0.028);
    const double gleam = real_ease(0.2, 0, fabs(fmod(at.x + 0.5 * at.y, 1) - 0.55));
    const Colour colour = colour_mix(recipe->frame, colour_scale(GLASS, 1 + 0.4 * gleam), pane);
    return pixel_mix(pixel_of(colour), 0,
                     (unsigned)(pane * (point.on_top ? 50 : 130 - 60 * gleam)));
}

// Its bars are as pale as glass, and so is a rail along its sill, so that from any side it is known
// for a window.
static Colour barred_window(const WallRecipe *recipe, SkinPoint point) {
    if (point.on_top) {
        const bool is_bar = fabs(across_piece(point.along)) < 0.26;
        const Colour rail =
            colour_tint(recipe->frame, is_bar ? COLOUR_WHITE : (Colour){130, 180, 215});
        return fabs(point.down - 0.5) < 0.3 ? rail : IRON;
    }
    return point.down < SILL ? colour_scale(recipe->frame, 1.2) : recipe->skin(BLOCK_WALL, point);
}

static Colour door(const WallRecipe *recipe, SkinPoint point, bool is_locked) {
    const bool is_flap = recipe->skin == canvas;
    const double figure = is_flap ? sin(2 * PI * point.along) : grain_down(point);
    const double tone = 0.3 + 0.4 * piece_trait(point.seed, (int)point.along) + 0.25 * figure;
    const double joints = inside_piece((Vec){point.along, point.down}, (Vec){0.14, 0.2}, 0.016);
    const Colour leaf =
        colour_scale(palette_at(is_locked ? OAK : recipe->door, tone + 0.25 * point.on_top),
                     is_flap ? 1 : 0.45 + 0.55 * joints);
    const double to_band =
        point.on_top ? fabs(point.down - 0.5) : fabs(fabs(point.down - 0.5) - 0.26);
    const double band = real_ease(0.02, 0, to_band - (is_locked ? 0.11 : 0.04));
    return colour_mix(leaf, colour_scale(IRON, is_locked ? 1.9 : 1.1),
                      (point.on_top || is_flap) && !is_locked ? 0 : band);
}

// It lies along the top, and hangs a little over the face. A low wall keeps more of its colour.
static Colour under_snow(Colour colour, BlockPart part, SkinPoint point) {
    const double drift = pattern_noise(point.seed + 9, point.uv, 11, 5);
    const double width = part == BLOCK_LOW_WALL ? 0.2 : 0.36;
    const double cover = point.on_top ? on_line(point.down - 0.5, width + 0.16 * drift, 0.04)
                                      : real_ease(0.02, -0.02, point.down - 0.03 - 0.12 * drift);
    return colour_mix(colour, palette_at(LYING_SNOW, 0.85 + 0.15 * drift), cover);
}

static bool takes_snow(BlockPart part) {
    return part == BLOCK_WALL || part == BLOCK_LOW_WALL || part == BLOCK_DOORPOST;
}

bool wall_has_skin(Season season, WallMaterial material, BlockPart part) {
    return season == SEASON_SUMMER || (season == SEASON_WINTER && takes_snow(part)) ||
           (material == WALLS_HEDGE && (takes_snow(part) || part == BLOCK_WINDOW));
}

Pixel wall_skin(WallMaterial material, BlockPart part, SkinPoint point) {
    const WallRecipe *recipe = &RECIPES[material];
    if (part == BLOCK_WINDOW) {
        return recipe->is_glazed ? glazed_window(recipe, point)
                                 : pixel_of(barred_window(recipe, point));
    }
    if (!takes_snow(part)) {
        return pixel_of(door(recipe, point, part == BLOCK_LOCKED_DOOR));
    }
    const Colour colour = recipe->skin(part, point);
    return pixel_of(point.season == SEASON_WINTER ? under_snow(colour, part, point) : colour);
}
