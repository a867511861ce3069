#include "engine/raster/shade.h"

#include <string.h>

static const Colour NIGHT = {NIGHT_RED, NIGHT_GREEN, NIGHT_BLUE};

// `lit` runs from 0 to 256. Sixteen bits let the compiler do many pixels at a time.
static inline uint16_t darken(uint16_t value, uint16_t grey, uint16_t night, uint16_t lit) {
    const uint16_t dark = (uint16_t)(((uint16_t)(value + grey) >> 1) * night) >> 8;
    return (uint16_t)(value * lit + dark * (256 - lit)) >> 8;
}

static inline Pixel darkened(Pixel pixel, uint16_t lit, Pixel night) {
    const uint16_t high = (uint16_t)(pixel >> 16);
    const uint16_t r = high & 0xFF;
    const uint16_t g = (uint16_t)pixel >> 8;
    const uint16_t b = (uint16_t)pixel & 0xFF;
    const uint16_t grey = (uint16_t)(r + 2 * g + b) >> 2;
    return (Pixel)(uint16_t)((high & 0xFF00) | darken(r, grey, (uint8_t)(night >> 16), lit)) << 16 |
           (uint16_t)(darken(g, grey, (uint8_t)(night >> 8), lit) << 8 |
                      darken(b, grey, (uint8_t)night, lit));
}

static inline void darken_run(Pixel *restrict pixels, const uint8_t *restrict exposures, int count,
                              Pixel night) {
    for (int i = 0; i < count; i++) {
        const int16_t clear = (int16_t)(256 - (((uint16_t)(pixels[i] >> 16) >> 11) * 66 + 2) / 8);
        const int16_t seen = (int16_t)(exposures[i] + (exposures[i] >> 7));
        pixels[i] = darkened(pixels[i], (uint16_t)(seen > clear ? seen : clear), night);
    }
}

// Most short runs are wholly in sight.
VECTOR_LOOP static void darken_all(Pixel *restrict pixels, const uint8_t *restrict exposures,
                                   int count, Pixel night) {
    enum { RUN = 32 };
    int done = 0;
    for (; done + RUN <= count; done += RUN) {
        uint64_t words[RUN / sizeof(uint64_t)];
        memcpy(words, exposures + done, sizeof words);
        if ((words[0] & words[1] & words[2] & words[3]) != UINT64_MAX) {
            darken_run(pixels + done, exposures + done, RUN, night);
        }
    }
    darken_run(pixels + done, exposures + done, count - done, night);
}

void pixels_darken(Pixel *pixels, const uint8_t *exposures, int count, Colour gloom) {
    darken_all(pixels, exposures, count, pixel_of(colour_tint(NIGHT, gloom)));
}

Shade shade_in_gloom(Shade shade, Colour gloom) {
    // What is only half out of sight still has most of its own light.
    const double hidden = 1 - shade.exposure;
    shade.tint = colour_tint(shade.tint, colour_mix(COLOUR_WHITE, gloom, hidden * hidden));
    return shade;
}

ShadeFactors shade_factors(Shade shade) {
    const Colour grey = colour_scale(colour_tint(NIGHT, shade.tint), (1 - shade.exposure) / 512);
    return (ShadeFactors){colour_add(grey, shade.tint, (float)shade.exposure / 255), grey};
}

Colour colour_shade(Colour colour, Shade shade) {
    const ShadeFactors factors = shade_factors(shade);
    const Colour own = {colour.r * factors.own.r, colour.g * factors.own.g,
                        colour.b * factors.own.b};
    return colour_add(own, factors.grey, (colour.r + 2 * colour.g + colour.b) / 4);
}

VECTOR_LOOP static void fade_row(Pixel *restrict pixels, int count, unsigned share) {
    for (int i = 0; i < count; i++) {
        const Pixel grey =
            ((pixels[i] >> 16 & 0xFF) + (pixels[i] >> 7 & 0x1FE) + (pixels[i] & 0xFF)) >> 2;
        const Pixel sepia = (grey + ((255 - grey) >> 4)) << 16 | grey << 8 | (grey * 3 >> 2);
        pixels[i] = pixel_mix(pixels[i], sepia, share);
    }
}

void image_fade_to_sepia(const Image *image, double share) {
    for (int y = 0; y < image->height && share > 0; y++) {
        fade_row(image_row(image, y), image->width, (unsigned)(share * 256));
    }
}
