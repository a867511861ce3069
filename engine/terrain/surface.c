#include "engine/terrain/surface.h"

#include "engine/terrain/noise.h"

typedef enum Material {
    MATERIAL_FOG,
    MATERIAL_GRASS,
    MATERIAL_HAY,
    MATERIAL_GRAVEL,
    MATERIAL_LEAVES,
    MATERIAL_SCREE,
    MATERIAL_PAVING,
    MATERIAL_WATER,
    MATERIAL_COUNT,
} Material;

static const Material MATERIALS[TERRAIN_COUNT] = {
    [TERRAIN_NOTHING] = MATERIAL_FOG,    [TERRAIN_GRASS] = MATERIAL_GRASS,
    [TERRAIN_TALL_GRASS] = MATERIAL_HAY, [TERRAIN_GRAVEL] = MATERIAL_GRAVEL,
    [TERRAIN_FLOOR] = MATERIAL_PAVING,   [TERRAIN_WATER] = MATERIAL_WATER,
    [TERRAIN_BRIDGE] = MATERIAL_WATER,   [TERRAIN_TREE] = MATERIAL_GRASS,
    [TERRAIN_FOREST] = MATERIAL_LEAVES,  [TERRAIN_ROCK] = MATERIAL_SCREE,
    [TERRAIN_MASONRY] = MATERIAL_SCREE,
};

static const struct {
    Colour dark, light;
} RAMPS[MATERIAL_COUNT] = {
    [MATERIAL_FOG] = {{11, 14, 24}, {16, 21, 33}},
    [MATERIAL_GRASS] = {{36, 78, 66}, {90, 134, 90}},
    [MATERIAL_HAY] = {{84, 92, 48}, {126, 126, 62}},
    [MATERIAL_GRAVEL] = {{106, 100, 96}, {158, 148, 136}},
    [MATERIAL_LEAVES] = {{20, 38, 34}, {44, 64, 46}},
    [MATERIAL_SCREE] = {{62, 66, 74}, {104, 106, 110}},
    [MATERIAL_PAVING] = {{112, 112, 122}, {150, 146, 148}},
    [MATERIAL_WATER] = {{24, 62, 108}, {58, 122, 156}},
};

static const Colour BANK = {104, 90, 68};
static const Colour FOAM = {168, 208, 222};
static const Colour EARTH = {104, 84, 58};
static const Colour STONE = {124, 120, 128};
static const Colour PLANK = {138, 104, 74};

// A cell's influence ends where the second ring of cells begins, so a patch holds all that matter.
#define INFLUENCE_SQUARED (4.0 / 3)

// The noise that every material shares, from -1 to 1.
typedef struct Grain {
    double broad, mottle, fine;
} Grain;

static Colour ramp(Material material, double share) {
    return colour_mix(RAMPS[material].dark, RAMPS[material].light, real_clamp(share, 0, 1));
}

// Pebbles, one to a square of a fine grid, lit from the north-east.
static double pebbles(uint32_t seed, Vec point) {
    const Vec q = {(point.x + 0.4 * point.y) * 7, point.y * 8};
    const int x = real_floor(q.x);
    const int y = real_floor(q.y);
    const double size = 0.12 + 0.16 * noise_at_lattice(seed, x, y);
    const Vec offset = {q.x - x - 0.5 - 0.2 * noise_at_lattice(seed + 1, x, y),
                        q.y - y - 0.5 - 0.2 * noise_at_lattice(seed + 2, x, y)};
    const double inside = size > 0.06 ? real_ease(size + 0.1, size - 0.04, vec_length(offset)) : 0;
    return 1 + inside * (0.1 + 1.3 * (offset.x - offset.y) * 0.7);
}

static Colour paving(uint32_t seed, Vec point, Grain grain) {
    const double down = point.y / 0.29;
    const int row = real_floor(down);
    const double along = point.x / 0.46 + 0.5 * row + 0.2 * noise_at_lattice(seed, 0, row);
    const int col = real_floor(along);
    const double to_joint =
        real_min((0.5 - fabs(along - col - 0.5)) * 0.46, (0.5 - fabs(down - row - 0.5)) * 0.29);
    const double tone = 0.5 + 0.35 * noise_at_lattice(seed, col, row) + 0.15 * grain.mottle +
                        0.1 * grain.fine - 0.3 * (down - row - 0.5);
    return colour_scale(ramp(MATERIAL_PAVING, tone),
                        0.58 + 0.42 * real_ease(0, 0.024, to_joint + 0.004 * grain.fine));
}

