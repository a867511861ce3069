#include "engine/raster/mask.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// Rows are filled a band at a time, so that the working memory stays in the processor's cache.
enum { BAND_ROWS = 16, BLOCK = 4 };

// A covered pixel. The rest of the word is room for a polygon that winds round many times.
enum { WHOLE = 255 << 12 };

// Bytes are tested this many at a time.
enum { WORD = sizeof(uint64_t) };

// An edge in the last pixel spills into the next, so rows are padded.
static int blocks_in_row(int width) {
    return ((width + 1) / (BLOCK * WORD) + 1) * WORD;
}

Mask mask_new(Arena *arena, int most_width, int most_height) {
    const int blocks = blocks_in_row(most_width) * BAND_ROWS;
    return (Mask){.most_width = most_width,
                  .most_height = most_height,
                  .coverage = ARENA_NEW(arena, uint8_t, most_width * most_height),
                  .changes = ARENA_NEW(arena, int32_t, blocks * BLOCK),
                  .has_change = ARENA_NEW(arena, uint8_t, blocks)};
}

// Adds a piece of edge that lies in one pixel, `rise` tall and on average `across` it.
static void add_piece(const Mask *mask, int index, double across, double rise) {
    const int32_t beyond = (int32_t)(rise * across * WHOLE);
    mask->changes[index] += (int32_t)(rise * WHOLE) - beyond;
    mask->changes[index + 1] += beyond;
    mask->has_change[index / BLOCK] = true;
    mask->has_change[(index + 1) / BLOCK] = true;
}

// Adds the part of an edge that lies in one row.
static void add_span(const Mask *mask, int row, double from_x, double to_x, double rise) {
    const int width = mask->bounds.right - mask->bounds.left;
    const int start = row % BAND_ROWS * blocks_in_row(width) * BLOCK;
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

// Adds the part of an edge that lies between two rows.
static void add_edge(const Mask *mask, Vec from, Vec to, int top, int end) {
    const Vec upper = from.y < to.y ? from : to;
    const Vec lower = from.y < to.y ? to : from;
    const double bottom = real_min(lower.y, end);
    for (double y = real_max(upper.y, top); y < bottom;) {
        const double slope = (lower.x - upper.x) / (lower.y - upper.y);
        const double next = real_min((int)y + 1, bottom);
        add_span(mask, (int)y, upper.x + (y - upper.y) * slope, upper.x + (next - upper.y) * slope,
                 from.y < to.y ? next - y : y - next);
        y = next;
    }
}

static uint8_t coverage_of(int32_t sum) {
    return (uint8_t)int_min((abs(sum) + (1 << 11)) >> 12, 255);
}

static bool is_clear(const uint8_t *bytes) {
    static const uint8_t CLEAR[WORD] = {0};
    return memcmp(bytes, CLEAR, WORD) == 0;
}

// The first block from this one that has a change, or else `blocks`.
static int next_changed(const uint8_t *has_change, int block, int blocks) {
    while (block + WORD <= blocks && is_clear(has_change + block)) {
        block += WORD;
    }
    while (block < blocks && !has_change[block]) {
        block++;
    }
    return block;
}

// Turns a row of changes into coverage, and clears them for the next band.
static void sum_row(const Mask *mask, int row) {
    const int width = mask->bounds.right - mask->bounds.left;
    const int blocks = blocks_in_row(width);
    uint8_t *has_change = mask->has_change + (ptrdiff_t)(row % BAND_ROWS) * blocks;
    int32_t *changes = mask->changes + (ptrdiff_t)(row % BAND_ROWS) * blocks * BLOCK;
    uint8_t *coverage = mask->coverage + (ptrdiff_t)row * width;
    int32_t sum = 0;
    int x = 0;
    for (int block = 0; (block = next_changed(has_change, block, blocks)) < blocks;) {
        const int start = int_min(block * BLOCK, width);
        if (start > x) {
            memset(coverage + x, coverage_of(sum), (size_t)(start - x));
        }
        for (x = start; x < int_min(start + BLOCK, width); x++) {
            sum += changes[x];
            coverage[x] = coverage_of(sum);
        }
        memset(changes + (ptrdiff_t)block * BLOCK, 0, BLOCK * sizeof(int32_t));
        has_change[block] = false;
    }
    memset(coverage + x, coverage_of(sum), (size_t)(width - x));
}

void mask_fill(Mask *mask, Rect bounds, const Vec *points, int count) {
    mask->bounds = rect_is_empty(bounds) ? (Rect){0} : bounds;
    const int height = mask->bounds.bottom - mask->bounds.top;
    assert(mask->bounds.right - mask->bounds.left <= mask->most_width &&
           height <= mask->most_height);
    const Vec origin = {mask->bounds.left, mask->bounds.top};
    for (int top = 0; top < height; top += BAND_ROWS) {
        const int end = int_min(top + BAND_ROWS, height);
        for (int i = 0; i < count; i++) {
            add_edge(mask, vec_sub(points[i], origin),
                     vec_sub(points[i + 1 < count ? i + 1 : 0], origin), top, end);
        }
        for (int row = top; row < end; row++) {
            sum_row(mask, row);
        }
    }
}

void mask_fill_all(Mask *mask) {
    mask->bounds = (Rect){0, 0, mask->most_width, mask->most_height};
    memset(mask->coverage, UINT8_MAX, (size_t)mask->most_width * (size_t)mask->most_height);
}

Span mask_trim(const Mask *mask, int y, Span span) {
    enum { VECTOR = 32 };
    const uint8_t *row = mask_at(mask, span.first, y);
    const int room = span.last + 1 - span.first;
    int first = 0;
    int end = room;
    while (end - first >= WORD && is_clear(row + first)) {
        first += WORD;
    }
    while (end - first >= WORD && is_clear(row + end - WORD)) {
        end -= WORD;
    }
    const int length = int_min((end - first + VECTOR - 1) / VECTOR * VECTOR, room);
    first = span.first + int_min(first, room - length);
    return (Span){first, first + length - 1};
}
