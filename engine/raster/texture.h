// An image made ready to be read between its pixels, at any size.
#pragma once

#include "engine/raster/image.h"

enum { MOST_TEXTURE_LEVELS = 13 };

// The image, and then copies that are each half as large as the last.
typedef struct Texture {
    Image levels[MOST_TEXTURE_LEVELS];
    int count;
} Texture;

// An odd side is rounded up.
Image image_halved(Arena *arena, const Image *image);

// It refers to the image.
Texture texture_new(Arena *arena, const Image *image);

// With pixels of its own.
Texture texture_copy(Arena *arena, const Texture *texture);

// The smallest copy that is at least this many pixels wide, or else the largest.
const Image *texture_level(const Texture *texture, double width);

// The two pixels that a position along one axis lies between, and its share of the way in 256ths.
typedef struct Straddle {
    int first, second;
    unsigned share;
} Straddle;

// `position` runs from 0 to 1. Past the ends, the outermost pixel goes on.
static inline Straddle straddle_clamped(float position, int size) {
    const int fine = int_clamp((int)(position * (float)size * 256) - 128, 0, (size - 1) * 256);
    return (Straddle){fine >> 8, int_min((fine >> 8) + 1, size - 1), (unsigned)fine & 0xFF};
}

// Past the ends, the image repeats.
static inline Straddle straddle_tiled(double position, int size) {
    const int fine = int_min((int)((position - real_floor(position)) * size * 256), size * 256 - 1);
    const int first = fine >> 8;
    return (Straddle){first, first + 1 < size ? first + 1 : 0, (unsigned)fine & 0xFF};
}

// A loop of these can be vectorised, which one of image_row cannot.
static inline Pixel image_pixel(const Image *image, int x, int y) {
    return image->pixels[y * image->stride + x];
}

static inline Pixel image_between(const Image *image, Straddle x, Straddle y) {
    const Pixel upper = pixel_between(image_pixel(image, x.first, y.first),
                                      image_pixel(image, x.second, y.first), x.share);
    const Pixel lower = pixel_between(image_pixel(image, x.first, y.second),
                                      image_pixel(image, x.second, y.second), x.share);
    return pixel_between(upper, lower, y.share);
}

// `u` and `v` run from 0 to 1 across the image.
static inline Pixel image_sample(const Image *image, float u, float v) {
    return image_between(image, straddle_clamped(u, image->width),
                         straddle_clamped(v, image->height));
}

static inline Pixel image_sample_tiled(const Image *image, Vec uv) {
    return image_between(image, straddle_tiled(uv.x, image->width),
                         straddle_tiled(uv.y, image->height));
}

// From 0 to 1, the brightness of a grey image. Only one channel is read, so it is quicker.
static inline float image_sample_grey(const Image *image, float u, float v) {
    const Straddle x = straddle_clamped(u, image->width);
    const Straddle y = straddle_clamped(v, image->height);
    const Pixel left = (image_pixel(image, x.first, y.first) & 0xFF) * (256 - y.share) +
                       (image_pixel(image, x.first, y.second) & 0xFF) * y.share;
    const Pixel right = (image_pixel(image, x.second, y.first) & 0xFF) * (256 - y.share) +
                        (image_pixel(image, x.second, y.second) & 0xFF) * y.share;
    return (float)(int)(left * (256 - x.share) + right * x.share) * (1.0F / (255 << 16));
}
