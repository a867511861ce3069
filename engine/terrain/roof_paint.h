// Paints a small square of a building's roofs, lit by the moon.
#pragma once

#include "engine/raster/mask.h"
#include "engine/terrain/baker.h"
#include "engine/terrain/roof.h"

// In pixels, the largest square.
enum { ROOF_TILE = 64, ROOF_TILE_PIXELS = ROOF_TILE * ROOF_TILE };

// What shows as the cover melts, in rows of ROOF_TILE.
typedef struct RoofFrame {
    Pixel rafters[ROOF_TILE_PIXELS];
    uint8_t order[ROOF_TILE_PIXELS]; // as ROOF_MELT has it
} RoofFrame;

typedef struct RoofPainter RoofPainter;

// Working memory, which lives in `arena`. It refers to the ROOF_SHEET_COUNT sheets.
RoofPainter *roof_painter_new(Arena *arena, const Texture *sheets);

// As in play, where what is high up is drawn that far to the north. It fills `cover`, which is the
// view's size, and the frame.
void roof_paint(RoofPainter *painter, const Building *building, Viewport view, const Image *cover,
                RoofFrame *frame);

// As much of a building as lies within the eaves of one of its roofs, from straight above, for a
// model. The picture may be of any size.
void roof_paint_plan(RoofPainter *painter, const Building *building, const Roof *roof,
                     Viewport view, const Image *picture);
