// The terrains' stamps, and the sheets of earth, cliff and ripples.
#include "tools/art/pattern.h"
#include "tools/art/surfaces.h"

#include <assert.h>

typedef Texel Surface(uint32_t seed, Vec uv, Palette palette);

// In hexes from the stamp's centre.
static Vec point_of(Vec uv) {
    return vec_scale(vec_sub(uv, (Vec){0.5, 0.5}), 2 * STAMP_RADIUS);
}

static double ragged(uint32_t seed, Vec uv, double mean) {
    return mean * (1 + 0.2 * pattern_clouds(seed + 50, uv, 7));
}

// Lays flecks over a colour. They take their tones from a part of the palette.
static Colour strewn(Colour below, Fleck fleck, Palette palette, double low, double high) {
    const Colour colour = palette_at(palette, real_mix(low, high, piece_trait(fleck.id, 0)));
    return colour_mix(below, colour, real_ease(0, 0.4, fleck.depth));
}

static Texel turf(uint32_t seed, Vec uv, Palette palette) {
    const double clumps = pattern_clouds(seed, uv, 6);
    const double tone = 0.42 + 0.13 * clumps;
    Colour colour = palette_at(palette, tone - 0.1);
    for (uint32_t layer = 1; layer <= 3; layer++) {
        const Fleck blade = pattern_flecks(seed + layer, uv, 46 - 7 * (int)layer, (Vec){1, 0.26});
        colour = strewn(colour, blade, palette, tone - 0.22 + 0.07 * layer, tone + 0.08 * layer);
    }
    return (Texel){colour, 0.09 + 0.035 * clumps, ragged(seed, uv, 0.8)};
}

static Texel turf_with_leaves(uint32_t seed, Vec uv, Palette palette) {
    static const Palette LEAVES = {{40, 56, 50}, {104, 112, 70}};
    Texel texel = turf(seed, uv, palette);
    const Fleck leaf = pattern_flecks(seed + 7, uv, 34, (Vec){0.6, 0.35});
    const double near_trunk = real_ease(0.6, 0.1, vec_length(point_of(uv)));
    texel.diffuse = colour_mix(texel.diffuse, LEAVES.dark, 0.5 * near_trunk);
    if (piece_trait(leaf.id, 1) < near_trunk) {
        texel.diffuse = strewn(texel.diffuse, leaf, LEAVES, 0, 1);
    }
    texel.height += 0.1 * near_trunk;
    return texel;
}

static Texel litter(uint32_t seed, Vec uv, Palette palette) {
    Colour colour = palette_at(palette, 0.25 + 0.2 * pattern_clouds(seed, uv, 5));
    for (uint32_t layer = 1; layer <= 2; layer++) {
        colour = strewn(colour, pattern_flecks(seed + layer, uv, 30, (Vec){0.6, 0.35}), palette,
                        0.1, 0.5 * layer);
    }
    return (Texel){colour, 0.1 + 0.05 * pattern_clouds(seed + 3, uv, 5), ragged(seed, uv, 0.82)};
}

// Loose stones, each with a dark bed and a pale top, which look as if they would crunch.
static Texel gravel(uint32_t seed, Vec uv, Palette palette) {
    Colour colour = palette_at(palette, 0.38 + 0.1 * pattern_clouds(seed, uv, 4) +
                                            0.1 * pattern_noise(seed + 1, uv, 70, 70));
    static const struct {
        int cells;
        double radius;
    } SIZES[] = {{34, 0.6}, {19, 0.52}, {9, 0.33}};
    double height = 0;
    for (uint32_t i = 0; i < 3; i++) {
        const Fleck stone = pattern_flecks(seed + 2 + i, uv, SIZES[i].cells,
                                           (Vec){SIZES[i].radius, SIZES[i].radius * 0.75});
        const double tone = 0.28 + 0.4 * piece_trait(stone.id, 0) + 0.1 * i;
        Colour top = palette_at(palette, tone + 0.15 * stone.depth);
        top.b *= (float)(1 + 0.14 * piece_trait(stone.id, 1));
        colour = colour_mix(colour, palette.dark, 0.7 * real_ease(0, 0.2, stone.depth));
        colour = colour_mix(colour, top, real_ease(0.18, 0.42, stone.depth));
        height = real_max(height, 0.03 * i * stone.depth);
    }
    return (Texel){colour, 0.03 + height, ragged(seed, uv, 0.76)};
}

