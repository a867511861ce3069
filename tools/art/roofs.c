// The coverings of roofs. engine/terrain/roof_skin.h says how each picture is laid.
#include "tools/art/building_surfaces.h"

#define STRIP_SHARE (ROOF_STRIP / ROOF_REPEAT)

// A point of a covering.
typedef struct Cover {
    Colour colour;
    double order;  // in which it melts, from 0 to 1
    double relief; // from 0, in the shadow of the course above, to 1 at its own lower edge
    int course;
} Cover;

typedef struct RoofRecipe RoofRecipe;
struct RoofRecipe {
    Cover (*cover)(const RoofRecipe *recipe, int courses, uint32_t seed, Vec uv);
    Palette palette, other; // a piece's colour lies between these; or they are the two stripes
    int pieces;             // to a course
    double ragged, rounded; // how much of a piece's length is cut off at random, and at its corners
};

// The slate, shingle or bundle of one course that is at a point, or would be if it were long
// enough.
typedef struct Slate {
    uint32_t id;
    double across; // from -1 to 1
    double foot;   // its lower edge here, in courses
} Slate;

static Slate slate_in(const RoofRecipe *recipe, int course, int courses, uint32_t seed, double u) {
    const uint32_t row = hash_add(seed, int_wrap(course, courses));
    const double at = u * recipe->pieces + 0.5 * int_wrap(course, 2) + 0.24 * piece_trait(row, -1);
    const uint32_t id = hash_add(row, int_wrap(real_floor(at), recipe->pieces));
    const double across = across_piece(at);
    return (Slate){id, across,
                   course + 1 - recipe->ragged * piece_trait(id, -2) -
                       recipe->rounded * pow(fabs(across), 3)};
}

static Cover tiled(const RoofRecipe *recipe, int courses, uint32_t seed, Vec uv) {
    const double down = uv.y * courses;
    int course = real_floor(down);
    course += down > slate_in(recipe, course, courses, seed, uv.x).foot;
    const Slate slate = slate_in(recipe, course, courses, seed, uv.x);
    const double under = down - slate_in(recipe, course - 1, courses, seed, uv.x).foot;
    const double tone = 0.26 + 0.4 * piece_trait(slate.id, 0) + 0.2 * (down - course) +
                        0.1 * pattern_noise(slate.id, uv, recipe->rounded > 0.2 ? 80 : 24, 14) +
                        0.25 * real_ease(0.16, 0.04, slate.foot - down);
    const Colour colour =
        colour_mix(palette_at(recipe->palette, tone), palette_at(recipe->other, tone),
                   pow(piece_trait(slate.id, 1), 2));
    const double lit = (0.42 + 0.58 * real_ease(-0.04, 0.3, under)) *
                       (0.55 + 0.45 * real_ease(1, 0.84, fabs(slate.across)));
    return (Cover){colour_scale(colour, lit), piece_trait(slate.id, 2), real_ease(0, 1, under),
                   course};
}

static Cover thatched(const RoofRecipe *recipe, int courses, uint32_t seed, Vec uv) {
    const double stalks =
        pattern_noise(seed, uv, 84, 2 * courses) + 0.5 * pattern_noise(seed + 1, uv, 37, courses);
    const double down =
        uv.y * courses + 0.12 * stalks + 0.1 * pattern_noise(seed + 2, uv, 7, courses) + 0.12;
    const int course = real_floor(down);
    const double under = down - course;
    const Slate bundle =
        slate_in(recipe, course, courses, seed, uv.x + 0.008 * pattern_noise(seed + 3, uv, 9, 20));
    const double tone = 0.34 + 0.24 * stalks + 0.3 * under + 0.12 * piece_trait(bundle.id, 0);
    const Colour colour =
        colour_mix(palette_at(recipe->palette, tone), palette_at(recipe->other, tone),
                   0.4 + 0.5 * pattern_noise(seed + 4, uv, 5, 3));
    return (Cover){
        colour_scale(colour, 0.66 + 0.34 * real_ease(-0.05, 0.32, under)),
        real_clamp(0.1 + 0.6 * piece_trait(bundle.id, 2) + 0.3 * (1 - under) + 0.15 * stalks, 0, 1),
        under, course};
}

