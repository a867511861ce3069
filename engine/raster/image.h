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

#define COLOUR_WHITE ((Colour){255, 255, 255})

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

// The part of an image that lies in a rectangle inside it. They share their pixels.
static inline Image image_part(const Image *image, Rect part) {
    return (Image){image_row(image, part.top) + part.left, part.right - part.left,
                   part.bottom - part.top, image->stride};
}

void image_fill(const Image *image, Pixel pixel);

// Copies `from` so that its top left lands at x, y.
void image_copy(const Image *to, const Image *from, int x, int y);

// Marks a function whose loops gain from wide vectors. Where the loader can choose, there is a
// second copy of it for processors with AVX2. Both give the same result. Sanitizers forbid that.
#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define IS_SANITIZED
#endif
#endif
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(IS_SANITIZED) &&                         \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define VECTOR_LOOP __attribute__((target_clones("avx2", "default")))
#else
#define VECTOR_LOOP
#endif

// A loop down a narrow part of a large image would wait on memory at every row, since the processor
// cannot foresee its steps. So it asks for each row this many rows early.
enum { PREFETCH_ROWS = 8 };

static inline void prefetch_bytes(const uint8_t *bytes, int count) {
    enum { CACHE_LINE = 64 };
    for (int i = 0; i < count; i += CACHE_LINE) {
        __builtin_prefetch(bytes + i);
    }
    __builtin_prefetch(bytes + int_max(count - 1, 0));
}

// For the loop that is at `row`. It takes the columns from `left` up to `right`.
static inline void image_prefetch(const Image *image, int row, int left, int right) {
    if (row + PREFETCH_ROWS < image->height) {
        prefetch_bytes((const uint8_t *)(image_row(image, row + PREFETCH_ROWS) + left),
                       (right - left) * (int)sizeof(Pixel));
    }
}

static inline Colour colour_mix(Colour from, Colour to, double share) {
    const float t = (float)share;
    return (Colour){from.r + (to.r - from.r) * t, from.g + (to.g - from.g) * t,
                    from.b + (to.b - from.b) * t};
}

static inline Colour colour_scale(Colour colour, double factor) {
    const float f = (float)factor;
    return (Colour){colour.r * f, colour.g * f, colour.b * f};
}

// `sum` with a share of another colour added.
static inline Colour colour_add(Colour sum, Colour colour, float share) {
    return (Colour){sum.r + colour.r * share, sum.g + colour.g * share, sum.b + colour.b * share};
}

// In the tint, 255 leaves a channel as it is.
static inline Colour colour_tint(Colour colour, Colour tint) {
    return colour_scale((Colour){colour.r * tint.r, colour.g * tint.g, colour.b * tint.b},
                        1.0 / 255);
}

// Opaque.
static inline Pixel pixel_of(Colour colour) {
    return 0xFF000000U | (Pixel)int_clamp((int)colour.r, 0, 255) << 16 |
           (Pixel)int_clamp((int)colour.g, 0, 255) << 8 | (Pixel)int_clamp((int)colour.b, 0, 255);
}

// Replaces the alpha and nothing else.
static inline Pixel pixel_with_alpha(Pixel pixel, unsigned alpha) {
    return (pixel & 0xFFFFFFU) | alpha << 24;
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

// The same in 32 bits, which suits loops that are not vectorised or that work in floats.
static inline Pixel pixel_between(Pixel from, Pixel to, unsigned share) {
    const Pixel even = (from & 0xFF00FFU) * (256 - share) + (to & 0xFF00FFU) * share;
    const Pixel odd = (from >> 8 & 0xFF00FFU) * (256 - share) + (to >> 8 & 0xFF00FFU) * share;
    return (even >> 8 & 0xFF00FFU) | (odd & 0xFF00FF00U);
}

static inline Rect rect_grow(Rect rect, int margin) {
    return (Rect){rect.left - margin, rect.top - margin, rect.right + margin, rect.bottom + margin};
}

static inline Rect rect_shift(Rect rect, int x, int y) {
    return (Rect){rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
}

static inline bool rect_contains(Rect rect, int x, int y) {
    return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}

static inline Rect rect_intersect(Rect a, Rect b) {
    const int left = int_max(a.left, b.left);
    const int top = int_max(a.top, b.top);
    return (Rect){left, top, int_max(int_min(a.right, b.right), left),
                  int_max(int_min(a.bottom, b.bottom), top)};
}

static inline int rect_area(Rect rect) {
    return (rect.right - rect.left) * (rect.bottom - rect.top);
}

static inline bool rect_is_empty(Rect rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}

// The smallest that holds both. An empty one counts for nothing.
static inline Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(b) ? a : b;
    }
    return (Rect){int_min(a.left, b.left), int_min(a.top, b.top), int_max(a.right, b.right),
                  int_max(a.bottom, b.bottom)};
}

// The pixels that these points could touch, and `margin` more each way.
Rect rect_around(const Vec *points, int count, double margin);