static Colour material_colour(uint32_t seed, Material material, Vec point, Grain grain) {
    if (material == MATERIAL_PAVING) {
        return paving(seed, point, grain);
    }
    const Colour colour =
        ramp(material, 0.5 + 0.24 * grain.broad + 0.13 * grain.mottle + 0.12 * grain.fine);
    const bool stony = material == MATERIAL_GRAVEL || material == MATERIAL_SCREE;
    return stony ? colour_scale(colour, pebbles(seed, point)) : colour;
}

// The strongest material wins each point, with a ragged edge where two are close.
static Colour dry_colour(uint32_t seed, const double *shares, Vec point, Grain grain) {
    double strengths[MATERIAL_WATER];
    double strongest = 0;
    for (int i = 0; i < MATERIAL_WATER; i++) {
        const double ragged =
            (i % 2 ? 1 : -1) * 0.07 * grain.mottle + (i % 3 - 1) * 0.06 * grain.fine;
        // Paving spreads a little, to reach into the corners of the walls that stand round it.
        const double spread = i == MATERIAL_PAVING ? 3.5 : 1;
        strengths[i] = i == MATERIAL_FOG ? 0 : shares[i] * (1 + 2 * ragged) * spread;
        strongest = real_max(strongest, strengths[i]);
    }
    Colour colour = BANK;
    double total = 0;
    for (int i = 0; i < MATERIAL_WATER && strongest > 0; i++) {
        const double weight = real_ease(0.72, 1, strengths[i] / strongest);
        if (weight > 0) {
            total += weight;
            colour = colour_mix(colour, material_colour(seed, (Material)i, point, grain),
                                weight / total);
        }
    }
    return colour;
}

static Colour with_water(uint32_t seed, Colour ground, double wetness, Vec point, Grain grain) {
    const double shore = wetness - 0.47 + 0.025 * grain.mottle;
    const Colour bank =
        colour_scale(BANK, 1 + 0.12 * grain.fine - 0.45 * real_ease(-0.1, 0, shore));
    ground = colour_mix(ground, bank, real_ease(-0.17, -0.1, shore + 0.02 * grain.fine));
    if (shore < -0.02) {
        return ground;
    }
    const double ripple = noise_at(seed + 7, (Vec){point.x * 0.3, point.y * 1.4}, 12);
    Colour water =
        ramp(MATERIAL_WATER, real_ease(0.34, -0.05, shore) + 0.1 * grain.broad + 0.08 * ripple);
    water = colour_mix(water, FOAM,
                       0.3 * real_ease(0.62, 0.85, ripple) + 0.5 * real_ease(0.05, 0.01, shore));
    return colour_mix(ground, water, real_ease(-0.015, 0.015, shore));
}

// The side, of the first three, that a bridge runs toward: the one that best joins its banks.
static int bridge_side(const Map *map, Cell cell) {
    static const int ROAD_SCORES[TERRAIN_COUNT] = {
        [TERRAIN_BRIDGE] = 4, [TERRAIN_GRAVEL] = 3,     [TERRAIN_FLOOR] = 3,
        [TERRAIN_GRASS] = 2,  [TERRAIN_TALL_GRASS] = 2,
    };
    int best = SIDE_E;
    int best_score = 0;
    for (int side = SIDE_NE; side <= SIDE_SE; side++) {
        const Tile ahead = map_tile(map, hex_neighbour(cell, (HexSide)side));
        const Tile behind = map_tile(map, hex_neighbour(cell, hex_opposite((HexSide)side)));
        const int score =
            2 * (ROAD_SCORES[ahead.terrain] + ROAD_SCORES[behind.terrain]) + (side == SIDE_E);
        if (score > best_score) {
            best = side;
            best_score = score;
        }
    }
    return best;
}

