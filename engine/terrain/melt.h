// How far roofs have melted away, at each point of a coarse grid over the picture.
//
// For each picture the caller says what must show. The roofs melt wholly there, and partly in a
// narrow fringe round it. The grid is fixed to the world, and eases from one picture to the next.
#pragma once

#include "engine/raster/mask.h"
#include "engine/terrain/baker.h"
#include "engine/terrain/roof.h"

// Pixels from one point of the grid to the next.
enum { MELT_STEP = 8 };

// How long a roof takes to come back.
#define CLOSING_SECONDS 0.4

// A zeroed Melt is ready to begin. Its planes have a byte for each point, from 0 to 255.
typedef struct Melt {
    Arena arena;
    Viewport view;
    Rect grid;    // in steps from the centre of cell 0,0
    uint8_t *now; // 255 where no roof is left
    bool is_new;  // it has no last picture to ease from
    uint8_t *seen, *wanted;
    uint8_t *inside, *wedge, *spare; // for the room in hand
    Mask mask;
    ARRAY(Vec) points;
} Melt;

void melt_free(Melt *melt);

// Starts on a picture. The calls below come in their order, and polygons are in its pixels.
void melt_begin(Melt *melt, Viewport view);

// Ground that must show, if it is indoors.
void melt_see(Melt *melt, const Vec *points, int count);

// Melts a room's roof over any of that ground that is well inside its floor, and over the walls
// that this reaches. Both outlines have `count` points. Its courtyards, which are in hexes, are no
// part of its floor. Returns whether there is any.
bool melt_room(Melt *melt, const Vec *floor, const Vec *roof, int count, PolygonList courtyards);

// A part of the picture that must show, indoors or not.
void melt_show(Melt *melt, const Vec *points, int count);

// `seconds` have passed since the last picture. INFINITY goes all the way at once.
void melt_end(Melt *melt, double seconds);

// At a point of the grid, which must be in it.
static inline const uint8_t *melt_row(const Melt *melt, int x, int y) {
    return melt->now + (ptrdiff_t)(y - melt->grid.top) * (melt->grid.right - melt->grid.left) +
           (x - melt->grid.left);
}

// From 0 to 1, near a position in hexes.
double melt_at(const Melt *melt, Vec position);
