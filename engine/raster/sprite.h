// An image with clear parts, made ready to be drawn many times a frame.
#pragma once

#include "engine/raster/shade.h"

// Pixels are drawn this many at a time. Each row of a sprite's image must be followed by as many
// clear pixels, less one.
enum { SPRITE_GROUP = 8 };

// The part of a row that is not clear, and the longest part of that which is opaque.
typedef struct SpriteRun {
    int16_t first, end;
    int16_t opaque_first, opaque_end;
} SpriteRun;

typedef struct Sprite {
    Image image;
    SpriteRun *runs; // for each row
} Sprite;

// Finds the runs, after the image is painted.
void sprite_trim(const Sprite *sprite);

// Whether it surely hides all that is under a part of it.
bool sprite_is_opaque(const Sprite *sprite, Rect part);

// Draws a sprite over an opaque picture, with its top left at x, y. Alpha is left alone.
void sprite_draw(const Image *to, const Sprite *sprite, int x, int y, Shade shade);

// A byte for each pixel of a sprite: 255 shows it, and 0 hides it.
typedef struct SpriteMask {
    const uint8_t *shown; // NULL shows all
    int stride;
} SpriteMask;

// A Shade in whole numbers: 128ths, but for the opacity's 256ths.
typedef struct SpriteShade {
    uint16_t own[3], grey[3];
    uint16_t opacity;
} SpriteShade;

SpriteShade sprite_shade(Shade shade);

typedef struct ShadedSprite {
    const Sprite *sprite;
    SpriteMask mask;
    SpriteShade shade;
} ShadedSprite;

// Padded rows are quicker to draw on. The SPRITE_GROUP pixels after each may be read and written
// back as they were, so they must exist and be no other thread's.
typedef enum RowEnds { ROWS_EXACT, ROWS_PADDED } RowEnds;

// As sprite_draw, for a sprite that is drawn a piece at a time or through a mask.
void sprite_draw_shaded(const Image *to, const ShadedSprite *sprite, int x, int y, RowEnds ends);
