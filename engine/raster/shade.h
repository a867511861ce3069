// How things look out of sight: they lose half their saturation, and turn dark and blue.
#pragma once

#include "engine/raster/image.h"

// In 256ths.
enum { NIGHT_RED = 84, NIGHT_GREEN = 98, NIGHT_BLUE = 150 };

// How a thing is lit as it is drawn.
typedef struct Shade {
    double exposure; // from 0, out of sight, to 1
    double opacity;
    Colour tint; // 255 leaves a channel as it is; at most 510
} Shade;

#define SHADE_PLAIN ((Shade){1, 1, {255, 255, 255}})

// Darkens a row of pixels by how far each is out of sight; an exposure of 255 changes nothing.
// Where the top five bits of alpha say that a pixel is clear, it is spared. Alpha is left alone.
// `gloom` tints the darkness, by at most 430.
void pixels_darken(Pixel *pixels, const uint8_t *exposures, int count, Colour gloom);

// The same tint, for something that is drawn afterward.
Shade shade_in_gloom(Shade shade, Colour gloom);

// A shade as sums: each channel becomes `own` times itself plus `grey` times the colour's grey.
typedef struct ShadeFactors {
    Colour own, grey;
} ShadeFactors;

ShadeFactors shade_factors(Shade shade);

// It leaves out the opacity.
Colour colour_shade(Colour colour, Shade shade);

// Drains a picture's colour toward old paper, by a share from 0 to 1.
void image_fade_to_sepia(const Image *image, double share);