// Widths of cloth, which belly between their seams.
static Cover sewn(const RoofRecipe *recipe, int courses, uint32_t seed, Vec uv) {
    const double width = uv.x * recipe->pieces;
    const double across = across_piece(width);
    const double tone = 0.7 + 0.16 * across + 0.08 * pattern_noise(seed, uv, 14, 2) -
                        0.45 * real_ease(0.86, 1, fabs(across));
    return (Cover){palette_at((int)width % 2 ? recipe->other : recipe->palette, tone),
                   0.35 + 0.45 * across * across, 0.5 + 0.5 * across * across, courses};
}

// clang-format off
#define CREAM {{166, 156, 142}, {238, 228, 204}}
// clang-format on

static const RoofRecipe RECIPES[ROOF_STYLE_COUNT] = {
    [ROOF_STYLE_THATCH] = {thatched,
                           {{116, 82, 50}, {244, 200, 122}},
                           {{104, 82, 60}, {218, 186, 132}},
                           .pieces = 14},
    [ROOF_STYLE_SLATE] =
        {tiled, {{62, 74, 100}, {146, 164, 190}}, {{78, 72, 98}, {164, 158, 178}}, 9, 0.14, 0.05},
    [ROOF_STYLE_SHINGLE] =
        {tiled, {{104, 58, 44}, {206, 134, 92}}, {{88, 66, 56}, {178, 146, 116}}, 11, 0.16, 0.36},
    [ROOF_STYLE_CANVAS] = {sewn, CREAM, {{146, 134, 114}, {216, 200, 168}}, .pieces = 6},
    [ROOF_STYLE_RED_CANVAS] = {sewn, CREAM, {{116, 42, 50}, {190, 76, 74}}, .pieces = 6},
    [ROOF_STYLE_BLUE_CANVAS] = {sewn, CREAM, {{42, 64, 116}, {78, 118, 182}}, .pieces = 6},
};

// The courses show through as ripples, and their edges where it has slipped. `bare` thins it.
static Colour under_snow(Cover cover, uint32_t seed, Vec uv, double bare) {
    const double drift = pattern_clouds(seed + 7, uv, 3);
    const double depth = 0.6 + 0.6 * drift - 0.8 * cover.relief * cover.relief - bare;
    const Colour snow = palette_at(LYING_SNOW, 0.62 + 0.18 * drift + 0.2 * cover.relief);
    return colour_mix(cover.colour, snow, real_ease(-0.06, 0.14, depth));
}

static Cover cover_at(RoofStyle style, uint32_t seed, Vec uv) {
    return RECIPES[style].cover(&RECIPES[style], ROOF_TYPES[style].courses, seed, uv);
}

static Colour cover_colour(RoofStyle style, Season season, uint32_t seed, Vec uv, double bare) {
    const Cover cover = cover_at(style, seed, uv);
    return season == SEASON_WINTER
               ? under_snow(cover, seed, uv, bare + 0.25 * ROOF_TYPES[style].is_cloth)
               : cover.colour;
}

// The foot of the cover, as far as its last whole course; or a scalloped valance.
static Pixel edge(RoofStyle style, Season season, uint32_t seed, Vec uv) {
    const Vec on_cover = {uv.x, 1 - (1 - uv.y) * STRIP_SHARE};
    const Cover cover = cover_at(style, seed, on_cover);
    const Colour colour = cover_colour(style, season, seed, on_cover, real_ease(0.45, 1, uv.y));
    if (ROOF_TYPES[style].is_cloth) {
        const double foot = 1 - 0.26 * pow(across_piece(uv.x * RECIPES[style].pieces), 2);
        const Colour hung =
            colour_mix(colour, colour_scale(cover.colour, 0.84), real_ease(0.5, 0.56, uv.y));
        return pixel_covering(colour_mix(hung, (Colour){214, 176, 96},
                                         real_max(on_line(uv.y - 0.52, 0.03, 0.02),
                                                  on_line(uv.y - foot, 0.07, 0.02))),
                              real_ease(0.02, -0.02, uv.y - foot));
    }
    const double butts = style == ROOF_STYLE_THATCH ? 1 - 0.42 * real_ease(0.55, 0.7, uv.y) : 1;
    return pixel_covering(colour_scale(colour, butts), cover.course < ROOF_TYPES[style].courses);
}

