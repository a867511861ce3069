// How much of each pixel a polygon covers.
//
// It sums the exact area under the outline's edges, so edges are anti-aliased and each pixel is
// covered once. Filling a fan triangle by triangle would blend the seams twice.
#pragma once

#include "engine/paint/image.h"

typedef struct Mask {
    int most_width, most_height;
    Rect bounds; // the part of the picture that `coverage` describes
    uint8_t *coverage;
    float *changes;   // how the coverage changes from each pixel to the next
    bool *has_change; // for each block of changes, so that the long runs between edges are cheap
} Mask;

Mask mask_new(Arena *arena, int most_width, int most_height);

// The polygon is in pixels, may go either way round, and may reach far outside the bounds.
void mask_fill(Mask *mask, Rect bounds, const Vec *points, int count);

// The coverage, from 0 to 255, of a pixel in the bounds and of those after it in its row.
static inline uint8_t *mask_at(const Mask *mask, int x, int y) {
    const Rect bounds = mask->bounds;
    return mask->coverage + (ptrdiff_t)(y - bounds.top) * (bounds.right - bounds.left) +
           (x - bounds.left);
}
