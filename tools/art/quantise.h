// Reduces a picture to a palette, in a way that compresses well.
#pragma once

#include "engine/platform/png_indexed.h"

// Wholly clear and wholly opaque pixels stay so.
IndexedImage quantise(Arena *arena, const Image *image, int most_colours);
