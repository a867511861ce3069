// The two ends of a picture's range of colour.
#pragma once

#include "engine/raster/image.h"

typedef struct Palette {
    Colour dark, light;
} Palette;

static inline Colour palette_at(Palette palette, double share) {
    return colour_mix(palette.dark, palette.light, real_clamp(share, 0, 1));
}
