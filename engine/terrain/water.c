#include "engine/terrain/water.h"

// Two copies of the sheet drift over each other, in hexes a second, and glint where both are high.
static const Vec DRIFTS[] = {{0.07, 0.3}, {-0.2, 0.11}};
enum { GLINT_FROM = 316, GLINT_GAIN = 2, BRIGHTEST_GLINT = 150 };

// Foam comes and goes between two depths, in the units of the kept height.
#define SHALLOWEST_FOAM 5.0
#define DEEPEST_FOAM 17.0
#define LAP_SECONDS 3.4
enum { FOAM_WIDTH = 7, FOAM_GAIN = 15 };

Ripples ripples_new(Arena *arena, const Materials *materials, int scale, Colour glint) {
    const int side = SHEET_HEXES * scale;
    const Image *sheet = texture_level(&materials->sheets[SHEET_RIPPLES], side);
    const Ripples ripples = {pixel_of(glint), side, ARENA_NEW(arena, uint8_t, 2 * side * side)};
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < 2 * side; x++) {
            const Vec uv = vec_scale((Vec){x % side, y}, 1.0 / side);
            ripples.values[2 * side * y + x] = (uint8_t)(image_sample_tiled(sheet, uv) >> 8);
        }
    }
    return ripples;
}

VECTOR_LOOP static void ripple_run(Pixel *restrict pixels, const uint8_t *restrict heights,
                                   const uint8_t *restrict first, const uint8_t *restrict second,
                                   int count, int foam_height, Pixel light) {
    for (int i = 0; i < count; i++) {
        const int swell = first[i] + second[i];
        const int glint = int_clamp((swell - GLINT_FROM) * GLINT_GAIN, 0, BRIGHTEST_GLINT);
        const int off_line = heights[i] - foam_height + (swell - 256) / 16;
        const int foam = (FOAM_WIDTH - int_max(off_line, -off_line)) * FOAM_GAIN;
        const int share = pixels[i] >> 24 & GROUND_DRY ? 0 : int_max(glint, foam) + swell / 24;
        pixels[i] = pixel_with_alpha(pixel_mix(pixels[i], light, (unsigned)share), pixels[i] >> 24);
    }
}

static const uint8_t *drifted(const Ripples *ripples, int copy, int x, int y, double seconds) {
    const double sheets = seconds / SHEET_HEXES;
    const int across = real_floor(fmod(DRIFTS[copy].x * sheets, 1) * ripples->side);
    const int down = real_floor(fmod(DRIFTS[copy].y * sheets + 0.4 * copy, 1) * ripples->side);
    return ripples->values + (ptrdiff_t)2 * ripples->side * int_wrap(y - down, ripples->side) +
           int_wrap(x - across, ripples->side);
}

void water_paint(const Ripples *ripples, const ChunkList *chunks, Viewport view,
                 const Image *picture, double seconds) {
    const double lap = 0.5 + 0.5 * sin(seconds / LAP_SECONDS * 2 * PI);
    const int foam_height = WATERLINE - (int)real_mix(SHALLOWEST_FOAM, DEEPEST_FOAM, lap);
    for (int i = 0; i < chunks->count; i++) {
        const Baked *baked = &chunks->items[i]->baked;
        const Rect place = viewport_place(view, chunks->items[i]->square);
        const Rect area =
            rect_intersect(rect_shift(baked->water, place.left, place.top), image_bounds(picture));
        for (int y = area.top; y < area.bottom && baked->scale == view.scale; y++) {
            for (int x = area.left; x < area.right; x += ripples->side) {
                const int world_x = x + view.pixels.left;
                const int world_y = y + view.pixels.top;
                ripple_run(image_row(picture, y) + x,
                           &baked->height[(y - place.top) * baked->diffuse.width + x - place.left],
                           drifted(ripples, 0, world_x, world_y, seconds),
                           drifted(ripples, 1, world_x, world_y, seconds),
                           int_min(area.right - x, ripples->side), foam_height, ripples->glint);
            }
        }
    }
}