// A cap with a pointed edge, pegged down by crossed rods.
static Pixel thatch_ridge(uint32_t seed, Vec uv, double out) {
    const double stalks = pattern_noise(seed, uv, 84, 2);
    const double foot = 0.72 + 0.22 * fabs(across_piece(8 * uv.x));
    const double rods =
        real_max(on_line(out - 0.52, 0.04, 0.03),
                 out < 0.52 ? on_line(fabs(across_piece(12 * uv.x)) - out / 0.52, 0.12, 0.08) : 0);
    const Colour straw =
        palette_at(RECIPES[ROOF_STYLE_THATCH].palette, 0.8 + 0.2 * stalks - 0.6 * rods);
    return pixel_covering(colour_scale(straw, 0.3 + 0.7 * real_ease(foot, foot - 0.12, out)),
                          real_ease(foot + 0.08, foot - 0.04, out));
}

// Half-round tiles or a rope, with a shadow to each side.
static Pixel capping(RoofStyle style, uint32_t seed, Vec uv, double out) {
    static const Palette ROPE = {{112, 88, 60}, {214, 184, 130}};
    const bool is_cloth = ROOF_TYPES[style].is_cloth;
    const double half = is_cloth ? 0.13 : 0.36;
    const double along = is_cloth ? 26 * uv.x + 6 * uv.y : 8 * uv.x;
    const double tone = 0.8 + 0.2 * piece_trait(seed, (int)along) - 0.55 * pow(out / half, 2) -
                        0.6 * real_ease(0.7, 1, across_piece(along));
    const double solid = on_line(out, half, 0.04);
    const Pixel cap =
        pixel_covering(palette_at(is_cloth ? ROPE : RECIPES[style].other, tone), solid);
    return pixel_with_alpha(
        cap, (unsigned)(255 * real_max(solid, 0.55 * real_ease(half + 0.3, half - 0.1, out))));
}

static Pixel ridge(RoofStyle style, Season season, uint32_t seed, Vec uv) {
    const double out = fabs(2 * uv.y - 1);
    const Pixel pixel =
        style == ROOF_STYLE_THATCH ? thatch_ridge(seed, uv, out) : capping(style, seed, uv, out);
    const double width =
        (style == ROOF_STYLE_THATCH ? 0.5 : 0.2) + 0.16 * pattern_noise(seed + 8, uv, 9, 2);
    const bool is_snowy = season == SEASON_WINTER && !ROOF_TYPES[style].is_cloth;
    return pixel_between(pixel, pixel_of(LYING_SNOW.light),
                         (unsigned)(is_snowy * 256 * on_line(out, width, 0.06)));
}

Pixel roof_pixel(RoofStyle style, RoofPicture picture, Season season, uint32_t seed, Vec uv) {
    switch (picture) {
    case ROOF_EDGE:
        return edge(style, season, seed, uv);
    case ROOF_RIDGE:
        return ridge(style, season, seed, uv);
    case ROOF_MELT:
        return pixel_of(colour_scale(COLOUR_WHITE, cover_at(style, seed, uv).order));
    default:
        return pixel_of(cover_colour(style, season, seed, uv, 0));
    }
}

// Rafters run down the slope, and battens across them.
static Pixel rafters(Vec uv) {
    static const Palette WOOD = {{58, 40, 32}, {176, 128, 82}};
    const double rafter = across_piece(5 * uv.x);
    const double batten = across_piece(7 * uv.y);
    const double on_batten = on_line(batten, 0.12, 0.04);
    const Colour colour = colour_mix(palette_at(WOOD, 0.55 + 2.2 * rafter),
                                     palette_at(WOOD, 0.8 - 2 * batten), on_batten);
    return pixel_covering(colour, real_max(on_line(rafter, 0.19, 0.03), on_batten));
}

static Pixel moss(Season season, uint32_t seed, Vec uv) {
    static const Palette MOSS = {{62, 88, 56}, {128, 150, 84}};
    const double speckle = pattern_noise(seed + 1, uv, 44, 44);
    const double growth =
        pattern_clouds(seed, uv, 4) + 0.3 * speckle + 0.12 * (season == SEASON_SPRING);
    return pixel_covering(palette_at(MOSS, 0.5 + 0.5 * speckle),
                          0.55 * real_ease(0.42, 0.7, growth));
}

Pixel roof_sheet_pixel(RoofSheet sheet, Season season, uint32_t seed, Vec uv) {
    if (sheet == ROOF_RAFTERS) {
        return rafters(uv);
    }
    if (season == SEASON_WINTER) {
        return 0;
    }
    const Pixel fallen =
        season == SEASON_SUMMER ? 0 : floor_pixel(FLOOR_PICTURE_LITTER, season, seed, uv);
    return fallen != 0 ? fallen : moss(season, seed, uv);
}
