// An image with clear parts, made ready to be drawn many times a frame.
#pragma once

#include "engine/raster/shade.h"

// Pixels are drawn this many at a time. Each row of a sprite's image must be followed by as many
// clear pixels, less one.
enum { SPRITE_GROUP = 8 };

// The part of a row that is not clear.
typedef struct SpriteRun {
    int16_t first, end;
} SpriteRun;

typedef struct Sprite {
    Image image;
    SpriteRun *runs; // for each row
} Sprite;

// Finds the runs, after the image is painted.
void sprite_trim(const Sprite *sprite);

// Draws a sprite over an opaque picture, with its top left at x, y. Alpha is left alone.
void sprite_draw(const Image *to, const Sprite *sprite, int x, int y, Shade shade);

// A byte for each pixel of a sprite: 255 shows it, and 0 hides it.
typedef struct SpriteMask {
    const uint8_t *shown; // NULL shows all
    int stride;
} SpriteMask;

void sprite_draw_masked(const Image *to, const Sprite *sprite, int x, int y, SpriteMask mask,
                        Shade shade);
