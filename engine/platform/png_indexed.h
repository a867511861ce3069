// Writes a PNG that has a palette, which stb cannot.
#pragma once

#include "engine/raster/image.h"
#include "engine/text/text.h"

enum { MOST_PALETTE_COLOURS = 256 };

typedef struct IndexedImage {
    int width, height;
    uint8_t *indexes; // row by row
    Pixel palette[MOST_PALETTE_COLOURS];
    int colours;
} IndexedImage;

// The bytes of the file.
Text picture_encode_indexed(Arena *arena, const IndexedImage *image);