// Three rows to a row of cells and two slabs to a cell, so that the joints of every stamp agree
// whichever way up it lies.
static Texel paving(uint32_t seed, Vec uv, Palette palette) {
    const Vec size = {0.5, real_of(HEX_ROW_PITCH) / 3};
    const double down = point_of(uv).y / size.y + 0.5;
    const int row = real_floor(down);
    const double along = point_of(uv).x / size.x + row / 3.0 + 0.5;
    const int col = real_floor(along);
    const double to_joint = real_min((0.5 - fabs(along - col - 0.5)) * size.x,
                                     (0.5 - fabs(down - row - 0.5)) * size.y) +
                            0.004 * pattern_noise(seed, uv, 30, 30);
    const double tone = 0.25 + 0.5 * piece_trait(hash_add(seed + (uint32_t)row * 31, col), 0) +
                        0.2 * pattern_clouds(seed + 1, uv, 8) +
                        0.1 * pattern_noise(seed + 2, uv, 60, 60);
    const double worn =
        0.52 + 0.36 * real_ease(0, 0.02, to_joint) + 0.12 * real_ease(0, 0.07, to_joint);
    return (Texel){colour_scale(palette_at(palette, tone), worn), 0.12, 0.97};
}

static Texel crags(uint32_t seed, Vec uv, Palette palette) {
    const Piece slab = pattern_pieces(seed, uv, 8);
    const double tone = 0.25 + 0.45 * piece_trait(slab.id, 0) + 0.2 * pattern_clouds(seed, uv, 14);
    const double solid = real_ease(0, 0.12, slab.to_edge);
    return (Texel){colour_scale(palette_at(palette, tone), 0.5 + 0.5 * solid),
                   0.45 + 0.3 * solid * piece_trait(slab.id, 1), 0.62 + 0.25 * solid};
}

// Hidden under the masonry itself, but for the shadow that its height casts.
static Texel footing(uint32_t seed, Vec uv, Palette palette) {
    Texel texel = crags(seed, uv, palette);
    texel.height = 0.7;
    texel.mixer = 0.8;
    return texel;
}

static Texel water(uint32_t seed, Vec uv, Palette palette) {
    return (Texel){palette_at(palette, 0.5 + 0.35 * pattern_clouds(seed, uv, 4)),
                   0.05 + 0.04 * pattern_clouds(seed + 1, uv, 5), ragged(seed, uv, 0.8)};
}

// Planks between two beams, with a post at each corner.
static Texel deck(uint32_t seed, Vec uv, Palette palette) {
    const Vec at = {fabs(point_of(uv).x), fabs(point_of(uv).y)};
    const double along = point_of(uv).x * 7 + 0.5;
    const int plank = real_floor(along);
    const double grain = pattern_noise(seed, uv, 70, 9);
    const double tone = 0.35 + 0.4 * piece_trait(seed, int_wrap(plank, 7)) + 0.2 * grain;
    const double to_gap = 0.5 - fabs(along - plank - 0.5);
    Colour colour =
        colour_scale(palette_at(palette, tone), (0.4 + 0.6 * real_ease(0, 0.2, to_gap)) *
                                                    (1 - 0.45 * real_ease(0.26, 0.37, at.y)));
    const double to_beam = fabs(at.y - 0.4);
    const double to_post = vec_distance(at, (Vec){0.5, 0.4});
    const double on_beam = real_ease(0.05, 0.04, to_beam);
    const double on_post = real_ease(0.09, 0.08, to_post);
    colour = colour_mix(colour, palette_at(palette, 1 - 22 * to_beam), on_beam);
    colour =
        colour_mix(colour, colour_scale(palette.light, 1.15 - 110 * to_post * to_post), on_post);
    const double on_deck = real_ease(0.45, 0.44, at.y) * real_ease(0.65, 0.64, at.x);
    return (Texel){colour, 0.5 + 0.2 * on_beam, real_max(on_deck, on_post)};
}

