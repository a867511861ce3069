#include "engine/paint/mask.h"

#include <assert.h>
#include <string.h>

enum { BLOCK = 16 };

// An edge in the last pixel spills into the next, so rows are padded.
static int blocks_in_row(int width) {
    return (width + 1) / BLOCK + 1;
}

Mask mask_new(Arena *arena, int most_width, int most_height) {
    const int blocks = blocks_in_row(most_width) * most_height;
    return (Mask){.most_width = most_width,
                  .most_height = most_height,
                  .coverage = ARENA_NEW(arena, uint8_t, most_width * most_height),
                  .changes = ARENA_NEW(arena, float, blocks *BLOCK),
                  .has_change = ARENA_NEW(arena, bool, blocks)};
}

// Adds a piece of edge that lies in one pixel, `rise` tall and on average `across` it.
static void add_piece(const Mask *mask, int index, double across, double rise) {
    mask->changes[index] += (float)(rise * (1 - across));
    mask->changes[index + 1] += (float)(rise * across);
    mask->has_change[index / BLOCK] = true;
    mask->has_change[(index + 1) / BLOCK] = true;
}

// Adds the part of an edge that lies in one row.
static void add_span(const Mask *mask, int row, double from_x, double to_x, double rise) {
    const int width = mask->bounds.right - mask->bounds.left;
    const int start = row * blocks_in_row(width) * BLOCK;
    double left = real_min(from_x, to_x);
    const double right = real_max(from_x, to_x);
    if (right - left < 1e-9 || right <= 0) {
        const double x = real_clamp(left, 0, width);
        add_piece(mask, start + (int)x, x - (int)x, rise);
        return;
    }
    const double rise_per_pixel = rise / (right - left);
    if (left < 0) {
        add_piece(mask, start, 0, -left * rise_per_pixel);
        left = 0;
    }
    while (left < right && left < width) {
        const int x = (int)left;
        const double end = real_min(right, x + 1);
        add_piece(mask, start + x, (left + end) / 2 - x, (end - left) * rise_per_pixel);
        left = end;
    }
}

static void add_edge(const Mask *mask, Vec from, Vec to) {
    const Vec upper = from.y < to.y ? from : to;
    const Vec lower = from.y < to.y ? to : from;
    const double bottom = real_min(lower.y, mask->bounds.bottom - mask->bounds.top);
    for (double y = real_max(upper.y, 0); y < bottom;) {
        const double slope = (lower.x - upper.x) / (lower.y - upper.y);
        const double next = real_min((int)y + 1, bottom);
        add_span(mask, (int)y, upper.x + (y - upper.y) * slope, upper.x + (next - upper.y) * slope,
                 from.y < to.y ? next - y : y - next);
        y = next;
    }
}

static uint8_t coverage_of(float sum) {
    return (uint8_t)int_min((int)(fabsf(sum) * 255 + 0.5F), 255);
}

// Turns a row of changes into coverage, and clears them for the next polygon.
static void sum_row(const Mask *mask, int row) {
    const int width = mask->bounds.right - mask->bounds.left;
    const int blocks = blocks_in_row(width);
    bool *has_change = mask->has_change + (ptrdiff_t)row * blocks;
    float *changes = mask->changes + (ptrdiff_t)row * blocks * BLOCK;
    uint8_t *coverage = mask->coverage + (ptrdiff_t)row * width;
    float sum = 0;
    int x = 0;
    for (int block = 0; block < blocks; block++) {
        if (!has_change[block]) {
            continue;
        }
        const int start = int_min(block * BLOCK, width);
        memset(coverage + x, coverage_of(sum), (size_t)(start - x));
        for (x = start; x < int_min(start + BLOCK, width); x++) {
            sum += changes[x];
            coverage[x] = coverage_of(sum);
        }
        memset(changes + (ptrdiff_t)block * BLOCK, 0, BLOCK * sizeof(float));
        has_change[block] = false;
    }
    memset(coverage + x, coverage_of(sum), (size_t)(width - x));
}

void mask_fill(Mask *mask, Rect bounds, const Vec *points, int count) {
    mask->bounds = rect_is_empty(bounds) ? (Rect){0} : bounds;
    assert(mask->bounds.right - mask->bounds.left <= mask->most_width &&
           mask->bounds.bottom - mask->bounds.top <= mask->most_height);
    const Vec origin = {mask->bounds.left, mask->bounds.top};
    for (int i = 0; i < count; i++) {
        add_edge(mask, vec_sub(points[i], origin),
                 vec_sub(points[i + 1 < count ? i + 1 : 0], origin));
    }
    for (int row = 0; row < mask->bounds.bottom - mask->bounds.top; row++) {
        sum_row(mask, row);
    }
}
