// Enlarges a picture by one of a few fixed ratios. Each new pixel is an old one, or lies halfway
// between its neighbours, so it costs little more than a copy.
#pragma once

#include "engine/raster/image.h"

// In order of size: 1, 1.5, 2, 3 and 4 times.
typedef enum Stretch {
    STRETCH_NONE,
    STRETCH_3_2,
    STRETCH_2,
    STRETCH_3,
    STRETCH_4,
    STRETCH_COUNT
} Stretch;

// The length that is stretched to fill this one. Up to a pixel of it is cut off.
int stretch_source_length(Stretch stretch, int length);

// `from` has the source lengths of `to`. `rows` is working memory: two rows as wide as `to`.
void image_stretch(const Image *to, const Image *from, Stretch stretch, const Image *rows);
