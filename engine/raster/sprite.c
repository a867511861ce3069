#include "engine/raster/sprite.h"

// A Shade in whole numbers: 128ths, but for the opacity's 256ths.
typedef struct Factors {
    uint32_t own[3], grey[3];
    uint32_t opacity;
} Factors;

void sprite_trim(const Sprite *sprite) {
    for (int y = 0; y < sprite->image.height; y++) {
        const Pixel *row = image_row(&sprite->image, y);
        int first = 0;
        int end = sprite->image.width;
        while (first < end && row[first] == 0) {
            first++;
        }
        while (first < end && row[end - 1] == 0) {
            end--;
        }
        sprite->runs[y] = (SpriteRun){(int16_t)first, (int16_t)end};
    }
}

static Factors factors_of(Shade shade) {
    const ShadeFactors real = shade_factors(shade);
    const Colour own = colour_scale(real.own, 128 * shade.opacity);
    const Colour grey = colour_scale(real.grey, 128 * shade.opacity);
    return (Factors){
        {(uint32_t)lroundf(own.r), (uint32_t)lroundf(own.g), (uint32_t)lroundf(own.b)},
        {(uint32_t)lroundf(grey.r), (uint32_t)lroundf(grey.g), (uint32_t)lroundf(grey.b)},
        (uint32_t)(shade.opacity * 258)};
}

static inline uint32_t saturated(uint32_t value) {
    return value < 255 ? value : 255;
}

static inline Pixel over(Pixel top, Pixel bottom, const Factors *factors) {
    const uint32_t r = top >> 16 & 0xFF;
    const uint32_t g = top >> 8 & 0xFF;
    const uint32_t b = top & 0xFF;
    const uint32_t grey = (r + 2 * g + b) >> 2;
    const uint32_t showing = 256 - ((top >> 24) * factors->opacity >> 8);
    const uint32_t red_and_blue = (bottom & 0xFF00FFU) * showing;
    const uint32_t green = (bottom & 0xFF00U) * showing;
    return (bottom & 0xFF000000U) |
           saturated(((r * factors->own[0] + grey * factors->grey[0]) >> 7) + (red_and_blue >> 24))
               << 16 |
           saturated(((g * factors->own[1] + grey * factors->grey[1]) >> 7) + (green >> 16)) << 8 |
           saturated(((b * factors->own[2] + grey * factors->grey[2]) >> 7) +
                     (red_and_blue >> 8 & 0xFF));
}

static inline void draw_group(Pixel *restrict to, const Pixel *restrict from,
                              const Factors *restrict factors) {
#pragma GCC unroll 1
    for (int i = 0; i < SPRITE_GROUP; i++) {
        to[i] = over(from[i], to[i], factors);
    }
}

VECTOR_LOOP static void draw_rows(const Image *to, const Sprite *sprite, int x, int y,
                                  Factors factors) {
    const Rect area =
        rect_intersect(image_bounds(to), rect_shift(image_bounds(&sprite->image), x, y));
    const int width = to->width;
    for (int row = area.top; row < area.bottom; row++) {
        const Pixel *from = image_row(&sprite->image, row - y);
        Pixel *pixels = image_row(to, row);
        const int end = int_min(x + sprite->runs[row - y].end, width);
        int next = int_max(x + sprite->runs[row - y].first, 0);
        for (; next < end && next + SPRITE_GROUP <= width; next += SPRITE_GROUP) {
            draw_group(pixels + next, from + (next - x), &factors);
        }
        for (; next < end; next++) {
            pixels[next] = over(from[next - x], pixels[next], &factors);
        }
    }
}

void sprite_draw(const Image *to, const Sprite *sprite, int x, int y, Shade shade) {
    draw_rows(to, sprite, x, y, factors_of(shade));
}

VECTOR_LOOP static void draw_masked_row(Pixel *restrict to, const Pixel *restrict from,
                                        const uint8_t *restrict shown, int count, Factors factors) {
    for (int i = 0; i < count; i++) {
        to[i] = pixel_mix(to[i], over(from[i], to[i], &factors), shown[i] + (shown[i] >> 7U));
    }
}

void sprite_draw_masked(const Image *to, const Sprite *sprite, int x, int y, SpriteMask mask,
                        Shade shade) {
    if (!mask.shown) {
        sprite_draw(to, sprite, x, y, shade);
        return;
    }
    const Factors factors = factors_of(shade);
    const Rect area =
        rect_intersect(image_bounds(&sprite->image), rect_shift(image_bounds(to), -x, -y));
    for (int row = area.top; row < area.bottom; row++) {
        const int first = int_max(sprite->runs[row].first, area.left);
        const int end = int_min(sprite->runs[row].end, area.right);
        if (first < end) {
            draw_masked_row(
                image_row(to, y + row) + x + first, image_row(&sprite->image, row) + first,
                mask.shown + (ptrdiff_t)row * mask.stride + first, end - first, factors);
        }
    }
}
