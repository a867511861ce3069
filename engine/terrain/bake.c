#include "engine/terrain/bake_internal.h"

#include <assert.h>

// The cliff at the edge of the land ends this far from the last cell's centre.
#define LAND_REACH (0.76 + WANDER)

typedef enum Extent {
    EXTENT_MESH_PIXELS,
    EXTENT_HEIGHT_PIXELS,
    EXTENT_HEIGHT_SAMPLES,
    EXTENT_BLURRED_ACROSS,
    EXTENT_SMOOTH_SAMPLES,
    EXTENT_LIGHT_SAMPLES,
    EXTENT_SQUARE_PIXELS,
} Extent;

// Each is cut into as many slices as make them all cost about the same.
static const struct {
    BakePass *run;
    Extent extent;
    int slices;
} PASSES[] = {
    {pass_mesh, EXTENT_MESH_PIXELS, 4},         {pass_stamps, EXTENT_HEIGHT_PIXELS, 20},
    {pass_height, EXTENT_HEIGHT_SAMPLES, 8},    {pass_blur_across, EXTENT_BLURRED_ACROSS, 1},
    {pass_blur_down, EXTENT_SMOOTH_SAMPLES, 1}, {pass_light, EXTENT_LIGHT_SAMPLES, 1},
    {pass_shade, EXTENT_LIGHT_SAMPLES, 2},      {pass_floors, EXTENT_SQUARE_PIXELS, 3},
    {pass_surface, EXTENT_SQUARE_PIXELS, 14},
};

Bake *bake_open(Arena *arena, const Materials *materials) {
    Bake *bake = ARENA_NEW(arena, Bake, 1);
    bake->materials = materials;
    return bake;
}

void bake_close(Bake *bake) {
    arena_free(&bake->arena);
    *bake = (Bake){.materials = bake->materials};
}

static void choose_margins(Bake *bake) {
    const double samples_per_hex = bake->scale / 2.0;
    Margins *margins = &bake->margins;
    bake->smooth_radius = bake->scale / 48;
    bake->around_radius = (int)(SHADOW_BODY * sqrt(0.5) * samples_per_hex) + 1;
    margins->light = (int)(samples_per_hex / LIGHT_TEXELS_PER_HEX) + 1;
    margins->smooth = margins->light + bake->around_radius;
    margins->height = margins->smooth + bake->around_radius;
    margins->mesh = margins->height + (int)(WANDER * samples_per_hex) + 1;
}

static Blend blend_new(Arena *arena, int size, int margin) {
    Blend blend = {0};
    float **rows[] = {&blend.strongest, &blend.weight, &blend.red,    &blend.green,
                      &blend.blue,      &blend.height, &blend.unpaved};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        *rows[i] = ARENA_NEW(arena, float, size + 2 * margin) + margin;
    }
    return blend;
}

static void fit_working_memory(Bake *bake, int scale, int size) {
    bake_close(bake);
    bake->scale = scale;
    bake->size = size;
    choose_margins(bake);
    const ptrdiff_t margin = bake->margins.mesh;
    const int side = size / 2 + 2 * bake->margins.mesh;
    for (int id = 0; id < PLANE_COUNT; id++) {
        float *samples = ARENA_NEW(&bake->arena, float, side *side);
        bake->planes[id] = (Plane){samples + margin * (side + 1), side};
    }
    bake->shapes_stride = 2 * side;
    bake->shapes = ARENA_NEW(&bake->arena, Shape, 4 * side * side) + 2 * margin * (2 * side + 1);
    for (int layer = 0; layer < STAMP_LAYER_COUNT; layer++) {
        bake->layers[layer] = image_new(&bake->arena, size, size);
        bake->blends[layer] = blend_new(&bake->arena, size, 2 * bake->margins.mesh);
    }
    bake->floors = image_new(&bake->arena, size, size);
    bake->unfloored = ARENA_NEW(&bake->arena, uint8_t, size * size);
    bake->floor_mask = mask_new(&bake->arena, size, size);
    // A cell has at most two stamps of its own and three between it and its neighbours.
    const int most_stamps = 5 * cells_count(bake_input_cells((Square){0, 0, size / scale + 1}));
    ARRAY_RESERVE(&bake->arena, &bake->stamps, most_stamps);
    bake->strengths = ARENA_NEW(&bake->arena, float, most_stamps * 2 * (scale + 1));
}

static void fit_result(Baked *result, int scale, int hexes) {
    arena_free(&result->arena);
    const int size = scale * hexes;
    const int texels = hexes * LIGHT_TEXELS_PER_HEX + 2;
    *result = (Baked){.scale = scale};
    result->diffuse = image_new(&result->arena, size, size);
    result->height = ARENA_NEW(&result->arena, uint8_t, size * size);
    result->light = ARENA_NEW(&result->arena, uint8_t, texels * texels);
    const int cells = cells_count(cells_in((Vec){0, 0}, (Vec){hexes + 1, hexes + 2}));
    for (int layer = 0; layer < PLANT_LAYER_COUNT; layer++) {
        ARRAY_RESERVE(&result->arena, &result->batches[layer], cells * MOST_PLANTS);
    }
}