static Colour with_bridge(const Land *land, Colour below, Vec centre, Vec point, Grain grain) {
    const int side = bridge_side(land->map, hex_at(vec_to_point(centre)));
    const Vec forward = vec_polar((side - SIDE_E) * PI / 3, 1);
    const Vec offset = vec_sub(point, centre);
    const double across = fabs(vec_cross(forward, offset));
    const double on_deck =
        real_ease(0.44, 0.42, across) * real_ease(0.66, 0.64, fabs(vec_dot(forward, offset)));
    const double along = vec_dot(forward, point) / 0.14;
    const int plank = real_floor(along);
    double light = 0.92 + 0.12 * noise_at_lattice(land->seed, plank, 0) + 0.05 * grain.fine;
    light *= 0.5 + 0.5 * real_ease(0.5, 0.32, fabs(along - plank - 0.5));
    light = real_mix(light * (1 - 0.4 * real_ease(0.28, 0.35, across)),
                     1.1 - 9 * fabs(across - 0.385), real_ease(0.34, 0.36, across));
    return colour_mix(below, colour_scale(PLANK, light), on_deck);
}

static Colour with_relief(uint32_t seed, Colour ground, Relief relief, Vec point, Grain grain) {
    // High ground is drier, so each step up is a little yellower as well as brighter.
    const float dryness = relief.height / (relief.height + 3);
    ground = (Colour){ground.r * (1 + 0.3F * dryness), ground.g, ground.b * (1 - 0.2F * dryness)};
    ground = colour_mix(ground, colour_scale(EARTH, 1 + 0.2 * grain.fine),
                        (0.55 + 0.2 * grain.mottle) * relief.riser);
    if (relief.cliff > 0) {
        const double crack = real_ease(0, 0.22, fabs(noise_at(seed + 8, point, 6)));
        const double light = (0.6 + 0.4 * crack) * (1 + 0.15 * grain.mottle + 0.1 * grain.fine);
        ground = colour_mix(ground, colour_scale(STONE, light), relief.cliff);
    }
    return ground;
}

Colour surface_colour(const Land *land, Patch *patch, Vec point, Relief relief, double light) {
    patch_move_to(patch, land->map, point);
    const uint32_t seed = land->seed;
    const Grain grain = {noise_at(seed + 3, point, 0.7), noise_at(seed + 4, point, 4.5),
                         noise_at(seed + 5, point, 19)};
    double shares[MATERIAL_COUNT] = {0};
    double squares[PATCH_CELLS];
    double total = 0;
    double to_edge = 1;
    for (int i = 0; i < PATCH_CELLS; i++) {
        const Vec offset = vec_sub(point, patch->centres[i]);
        squares[i] = vec_dot(offset, offset);
        const double influence = real_max(1 - squares[i] / INFLUENCE_SQUARED, 0);
        shares[MATERIALS[patch->tiles[i].terrain]] += influence * influence;
        total += influence * influence;
        to_edge = i > 0 ? real_min(to_edge, (squares[i] - squares[0]) / 2) : to_edge;
    }

    Colour colour = dry_colour(seed, shares, point, grain);
    if (patch->tiles[0].terrain != TERRAIN_FLOOR) {
        colour = colour_scale(colour, 0.93 + 0.07 * real_ease(0, 0.025, to_edge));
    }
    colour = with_relief(seed, colour, relief, point, grain);
    const double solid_ground = real_max(total - shares[MATERIAL_FOG], 1e-9);
    if (shares[MATERIAL_WATER] > 0) {
        colour = with_water(seed, colour, shares[MATERIAL_WATER] / solid_ground, point, grain);
    }
    for (int i = PATCH_CELLS - 1; i >= 0; i--) {
        if (patch->tiles[i].terrain == TERRAIN_BRIDGE) {
            colour = with_bridge(land, colour, patch->centres[i], point, grain);
        }
    }
    colour = colour_scale(colour, light);
    const double fog = real_ease(0.3, 0.8, shares[MATERIAL_FOG] / total + 0.05 * grain.mottle);
    return fog > 0 ? colour_mix(colour, ramp(MATERIAL_FOG, 0.5 + 0.4 * grain.broad), fog) : colour;
}
