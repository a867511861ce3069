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

WaterPhase water_phase(const Ripples *ripples, double seconds) {
    const double lap = 0.5 + 0.5 * sin(seconds / LAP_SECONDS * 2 * PI);
    const double sheets = seconds / SHEET_HEXES;
    WaterPhase phase = {.foam_height =
                            WATERLINE - (int)real_mix(SHALLOWEST_FOAM, DEEPEST_FOAM, lap)};
    for (int i = 0; i < COUNT_OF(DRIFTS); i++) {
        phase.drifts[i].across = real_floor(fmod(DRIFTS[i].x * sheets, 1) * ripples->side);
        phase.drifts[i].down = real_floor(fmod(DRIFTS[i].y * sheets + 0.4 * i, 1) * ripples->side);
    }
    return phase;
}

static inline int16_t larger(int16_t a, int16_t b) {
    return (int16_t)(a > b ? a : b);
}

// Sixteen bits let the compiler do many pixels at a time.
VECTOR_LOOP static void ripple_run(Pixel *restrict pixels, const uint8_t *restrict heights,
                                   const uint8_t *restrict first, const uint8_t *restrict second,
                                   int count, int16_t foam_height, Pixel light) {
    for (int i = 0; i < count; i++) {
        const int16_t swell = (int16_t)(first[i] + second[i]);
        const int16_t bright = larger((int16_t)((swell - GLINT_FROM) * GLINT_GAIN), 0);
        const int16_t glint = (int16_t)(bright < BRIGHTEST_GLINT ? bright : BRIGHTEST_GLINT);
        const int16_t off_line = (int16_t)(heights[i] - foam_height + (int16_t)(swell - 256) / 16);
        const int16_t foam =
            (int16_t)((FOAM_WIDTH - larger(off_line, (int16_t)-off_line)) * FOAM_GAIN);
        const uint16_t wet = (uint16_t)(pixels[i] >> 16) & GROUND_DRY << 8 ? 0 : UINT16_MAX;
        const uint16_t share = (uint16_t)(larger(glint, foam) + (uint16_t)swell / 24) & wet;
        pixels[i] = pixel_with_alpha(pixel_mix(pixels[i], light, share), pixels[i] >> 24);
    }
}

// Paints an area of the picture, no wider than the sheet, from the heights of a chunk at `place`.
static void ripple_area(const Ripples *ripples, WaterPhase phase, const Baked *baked, Rect place,
                        Viewport view, const Image *picture, Rect area) {
    const int side = ripples->side;
    const Rect world = rect_shift(area, view.pixels.left, view.pixels.top);
    int xs[COUNT_OF(DRIFTS)];
    int ys[COUNT_OF(DRIFTS)];
    for (int i = 0; i < COUNT_OF(DRIFTS); i++) {
        xs[i] = int_wrap(world.left - phase.drifts[i].across, side);
        ys[i] = int_wrap(world.top - phase.drifts[i].down, side);
    }
    const int width = area.right - area.left;
    for (int y = area.top; y < area.bottom; y++) {
        const uint8_t *heights =
            &baked->height[(y - place.top) * baked->diffuse.width + area.left - place.left];
        const uint8_t *sheets[COUNT_OF(DRIFTS)];
        for (int i = 0; i < COUNT_OF(DRIFTS); i++) {
            sheets[i] = &ripples->values[2 * side * ys[i] + xs[i]];
            prefetch_bytes(
                &ripples->values[2 * side * int_min(ys[i] + PREFETCH_ROWS, side - 1) + xs[i]],
                width);
            ys[i] = ys[i] + 1 < side ? ys[i] + 1 : 0;
        }
        prefetch_bytes(heights + (ptrdiff_t)int_min(PREFETCH_ROWS, area.bottom - 1 - y) *
                                     baked->diffuse.width,
                       width);
        ripple_run(image_row(picture, y) + area.left, heights, sheets[0], sheets[1], width,
                   (int16_t)phase.foam_height, ripples->glint);
    }
}

void water_paint(const Ripples *ripples, WaterPhase phase, const ChunkList *chunks, Viewport view,
                 const Image *picture) {
    for (int i = 0; i < chunks->count; i++) {
        const Baked *baked = &chunks->items[i]->baked;
        const Rect place = viewport_place(view, chunks->items[i]->square);
        // Whole rows of the chunk, since a loop's last few pixels cost as much as all the rest.
        const Rect rows = {place.left, place.top + baked->water.top, place.right,
                           place.top + baked->water.bottom};
        const Rect area = rect_intersect(rows, image_bounds(picture));
        if (baked->scale != view.scale || rect_is_empty(area)) {
            continue;
        }
        for (int x = area.left; x < area.right; x += ripples->side) {
            ripple_area(ripples, phase, baked, place, view, picture,
                        (Rect){x, area.top, int_min(x + ripples->side, area.right), area.bottom});
        }
    }
}
