#include "engine/paint/image.h"

#include <string.h>

// Out of sight, a colour loses half its saturation and is multiplied by these 256ths.
enum { NIGHT_RED = 80, NIGHT_GREEN = 94, NIGHT_BLUE = 150 };

enum { GROUP = 8 };

// Sixteen-bit channels let the compiler do eight pixels at a time, even with plain SSE2.
typedef struct Channels {
    uint16_t r, g, b;
} Channels;

Image image_new(Arena *arena, int width, int height) {
    return (Image){ARENA_NEW(arena, Pixel, width * height), width, height, width};
}

Rect rect_around(const Vec *points, int count, double margin) {
    Vec min = points[0];
    Vec max = points[0];
    for (int i = 1; i < count; i++) {
        min = (Vec){real_min(min.x, points[i].x), real_min(min.y, points[i].y)};
        max = (Vec){real_max(max.x, points[i].x), real_max(max.y, points[i].y)};
    }
    return (Rect){real_floor(min.x - margin), real_floor(min.y - margin),
                  real_floor(max.x + margin) + 1, real_floor(max.y + margin) + 1};
}

static Rect overlap(const Image *to, const Image *from, int x, int y) {
    return rect_intersect(image_bounds(to), (Rect){x, y, x + from->width, y + from->height});
}

void image_copy(const Image *to, const Image *from, int x, int y) {
    const Rect area = overlap(to, from, x, y);
    for (int row = area.top; row < area.bottom && !rect_is_empty(area); row++) {
        memcpy(image_row(to, row) + area.left, image_row(from, row - y) + (area.left - x),
               (size_t)(area.right - area.left) * sizeof(Pixel));
    }
}

static inline uint16_t scaled(unsigned value, unsigned share) {
    return (uint16_t)((uint16_t)(value * share) >> 8);
}

static inline Channels channels_of(Pixel pixel) {
    return (Channels){(uint16_t)(pixel >> 16) & 0xFF, (uint16_t)pixel >> 8, (uint16_t)pixel & 0xFF};
}

static inline Pixel pack(unsigned alpha, Channels c) {
    return (Pixel)(uint16_t)(alpha << 8 | c.r) << 16 | (uint16_t)(c.g << 8 | c.b);
}

static inline uint16_t darken_channel(uint16_t value, uint16_t grey, unsigned night, uint16_t lit) {
    const uint16_t dark = scaled((uint16_t)(value + grey) >> 1, night);
    return (uint16_t)(value * lit + dark * (256 - lit)) >> 8;
}

// `lit` runs from 0 to 256.
static inline Channels darken(Channels c, uint16_t lit) {
    const uint16_t grey = (uint16_t)(c.r + 2 * c.g + c.b) >> 2;
    return (Channels){darken_channel(c.r, grey, NIGHT_RED, lit),
                      darken_channel(c.g, grey, NIGHT_GREEN, lit),
                      darken_channel(c.b, grey, NIGHT_BLUE, lit)};
}

void pixels_darken(Pixel *restrict pixels, const uint8_t *restrict exposures, int count) {
    for (int i = 0; i < count; i++) {
        const uint16_t lit = (uint16_t)(exposures[i] + (exposures[i] >> 7));
        pixels[i] = pack(pixels[i] >> 24, darken(channels_of(pixels[i]), lit));
    }
}

// A Shade in whole numbers: 256ths, but for the tint's 128ths.
typedef struct Factors {
    uint16_t lit, opacity;
    Channels tint;
} Factors;

static Factors factors_of(Shade shade) {
    const double scale = shade.opacity * 128 / 255;
    return (Factors){(uint16_t)(shade.exposure * 256),
                     (uint16_t)(shade.opacity * 256),
                     {(uint16_t)(shade.tint.r * scale + 0.5),
                      (uint16_t)(shade.tint.g * scale + 0.5),
                      (uint16_t)(shade.tint.b * scale + 0.5)}};
}

static inline uint16_t over(uint16_t top, uint16_t tint, uint16_t bottom, uint16_t showing) {
    const int16_t sum = (int16_t)(((uint16_t)(top * tint) >> 7) + scaled(bottom, showing));
    return (uint16_t)(sum < 255 ? sum : 255);
}

static void draw_row(Pixel *restrict to, const Pixel *restrict from, int count, Factors factors) {
    for (int i = 0; i < count; i++) {
        const uint16_t alpha = scaled((uint16_t)(from[i] >> 16) >> 8, factors.opacity);
        const uint16_t showing = (uint16_t)(256 - alpha - (alpha >> 7));
        const Channels top = darken(channels_of(from[i]), factors.lit);
        const Channels bottom = channels_of(to[i]);
        to[i] = pack(to[i] >> 24, (Channels){over(top.r, factors.tint.r, bottom.r, showing),
                                             over(top.g, factors.tint.g, bottom.g, showing),
                                             over(top.b, factors.tint.b, bottom.b, showing)});
    }
}

void image_draw(const Image *to, const Image *sprite, int x, int y, Shade shade) {
    const Rect area = overlap(to, sprite, x, y);
    const Factors factors = factors_of(shade);
    for (int row = area.top; row < area.bottom && !rect_is_empty(area); row++) {
        // About half of a tree's rectangle is empty. Whole groups are kept, for the vector loop.
        const Pixel *from = image_row(sprite, row - y) + (area.left - x);
        const int width = area.right - area.left;
        int first = 0;
        int end = width;
        while (first < end && from[first] == 0) {
            first++;
        }
        while (first < end && from[end - 1] == 0) {
            end--;
        }
        const int count = int_min((end - first + GROUP - 1) / GROUP * GROUP, width);
        first = int_min(first, width - count);
        draw_row(image_row(to, row) + area.left + first, from + first, count, factors);
    }
}

Colour colour_shade(Colour colour, Shade shade) {
    const Channels c = darken(channels_of(pixel_of(colour)), (uint16_t)(shade.exposure * 256));
    return (Colour){(float)c.r * shade.tint.r / 255, (float)c.g * shade.tint.g / 255,
                    (float)c.b * shade.tint.b / 255};
}