// Scatters flecks over a share of the places where they could lie.
static Texel sprinkled(Texel texel, Fleck fleck, Palette palette, double share) {
    if (piece_trait(fleck.id, 1) < share) {
        texel.diffuse = strewn(texel.diffuse, fleck, palette, 0, 1);
    }
    return texel;
}

// From 1 at a lone tree's trunk to 0 at the edge of its crown.
static double under_crown(Vec uv) {
    return real_ease(0.7, 0.15, vec_length(point_of(uv)));
}

static Texel turf_with_daisies(uint32_t seed, Vec uv, Palette palette) {
    static const Palette DAISIES = {{112, 156, 128}, {180, 198, 184}};
    const Fleck daisy = pattern_flecks(seed + 8, uv, 30, (Vec){0.3, 0.3});
    return sprinkled(turf(seed, uv, palette), daisy, DAISIES,
                     0.16 * pattern_clouds(seed + 9, uv, 3) + 0.02);
}

static Texel turf_with_petals(uint32_t seed, Vec uv, Palette palette) {
    static const Palette PETALS = {{130, 124, 136}, {206, 170, 186}};
    const Fleck petal = pattern_flecks(seed + 8, uv, 40, (Vec){0.42, 0.3});
    return sprinkled(turf(seed, uv, palette), petal, PETALS, 0.35 * under_crown(uv));
}

static const Palette FALLEN_LEAVES = {{92, 44, 42}, {158, 100, 52}};

static Texel turf_in_autumn(uint32_t seed, Vec uv, Palette palette) {
    const Fleck leaf = pattern_flecks(seed + 8, uv, 22, (Vec){0.55, 0.33});
    return sprinkled(turf(seed, uv, palette), leaf, FALLEN_LEAVES,
                     0.3 * pattern_clouds(seed + 9, uv, 3) + 0.1);
}

static Texel turf_under_leaves(uint32_t seed, Vec uv, Palette palette) {
    const Fleck leaf = pattern_flecks(seed + 7, uv, 26, (Vec){0.65, 0.4});
    return sprinkled(turf_in_autumn(seed, uv, palette), leaf, FALLEN_LEAVES, under_crown(uv));
}

// Soft drifts, with a crystal here and there that catches the light.
static Texel snow(uint32_t seed, Vec uv, Palette palette) {
    const double tone = 0.5 + 0.2 * pattern_clouds(seed, uv, 3) +
                        0.1 * pattern_noise(seed + 1, uv, 6, 17) +
                        0.06 * pattern_noise(seed + 2, uv, 60, 60);
    const Palette crystals = {palette.light, colour_scale(palette.light, 1.25)};
    return sprinkled((Texel){.diffuse = palette_at(palette, tone)},
                     pattern_flecks(seed + 3, uv, 36, (Vec){0.24, 0.24}), crystals, 0.08);
}

// Trodden bare, but for what lies between the stones.
static Texel frosted_gravel(uint32_t seed, Vec uv, Palette palette) {
    static const Palette FROST = {{104, 118, 148}, {150, 164, 190}};
    return sprinkled(gravel(seed, uv, palette), pattern_flecks(seed + 8, uv, 30, (Vec){0.45, 0.25}),
                     FROST, 0.25);
}

typedef struct Recipe {
    Surface *surface;
    Palette palette;
} Recipe;

static const Recipe SUMMER[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = {turf, {{26, 62, 64}, {92, 140, 110}}},
    [TERRAIN_TALL_GRASS] = {turf, {{44, 58, 40}, {140, 138, 70}}},
    [TERRAIN_GRAVEL] = {gravel, {{66, 64, 68}, {170, 164, 152}}},
    [TERRAIN_FLOOR] = {paving, {{92, 98, 112}, {142, 144, 150}}},
    [TERRAIN_WATER] = {water, {{28, 74, 112}, {40, 100, 136}}},
    [TERRAIN_BRIDGE] = {deck, {{70, 54, 46}, {142, 116, 88}}},
    [TERRAIN_TREE] = {turf_with_leaves, {{26, 62, 64}, {92, 140, 110}}},
    [TERRAIN_FOREST] = {litter, {{34, 62, 58}, {88, 112, 76}}},
    [TERRAIN_ROCK] = {crags, {{60, 66, 78}, {126, 128, 134}}},
    [TERRAIN_MASONRY] = {footing, {{52, 56, 66}, {96, 98, 104}}},
};

