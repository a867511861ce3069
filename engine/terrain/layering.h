// Lays one pixel over another.
#pragma once

#include "engine/raster/image.h"

// Over an opaque pixel the result is exactly opaque.
static inline Pixel pixel_over(Pixel top, Pixel bottom) {
    const unsigned alpha = top >> 24;
    if (alpha == 0 || alpha == 255) {
        return alpha ? top : bottom;
    }
    const Colour sum = colour_add(colour_of(top), colour_of(bottom), 1 - (float)alpha / 255);
    return pixel_with_alpha(pixel_of(sum), alpha + (bottom >> 24) * (255 - alpha) / 255);
}
