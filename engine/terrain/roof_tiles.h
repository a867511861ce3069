// Keeps the roofs round the camera painted, as square sprites that are fixed to the world.
//
// Memory follows the size of the picture, however many and however large the roofs are.
#pragma once

#include "engine/raster/sprite.h"
#include "engine/terrain/melt.h"
#include "engine/terrain/roof_paint.h"

typedef struct RoofTiles RoofTiles;

// It lives in `arena`, and must be emptied before that is freed. It refers to the sheets.
RoofTiles *roof_tiles_new(Arena *arena, const Texture *sheets);

// For when a building or a picture changes. It may be used again.
void roof_tiles_empty(RoofTiles *tiles);

// Starts on a picture. What it gave for the last may now change.
void roof_tiles_begin(RoofTiles *tiles, Viewport view);

// The tiles that a building may touch within `margin` pixels of the picture. Tile 0,0 starts at
// the centre of cell 0,0.
Rect roof_tiles_of(const RoofTiles *tiles, const Building *building, int margin);

typedef struct RoofSprite {
    const Sprite *sprite; // NULL if nothing shows, or there is no room for more
    uint32_t version;     // changes with its pixels
} RoofSprite;

// One that is in the picture. With `melt` NULL, the roof is whole.
RoofSprite roof_tiles_sprite(RoofTiles *tiles, const Building *building, int x, int y,
                             const Melt *melt);

// Paints a few of those that are about to come into view. Call it after those that are in it.
void roof_tiles_prepare(RoofTiles *tiles, const Building *building);

// From 0 to 1, how far the sprites given for this picture hide one of its pixels.
double roof_tiles_cover(const RoofTiles *tiles, Vec pixel);

// How much memory the sprites take.
size_t roof_tiles_bytes(const RoofTiles *tiles);