static Rect area_of_land(const Bake *bake) {
    const BakeInput *input = &bake->input;
    if (input->land_min.x > input->land_max.x) {
        return (Rect){0};
    }
    const Rect samples = bake_area_near(bake, (Rect){0, 0, bake->size / 2, bake->size / 2}, 2,
                                        (Vec[]){input->land_min, input->land_max}, 2, LAND_REACH);
    return (Rect){2 * samples.left, 2 * samples.top, 2 * samples.right, 2 * samples.bottom};
}

void bake_begin(Bake *bake, Square square, int scale, const TerrainSource *land, const Mesh *mesh,
                Baked *result) {
    assert(scale > 0 && scale % SCALE_STEP == 0);
    const int size = square.side * scale;
    if (bake->scale != scale || bake->size != size) {
        fit_working_memory(bake, scale, size);
    }
    if (result->scale != scale || result->diffuse.width != size) {
        fit_result(result, scale, square.side);
    }
    bake_input_fill(&bake->arena, &bake->input, square, land, mesh);
    bake->result = result;
    bake->left = square.left * scale;
    bake->top = square.top * scale;
    bake->land = area_of_land(bake);
    bake->pass = bake->slice = 0;
    result->is_solid = rect_area(bake->land) == size * size;
    result->water = (Rect){size, size, 0, 0};
}

static Rect area_of(const Bake *bake, Extent extent) {
    const Margins *margins = &bake->margins;
    const Rect pixels = bake->land;
    const Rect samples = {pixels.left / 2, pixels.top / 2, pixels.right / 2, pixels.bottom / 2};
    const Rect smooth = rect_grow(samples, margins->smooth);
    switch (extent) {
    case EXTENT_MESH_PIXELS:
        return rect_grow(pixels, 2 * margins->mesh);
    case EXTENT_HEIGHT_PIXELS:
        return rect_grow(pixels, 2 * margins->height);
    case EXTENT_HEIGHT_SAMPLES:
        return rect_grow(samples, margins->height);
    case EXTENT_BLURRED_ACROSS:
        return (Rect){smooth.left, samples.top - margins->height, smooth.right,
                      samples.bottom + margins->height};
    case EXTENT_SMOOTH_SAMPLES:
        return smooth;
    case EXTENT_LIGHT_SAMPLES:
        return rect_grow(samples, margins->light);
    case EXTENT_SQUARE_PIXELS:
        break;
    }
    return pixels;
}

bool bake_slice(Bake *bake) {
    if (bake->pass == 0 && bake->slice == 0) {
        bake_store_backdrop(bake);
        if (rect_is_empty(bake->land)) {
            return false;
        }
        stamps_lay(bake);
    }
    if (bake->pass == COUNT_OF(PASSES)) {
        bake_store_light_and_plants(bake);
        return false;
    }
    const Rect whole = area_of(bake, PASSES[bake->pass].extent);
    // A small bake is not worth cutting so fine.
    const int slices = int_min(PASSES[bake->pass].slices, bake->size / 32 + 1);
    const int rows = whole.bottom - whole.top;
    PASSES[bake->pass].run(bake,
                           (Rect){whole.left, whole.top + rows * bake->slice / slices, whole.right,
                                  whole.top + rows * (bake->slice + 1) / slices});
    if (++bake->slice == slices) {
        bake->slice = 0;
        bake->pass++;
    }
    return true;
}

Rect bake_area_near(const Bake *bake, Rect area, int pixels, const Vec *points, int count,
                    double reach) {
    Vec scaled[3] = {{0, 0}};
    assert(count <= COUNT_OF(scaled));
    for (int i = 0; i < count; i++) {
        const Vec pixel = vec_sub(vec_scale(points[i], bake->scale), (Vec){bake->left, bake->top});
        scaled[i] = vec_scale(pixel, 1.0 / pixels);
    }
    return rect_intersect(area, rect_around(scaled, count, reach * bake->scale / pixels + 1));
}

static Cell cell_at(const Bake *bake, int x, int y, int pixels) {
    return hex_at(vec_to_point(bake_point(bake, x * pixels, y * pixels)));
}

// A cell is convex, so its end can be found by bisection.
CellRun bake_cell_run(const Bake *bake, Run run, int y, int pixels) {
    const Cell cell = cell_at(bake, run.first, y, pixels);
    for (int inside = run.first; run.end - inside > 1;) {
        const int middle = inside + (run.end - inside) / 2;
        if (cell_equal(cell_at(bake, middle, y, pixels), cell)) {
            inside = middle;
        } else {
            run.end = middle;
        }
    }
    return (CellRun){cell, run};
}
