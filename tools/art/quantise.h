// Reduces a picture to a palette, in a way that compresses well.
#pragma once

#include "engine/platform/png_indexed.h"

typedef struct Quantising {
    int most_colours;
    int slack; // a pixel takes a neighbour's colour if that adds no more to its squared error
} Quantising;

// Wholly clear and wholly opaque pixels stay so.
IndexedImage quantise(Arena *arena, const Image *image, Quantising how);