static const Recipe AUTUMN[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = {turf_in_autumn, {{52, 50, 46}, {134, 114, 72}}},
    [TERRAIN_TALL_GRASS] = {turf, {{80, 78, 42}, {172, 160, 84}}},
    [TERRAIN_TREE] = {turf_under_leaves, {{52, 50, 46}, {134, 114, 72}}},
    [TERRAIN_FOREST] = {litter, {{48, 38, 42}, {128, 78, 50}}},
};

// Snow by night is no paler than a floor, which leaves room above it for lamps, cones and rings.
static const Recipe WINTER[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = {snow, {{92, 112, 154}, {140, 158, 192}}},
    [TERRAIN_TALL_GRASS] = {turf, {{58, 58, 54}, {144, 134, 90}}},
    [TERRAIN_GRAVEL] = {frosted_gravel, {{42, 44, 56}, {134, 134, 138}}},
    [TERRAIN_FLOOR] = {paving, {{80, 80, 90}, {128, 124, 126}}},
    [TERRAIN_WATER] = {water, {{18, 52, 94}, {28, 74, 118}}},
    [TERRAIN_TREE] = {snow, {{92, 112, 154}, {140, 158, 192}}},
    [TERRAIN_FOREST] = {snow, {{50, 64, 98}, {104, 122, 160}}},
};

static const Recipe SPRING[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = {turf_with_daisies, {{22, 64, 56}, {82, 144, 96}}},
    [TERRAIN_TREE] = {turf_with_petals, {{22, 64, 56}, {82, 144, 96}}},
};

static const Recipe *const RECIPES[SEASON_COUNT] = {
    [SEASON_SUMMER] = SUMMER,
    [SEASON_AUTUMN] = AUTUMN,
    [SEASON_WINTER] = WINTER,
    [SEASON_SPRING] = SPRING,
};

bool terrain_has_texels(Season season, Terrain terrain) {
    return RECIPES[season][terrain].surface != NULL;
}

Texel terrain_texel(Season season, Terrain terrain, uint32_t seed, Vec uv) {
    const Recipe *recipe = &RECIPES[season][terrain];
    assert(recipe->surface);
    return recipe->surface(seed, uv, recipe->palette);
}

static Colour earth(uint32_t seed, Vec uv) {
    static const Palette SOIL = {{62, 56, 52}, {134, 118, 94}};
    const Colour colour = palette_at(SOIL, 0.5 + 0.3 * pattern_clouds(seed, uv, 14));
    return strewn(colour, pattern_flecks(seed + 1, uv, 40, (Vec){0.4, 0.3}), SOIL, 0.1, 1);
}

// Sheets are never turned, so each block can tilt its own way under the moon.
static Colour cliff(uint32_t seed, Vec uv) {
    static const Palette STONE = {{62, 64, 80}, {168, 166, 170}};
    const Piece block = pattern_pieces(seed, uv, 21);
    const double toward_moon = block.offset.x - block.offset.y;
    const double tone = 0.25 + 0.4 * piece_trait(block.id, 0) + 0.3 * toward_moon +
                        0.12 * pattern_clouds(seed + 1, uv, 30);
    return colour_scale(palette_at(STONE, tone), 0.55 + 0.45 * real_ease(0, 0.16, block.to_edge));
}

Colour sheet_colour(SheetId sheet, uint32_t seed, Vec uv) {
    if (sheet == SHEET_RIPPLES) {
        const Vec bent = {uv.x, uv.y + 0.012 * pattern_noise(seed + 2, uv, 9, 6)};
        const double swell =
            0.7 * pattern_noise(seed, bent, 8, 40) + 0.35 * pattern_noise(seed + 1, bent, 15, 57);
        return colour_scale((Colour){128, 128, 128}, 1 + swell);
    }
    return sheet == SHEET_EARTH ? earth(seed, uv) : cliff(seed, uv);
}
