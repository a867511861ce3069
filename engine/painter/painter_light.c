// Lights on the ground, and how much of it is in sight.
#include "engine/painter/painter_internal.h"

// A light draws the ground most of the way to amber, which is redder than a cone. The amber is as
// bright as the ground's own grey and the style's glow.
static const Colour AMBER = {2.05F, 1.36F, 0.56F};
#define AMBER_SHARE 0.78F
#define WATER_GAIN 0.7F

// The squares of the distances from a centre to each column and each row of a tile, in radii.
typedef struct Distances {
    float across[TILE_SIDE], down[TILE_SIDE];
} Distances;

static Distances distances_from(Vec centre, double radius) {
    Distances distances;
    const float step = (float)(1 / radius);
    for (int i = 0; i < TILE_SIDE; i++) {
        const float across = ((float)i - (float)(centre.x - 0.5)) * step;
        const float down = ((float)i - (float)(centre.y - 0.5)) * step;
        distances.across[i] = across * across;
        distances.down[i] = down * down;
    }
    return distances;
}

static inline bool row_is_clear(const uint8_t *coverage) {
    uint8_t any = 0;
    for (int i = 0; i < TILE_SIDE; i++) {
        any |= coverage[i];
    }
    return any == 0;
}

static inline Pixel warmed(Pixel pixel, float light, float glow) {
    const float strength = light * (float)(int)(pixel >> 27) * (1.0F / 31);
    // Amber would turn water to mud, so that is mostly brightened.
    const float matt = pixel >> 24 & GROUND_DRY ? 1 : 0.2F;
    const Colour c = colour_of(pixel);
    const float grey = (c.r + 2 * c.g + c.b) / 4;
    const Colour warm =
        colour_add(colour_add(c, c, float_mix(WATER_GAIN, -AMBER_SHARE, matt) * strength), AMBER,
                   (grey + glow) * AMBER_SHARE * strength * matt);
    return pixel_of(warm) & (pixel | 0xFFFFFFU);
}

VECTOR_LOOP static void shine(Pixel *restrict pixels, const uint8_t *restrict lit,
                              const uint8_t *restrict coverage, const Distances *restrict distances,
                              float glow) {
    for (int y = 0; y < TILE_SIDE; y++) {
        const int row = y * TILE_SIDE;
        if (row_is_clear(coverage + row)) {
            continue;
        }
        for (int x = 0; x < TILE_SIDE; x++) {
            // Where lights overlap, the second adds less, so that the ground does not burn out.
            const float share =
                (float)coverage[row + x] * (lit[row + x] ? 0.35F / 255 : 1.0F / 255);
            const float strength = draw_light_strength(distances->across[x] + distances->down[y]);
            pixels[row + x] = warmed(pixels[row + x], strength * share, glow);
        }
    }
}

VECTOR_LOOP static void mark_lit(uint8_t *restrict lit, const uint8_t *restrict coverage) {
    for (int i = 0; i < TILE_PIXELS; i++) {
        lit[i] |= coverage[i] >= 128 ? UINT8_MAX : 0;
    }
}

Digest lights_digest(const PixelTile *tile, Digest digest) {
    const Members lights = tile_members(tile, BIN_LIGHTS);
    for (int i = 0; i < lights.count; i++) {
        const DrawLight *light = &tile->plan->list->lights.items[lights.items[i]];
        Digest with =
            digest_real(digest_vec(digest, tile_point(tile, light->centre)), light->radius);
        if (region_overlap(tile, tile->plan->lights.items[lights.items[i]], &with) !=
            OVERLAP_NONE) {
            digest = with;
        }
    }
    return digest;
}

static const uint8_t *cast_lights(const PixelTile *tile, bool paints) {
    const Plan *plan = tile->plan;
    const Members lights = tile_members(tile, BIN_LIGHTS);
    if (lights.count == 0) {
        return plan->none;
    }
    uint8_t *lit = memset(tile->scratch->lit, 0, TILE_PIXELS);
    for (int i = 0; i < lights.count; i++) {
        const DrawLight *light = &plan->list->lights.items[lights.items[i]];
        const uint8_t *coverage = region_coverage(tile, plan->lights.items[lights.items[i]]);
        if (coverage && paints) {
            const Distances distances =
                distances_from(tile_point(tile, light->centre), light->radius);
            shine(tile->image.pixels, lit, coverage, &distances, plan->list->style.light_glow);
        }
        if (coverage) {
            mark_lit(lit, coverage);
        }
    }
    return lit;
}

const uint8_t *lights_paint(const PixelTile *tile) {
    return cast_lights(tile, true);
}

const uint8_t *lights_mask(const PixelTile *tile) {
    return cast_lights(tile, false);
}

static bool sight_fades(const PixelTile *tile) {
    const DrawSight *sight = &tile->plan->list->sight;
    return circle_overlap(tile_point(tile, sight->eye), SIGHT_FADE_START * sight->range) !=
           OVERLAP_ALL;
}

Digest sight_digest(const PixelTile *tile, Digest digest) {
    const DrawSight *sight = &tile->plan->list->sight;
    if (sight->is_limited && region_overlap(tile, tile->plan->sight, &digest) != OVERLAP_NONE &&
        sight_fades(tile)) {
        return digest_real(digest_vec(digest, tile_point(tile, sight->eye)), sight->range);
    }
    return digest;
}

VECTOR_LOOP static void fade(uint8_t *restrict faded, const uint8_t *restrict coverage,
                             const Distances *restrict distances) {
    for (int y = 0; y < TILE_SIDE; y++) {
        for (int x = 0; x < TILE_SIDE; x++) {
            faded[y * TILE_SIDE + x] =
                (uint8_t)((float)coverage[y * TILE_SIDE + x] *
                          draw_sight_strength(distances->across[x] + distances->down[y]));
        }
    }
}

const uint8_t *sight_mask(const PixelTile *tile) {
    const Plan *plan = tile->plan;
    const DrawSight *sight = &plan->list->sight;
    if (!sight->is_limited) {
        return plan->all;
    }
    const uint8_t *coverage = region_coverage(tile, plan->sight);
    if (!coverage) {
        return plan->none;
    }
    if (!sight_fades(tile)) {
        return coverage == plan->all ? coverage
                                     : memcpy(tile->scratch->sight, coverage, TILE_PIXELS);
    }
    const Distances distances = distances_from(tile_point(tile, sight->eye), sight->range);
    fade(tile->scratch->sight, coverage, &distances);
    return tile->scratch->sight;
}

double sight_at(const Plan *plan, Vec point) {
    const DrawSight *sight = &plan->list->sight;
    if (!sight->is_limited) {
        return 1;
    }
    const Vec within = {real_clamp(point.x, 0, plan->picture.right - 1),
                        real_clamp(point.y, 0, plan->picture.bottom - 1)};
    const double share = vec_distance(within, sight->eye) / sight->range;
    return region_holds(plan, plan->sight, within) ? draw_sight_strength((float)(share * share))
                                                   : 0;
}
