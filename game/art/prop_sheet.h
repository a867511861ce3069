// The layout of a picture in assets/props: a row of cells, with a view of the prop in each.
//
// The first view faces north and the rest go clockwise. A kind that repeats itself as it turns has
// only the first 8, 4 or 1. A flat kind has one, which faces south and is just its footprint.
#pragma once

#include "engine/raster/image.h"
#include "game/level/props.h"

// In hexes from a prop's place.
typedef struct PropArea {
    Vec corner, size;
} PropArea;

PropArea prop_sheet_cell(const PropKind *kind);

// How many views a picture of this shape holds, or 0 if it is a plain picture and no row of cells.
int prop_sheet_views(const PropKind *kind, const Image *picture);

// In radians clockwise from facing south.
static inline double prop_sheet_turn(int facing) {
    return 2 * PI * (facing - PROP_FACING_SOUTH) / PROP_FACINGS;
}
