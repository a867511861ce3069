// How much of each pixel a polygon covers.
//
// It sums the exact area under the outline's edges, so edges are anti-aliased and each pixel is
// covered once. Filling a fan triangle by triangle would blend the seams twice.
#pragma once

#include "engine/raster/image.h"

// Rows are filled this many at a time, so that the working memory stays in the processor's cache.
enum { MASK_BAND_ROWS = 70 };

// The pixels of a row that its edges touch.
typedef struct MaskRow {
    int first, end;
    int32_t entering; // the coverage to the left of them
} MaskRow;

typedef struct Mask {
    int most_width, most_height;
    Rect bounds; // the part of the picture that `coverage` describes
    uint8_t *coverage;
    int32_t *changes; // how the coverage changes from each pixel to the next
    MaskRow rows[MASK_BAND_ROWS];
    int32_t
        steps[MASK_BAND_ROWS + 2]; // how what the left edges add changes from each row to the next
} Mask;

Mask mask_new(Arena *arena, int most_width, int most_height);

// The polygon is in pixels, may go either way round, and may reach far outside the bounds.
void mask_fill(Mask *mask, Rect bounds, const Vec *points, int count);

// The same an edge at a time, for bounds of at most MASK_BAND_ROWS rows. Edges that are wholly to
// the right may be left out, and of those wholly to the left only the ends' heights matter.
void mask_begin(Mask *mask, Rect bounds);
void mask_add_edge(Mask *mask, Vec from, Vec to);
void mask_add_left_edge(Mask *mask, double from_y, double to_y);
void mask_end(Mask *mask);

// The coverage, from 0 to 255, of a pixel in the bounds and of those after it in its row.
static inline uint8_t *mask_at(const Mask *mask, int x, int y) {
    const Rect bounds = mask->bounds;
    return mask->coverage + (ptrdiff_t)(y - bounds.top) * (bounds.right - bounds.left) +
           (x - bounds.left);
}
