#include "engine/raster/mask.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// A covered pixel. The rest of the word is room for a polygon that winds round many times.
enum { WHOLE = 255 << 12 };

// An edge in the last pixel spills into the next, so rows are padded.
static int32_t *changes_in(const Mask *mask, int row) {
    return mask->changes + (ptrdiff_t)row * (mask->most_width + 2);
}

Mask mask_new(Arena *arena, int most_width, int most_height) {
    return (Mask){.most_width = most_width,
                  .most_height = most_height,
                  .coverage = ARENA_NEW(arena, uint8_t, most_width * most_height),
                  .changes = ARENA_NEW(arena, int32_t, (most_width + 2) * MASK_BAND_ROWS)};
}

// Adds a piece of edge that lies in one pixel, `rise` tall and on average `across` it.
static void add_piece(int32_t *change, double across, double rise) {
    const int32_t beyond = (int32_t)(rise * across * WHOLE);
    change[0] += (int32_t)(rise * WHOLE) - beyond;
    change[1] += beyond;
}

// Adds the part of an edge that lies in one row of the band.
static void add_span(Mask *mask, int y, double from_x, double to_x, double rise) {
    const int width = mask->bounds.right - mask->bounds.left;
    MaskRow *row = &mask->rows[y];
    int32_t *changes = changes_in(mask, y);
    double left = real_min(from_x, to_x);
    const double right = real_max(from_x, to_x);
    if (right <= 0 || left >= width) {
        row->entering += right <= 0 ? (int32_t)(rise * WHOLE) : 0;
        return;
    }
    const int first = (int)real_max(left, 0);
    const int last = (int)real_min(right, width);
    row->first = int_min(row->first, first);
    row->end = int_max(row->end, last + 2);
    if (right - left < 1e-9 || (left >= 0 && first == last)) {
        add_piece(changes + first, (real_max(left, 0) + right) / 2 - first, rise);
        return;
    }
    const double rise_per_pixel = rise / (right - left);
    if (left < 0) {
        row->entering += (int32_t)(-left * rise_per_pixel * WHOLE);
        left = 0;
    }
    for (int x = first; left < right && x < width; x++) {
        const double end = real_min(right, x + 1);
        add_piece(changes + x, (left + end) / 2 - x, (end - left) * rise_per_pixel);
        left = end;
    }
}

void mask_begin(Mask *mask, Rect bounds) {
    const int width = bounds.right - bounds.left;
    assert(width <= mask->most_width && bounds.bottom - bounds.top <= MASK_BAND_ROWS);
    mask->bounds = bounds;
    for (int y = 0; y < MASK_BAND_ROWS; y++) {
        mask->rows[y] = (MaskRow){.first = width};
    }
}

void mask_add_edge(Mask *mask, Vec from, Vec to) {
    const Vec origin = {mask->bounds.left, mask->bounds.top};
    const Vec upper = vec_sub(from.y < to.y ? from : to, origin);
    const Vec lower = vec_sub(from.y < to.y ? to : from, origin);
    const double bottom = real_min(lower.y, mask->bounds.bottom - mask->bounds.top);
    const double slope = upper.y < lower.y ? (lower.x - upper.x) / (lower.y - upper.y) : 0;
    for (double y = real_max(upper.y, 0); y < bottom;) {
        const double next = real_min((int)y + 1, bottom);
        add_span(mask, (int)y, upper.x + (y - upper.y) * slope, upper.x + (next - upper.y) * slope,
                 from.y < to.y ? next - y : y - next);
        y = next;
    }
}

// Adds an edge on the left that runs from a height to the bottom, or with -1 takes one away.
static void add_below(Mask *mask, double y, int sign) {
    const int height = mask->bounds.bottom - mask->bounds.top;
    const double from = real_clamp(y - mask->bounds.top, 0, height);
    const int row = (int)from;
    const int32_t above = (int32_t)((from - row) * WHOLE);
    mask->steps[row] += sign * (WHOLE - above);
    mask->steps[row + 1] += sign * above;
}

void mask_add_left_edge(Mask *mask, double from_y, double to_y) {
    add_below(mask, from_y, 1);
    add_below(mask, to_y, -1);
}

static uint8_t coverage_of(int32_t sum) {
    return (uint8_t)int_min((abs(sum) + (1 << 11)) >> 12, 255);
}

// Turns a row of changes into coverage, and clears them for the next band.
static void sum_row(const Mask *mask, int y, int32_t sum) {
    const int width = mask->bounds.right - mask->bounds.left;
    const MaskRow row = mask->rows[y];
    int32_t *changes = changes_in(mask, y);
    uint8_t *coverage = mask->coverage + (ptrdiff_t)y * width;
    memset(coverage, coverage_of(sum), (size_t)row.first);
    if (row.first < row.end) {
        const int end = int_min(row.end, width);
        for (int x = row.first; x < end; x++) {
            sum += changes[x];
            changes[x] = 0;
            coverage[x] = coverage_of(sum);
        }
        changes[width] = changes[width + 1] = 0;
        memset(coverage + end, coverage_of(sum), (size_t)(width - end));
    }
}

void mask_end(Mask *mask) {
    int32_t from_left = 0;
    for (int y = 0; y < mask->bounds.bottom - mask->bounds.top; y++) {
        from_left += mask->steps[y];
        sum_row(mask, y, from_left + mask->rows[y].entering);
    }
    memset(mask->steps, 0, sizeof mask->steps);
}

void mask_fill(Mask *mask, Rect bounds, const Vec *points, int count) {
    mask->bounds = rect_is_empty(bounds) ? (Rect){0} : bounds;
    assert(mask->bounds.bottom - mask->bounds.top <= mask->most_height);
    for (int top = mask->bounds.top; top < mask->bounds.bottom; top += MASK_BAND_ROWS) {
        Mask band = *mask;
        band.coverage = mask_at(mask, bounds.left, top);
        mask_begin(&band, (Rect){bounds.left, top, bounds.right,
                                 int_min(top + MASK_BAND_ROWS, bounds.bottom)});
        for (int i = 0; i < count; i++) {
            mask_add_edge(&band, points[i], points[i + 1 < count ? i + 1 : 0]);
        }
        mask_end(&band);
    }
}
