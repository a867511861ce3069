// What a bake keeps besides its ground: a small light map, and the plants that the square owns.
#include "engine/terrain/bake_internal.h"

#include <string.h>

// Scenery grows only where the kept height, from 0 to 1, lies in this band.
#define LOWEST_GROWTH 0.495
#define HIGHEST_GROWTH 0.75

// And no nearer than this to a plot.
#define SCENERY_CLEARANCE 0.14

// Light is kept flatter than it is, since a plant's tint exaggerates it.
#define KEPT_CONTRAST 0.22F

static int light_side(const Bake *bake) {
    return bake->input.square.side * LIGHT_TEXELS_PER_HEX + 2;
}

static void keep_light(const Bake *bake) {
    const int side = light_side(bake);
    const Rect lit = rect_grow(bake->land, 2 * bake->margins.light);
    for (int i = 0; i < side * side; i++) {
        // The sample nearest to the texel's middle. The ring is texel -1.
        const int x = int_floor_div((2 * (i % side) - 1) * bake->scale, 4 * LIGHT_TEXELS_PER_HEX);
        const int y = int_floor_div((2 * (i / side) - 1) * bake->scale, 4 * LIGHT_TEXELS_PER_HEX);
        if (rect_contains(lit, 2 * x, 2 * y)) {
            const float light = plane_row(bake, PLANE_LIGHT, y)[x];
            bake->result->light[i] =
                (uint8_t)float_clamp(LIGHT_NEUTRAL + (light - 1) * KEPT_CONTRAST * 256, 0, 255);
        }
    }
}

// `foot` is in hexes from the square's top left.
static float tint_at(const Bake *bake, Vec foot) {
    const ptrdiff_t side = light_side(bake);
    const uint8_t *texel = bake->result->light + ((int)(foot.y * LIGHT_TEXELS_PER_HEX) + 1) * side +
                           (int)(foot.x * LIGHT_TEXELS_PER_HEX) + 1;
    const int sum = texel[0] + texel[-1] + texel[1] + texel[-side] + texel[side];
    const float mean = (float)sum / (5 * 2 * LIGHT_NEUTRAL);
    return float_clamp((mean - 0.5F) * 5 + 1, 0.6F, 1.5F);
}

static bool can_grow(const Bake *bake, Vec foot) {
    const int x = (int)(foot.x * bake->scale);
    const int y = (int)(foot.y * bake->scale);
    const double height = bake->result->height[y * bake->size + x] / 255.0;
    const bool paved = image_row(&bake->layers[STAMP_LAYER_GROUND], y)[x] >> 24 < 128;
    const bool bridged = image_row(&bake->layers[STAMP_LAYER_DECK], y)[x] != 0;
    return height >= LOWEST_GROWTH && height <= HIGHEST_GROWTH && !paved && !bridged;
}

// A floor takes the place of tall grass too, as it does in play.
static bool is_built_over(const Bake *bake, const Plant *plant, Vec foot) {
    const int x = (int)(foot.x * bake->scale);
    const int y = (int)(foot.y * bake->scale);
    bool is_covered = rect_contains(bake->land, x, y) && image_row(&bake->floors, y)[x] != 0;
    for (int i = 0; i < bake->input.plots.count && !is_covered; i++) {
        const Plot *plot = &bake->input.plots.items[i];
        is_covered =
            (plot->height > 0 || !plant->is_cover) &&
            plot_distance(plot, plant->position) < (plant->is_cover ? 0 : SCENERY_CLEARANCE);
    }
    return is_covered;
}

static void keep_if_owned(const Bake *bake, Plant plant) {
    const Square square = bake->input.square;
    const Vec at = plant.position;
    if (at.x < square.left || at.x >= square.left + square.side || at.y < square.top ||
        at.y >= square.top + square.side) {
        return;
    }
    // Taking a whole number from a position can round it up to the far edge.
    const double last = square.side - 1e-9;
    const Vec foot = {real_min(at.x - square.left, last), real_min(at.y - square.top, last)};
    if (plant.layer == PLANT_LAYER_UPRIGHT ||
        ((plant.is_cover || can_grow(bake, foot)) && !is_built_over(bake, &plant, foot))) {
        PlantList *batch = &bake->result->batches[plant.layer];
        plant.tint = tint_at(bake, foot);
        batch->items[batch->count++] = plant;
    }
}

static int compare_plants(const void *left, const void *right) {
    return plant_compare(left, right);
}

static void keep_plants(const Bake *bake) {
    const Square square = bake->input.square;
    const CellRange cells =
        cells_in((Vec){square.left - 1, square.top - 0.6},
                 (Vec){square.left + square.side + 0.5, square.top + square.side + 0.6});
    for (int i = 0; i < cells_count(cells); i++) {
        Plant plants[MOST_PLANTS];
        const int count =
            plants_of_cell(&bake->input, bake->materials->climate, cells_at(cells, i), plants);
        for (int j = 0; j < count; j++) {
            keep_if_owned(bake, plants[j]);
        }
    }
    for (int layer = 0; layer < PLANT_LAYER_COUNT; layer++) {
        const PlantList *batch = &bake->result->batches[layer];
        array_sort_in_place(batch->items, batch->count, sizeof(Plant), compare_plants);
    }
}

void bake_store_backdrop(const Bake *bake) {
    Baked *result = bake->result;
    for (int layer = 0; layer < PLANT_LAYER_COUNT; layer++) {
        result->batches[layer].count = 0;
    }
    memset(result->light, LIGHT_NEUTRAL, (size_t)light_side(bake) * (size_t)light_side(bake));
    if (!result->is_solid) {
        image_fill(&result->diffuse, pixel_with_alpha(0, GROUND_LOW_BITS));
        memset(result->height, UINT8_MAX, (size_t)bake->size * (size_t)bake->size);
    }
}

void bake_store_light_and_plants(Bake *bake) {
    keep_light(bake);
    keep_plants(bake);
}
