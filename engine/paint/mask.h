// How much of each pixel a polygon covers.
//
// It sums the exact area under the outline's edges, so edges are anti-aliased and each pixel is
// covered once. Filling a fan triangle by triangle would blend the seams twice.
#pragma once

#include "engine/paint/image.h"

typedef struct Mask {
    Rect limits; // the picture that it was made for
    Rect bounds; // the part of that picture that `coverage` describes; the rest is uncovered
    uint8_t *coverage;
    float *changes;   // how the coverage changes from each pixel to the next
    bool *has_change; // for each block of changes, so that the long runs between edges are cheap
} Mask;

Mask mask_new(Arena *arena, int width, int height);

// The polygon is in pixels, may go either way round, and may reach far outside the picture.
// The bounds take in `margin` more pixels round it.
void mask_fill(Mask *mask, const Vec *points, int count, int margin);

// The coverage of a row of the picture, from 0 to 255, starting at the left of the bounds.
static inline uint8_t *mask_row(const Mask *mask, int y) {
    return mask->coverage +
           (ptrdiff_t)(y - mask->bounds.top) * (mask->bounds.right - mask->bounds.left);
}

static inline uint8_t mask_at(const Mask *mask, int x, int y) {
    const Rect bounds = mask->bounds;
    const bool inside =
        x >= bounds.left && x < bounds.right && y >= bounds.top && y < bounds.bottom;
    return inside ? mask_row(mask, y)[x - bounds.left] : 0;
}
