// How much of each pixel a polygon covers.
//
// It sums the exact area under the outline's edges, so edges are anti-aliased and each pixel is
// covered once. Filling a fan triangle by triangle would blend the seams twice.
#pragma once

#include "engine/raster/image.h"

typedef struct Mask {
    int most_width, most_height;
    Rect bounds; // the part of the picture that `coverage` describes
    uint8_t *coverage;
    int32_t *changes;    // how the coverage changes from each pixel to the next
    uint8_t *has_change; // for each block of changes, so that the long runs between edges are cheap
} Mask;

Mask mask_new(Arena *arena, int most_width, int most_height);

// The polygon is in pixels, may go either way round, and may reach far outside the bounds.
void mask_fill(Mask *mask, Rect bounds, const Vec *points, int count);

// Covers the whole of the largest picture that it was made for.
void mask_fill_all(Mask *mask);

// Pixels of one row, both ends included.
typedef struct Span {
    int first, last;
} Span;

// Narrows a span in the bounds to what the polygon covers of it. Where there is room, it is left a
// whole number of vectors long, since a loop's last few pixels cost as much as all the rest.
Span mask_trim(const Mask *mask, int y, Span span);

// The coverage, from 0 to 255, of a pixel in the bounds and of those after it in its row.
static inline uint8_t *mask_at(const Mask *mask, int x, int y) {
    const Rect bounds = mask->bounds;
    return mask->coverage + (ptrdiff_t)(y - bounds.top) * (bounds.right - bounds.left) +
           (x - bounds.left);
}
