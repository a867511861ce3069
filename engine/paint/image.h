// Pictures in plain memory. The world is painted into one of these on the CPU, so it looks the same
// with or without a GPU.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/vec.h"

// 0xAARRGGBB, with the colour already multiplied by the alpha.
typedef uint32_t Pixel;

// Channels from 0 to 255, with room to go past while being mixed.
typedef struct Colour {
    float r, g, b;
} Colour;

// From `left` and `top` up to, but not including, `right` and `bottom`.
typedef struct Rect {
    int left, top, right, bottom;
} Rect;

typedef struct Image {
    Pixel *pixels;
    int width, height;
    int stride; // pixels from one row to the next
} Image;

Image image_new(Arena *arena, int width, int height);

static inline Pixel *image_row(const Image *image, int y) {
    return image->pixels + (ptrdiff_t)y * image->stride;
}

static inline Rect image_bounds(const Image *image) {
    return (Rect){0, 0, image->width, image->height};
}

// Copies `from` so that its top left lands at x, y.
void image_copy(const Image *to, const Image *from, int x, int y);

// How a sprite is lit as it is drawn.
typedef struct Shade {
    double exposure; // from 0, out of sight, to 1
    double opacity;
    Colour tint; // 255 leaves a channel as it is; at most 510
} Shade;

#define SHADE_PLAIN ((Shade){1, 1, {255, 255, 255}})

// Draws a sprite over an opaque picture, with its top left at x, y. Alpha is left alone.
void image_draw(const Image *to, const Image *sprite, int x, int y, Shade shade);

// Darkens a row of pixels by how far each is out of sight; an exposure of 255 changes nothing.
// Alpha is left alone.
void pixels_darken(Pixel *pixels, const uint8_t *exposures, int count);

// The same darkening and tint, for one colour.
Colour colour_shade(Colour colour, Shade shade);

static inline Colour colour_mix(Colour from, Colour to, double share) {
    const float t = (float)share;
    return (Colour){from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t,
                    from.b + (to.b - from.b) * t};
}

static inline Colour colour_scale(Colour colour, double factor) {
    const float f = (float)factor;
    return (Colour){colour.r * f, colour.g * f, colour.b * f};
}

// Opaque.
static inline Pixel pixel_of(Colour colour) {
    return 0xFF000000U | (Pixel)int_clamp((int)colour.r, 0, 255) << 16 |
           (Pixel)int_clamp((int)colour.g, 0, 255) << 8 | (Pixel)int_clamp((int)colour.b, 0, 255);
}

static inline Colour colour_of(Pixel pixel) {
    return (Colour){(float)(pixel >> 16 & 0xFF), (float)(pixel >> 8 & 0xFF), (float)(pixel & 0xFF)};
}

// Mixes the two bytes of one half of a pixel. Working in 16 bits lets loops vectorise well.
static inline uint16_t pixel_mix_half(uint16_t from, uint16_t to, uint16_t share) {
    const uint16_t rest = (uint16_t)(256 - share);
    const uint16_t high = (uint16_t)((from >> 8) * rest + (to >> 8) * share);
    const uint16_t low = (uint16_t)((from & 0xFF) * rest + (to & 0xFF) * share);
    return (uint16_t)((high & 0xFF00) | low >> 8);
}

// `share` runs from 0 to 256.
static inline Pixel pixel_mix(Pixel from, Pixel to, unsigned share) {
    return (Pixel)pixel_mix_half((uint16_t)(from >> 16), (uint16_t)(to >> 16), (uint16_t)share)
               << 16 |
           pixel_mix_half((uint16_t)from, (uint16_t)to, (uint16_t)share);
}

static inline Rect rect_grow(Rect rect, int margin) {
    return (Rect){rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

static inline Rect rect_intersect(Rect a, Rect b) {
    const int left = int_max(a.left, b.left);
    const int top = int_max(a.top, b.top);
    return (Rect){left, top, int_max(int_min(a.right, b.right), left),
                  int_max(int_min(a.bottom, b.bottom), top)};
}

static inline bool rect_is_empty(Rect rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

// The pixels that these points could touch, and `margin` more each way.
Rect rect_around(const Vec *points, int count, double margin);
