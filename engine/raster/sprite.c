#include "engine/raster/sprite.h"

static bool is_opaque(const Pixel *pixels, int count) {
    Pixel in_all = UINT32_MAX;
    for (int i = 0; i < count; i++) {
        in_all &= pixels[i];
    }
    return in_all >> 24 == 0xFF;
}

static SpriteRun run_of(const Pixel *row, int width) {
    if (is_opaque(row, width)) {
        return (SpriteRun){0, (int16_t)width, 0, (int16_t)width};
    }
    int first = 0;
    int end = width;
    while (first < end && row[first] == 0) {
        first++;
    }
    while (first < end && row[end - 1] == 0) {
        end--;
    }
    SpriteRun run = {(int16_t)first, .end = (int16_t)end};
    for (int x = first, start = first; x < end; x++) {
        if (row[x] >> 24 != 0xFF) {
            start = x + 1;
        } else if (x + 1 - start > run.opaque_end - run.opaque_first) {
            run.opaque_first = (int16_t)start;
            run.opaque_end = (int16_t)(x + 1);
        }
    }
    return run;
}

void sprite_trim(const Sprite *sprite) {
    for (int y = 0; y < sprite->image.height; y++) {
        sprite->runs[y] = run_of(image_row(&sprite->image, y), sprite->image.width);
    }
}

bool sprite_is_opaque(const Sprite *sprite, Rect part) {
    for (int y = part.top; y < part.bottom; y++) {
        if (sprite->runs[y].opaque_first > part.left || sprite->runs[y].opaque_end < part.right) {
            return false;
        }
    }
    return true;
}

static uint16_t rounded(float factor) {
    return (uint16_t)(int)(factor + 0.5F);
}

SpriteShade sprite_shade(Shade shade) {
    const ShadeFactors real = shade_factors(shade);
    const Colour own = colour_scale(real.own, 128 * shade.opacity);
    const Colour grey = colour_scale(real.grey, 128 * shade.opacity);
    return (SpriteShade){{rounded(own.r), rounded(own.g), rounded(own.b)},
                         {rounded(grey.r), rounded(grey.g), rounded(grey.b)},
                         (uint16_t)(shade.opacity * 258)};
}

static inline uint32_t saturated(uint32_t value) {
    return value < 255 ? value : 255;
}

static inline Pixel over(Pixel top, Pixel bottom, const SpriteShade *factors) {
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

// Only the first `count` are changed.
static inline void draw_group(Pixel *restrict to, const Pixel *restrict from, int count,
                              const SpriteShade *restrict shade) {
#pragma GCC unroll 1
    for (int i = 0; i < SPRITE_GROUP; i++) {
        to[i] = over(from[i] & (i < count ? UINT32_MAX : 0), to[i], shade);
    }
}

VECTOR_LOOP static void draw_rows(const Image *to, const Sprite *sprite, int x, int y,
                                  SpriteShade shade, int room) {
    const Rect area =
        rect_intersect(image_bounds(to), rect_shift(image_bounds(&sprite->image), x, y));
    if (rect_is_empty(area)) {
        return;
    }
    for (int row = area.top - PREFETCH_ROWS; row < area.top; row++) {
        image_prefetch(&sprite->image, row - y, area.left - x, area.right - x);
    }
    for (int row = area.top; row < area.bottom; row++) {
        image_prefetch(&sprite->image, row - y, area.left - x, area.right - x);
        const Pixel *from = image_row(&sprite->image, row - y);
        Pixel *pixels = image_row(to, row);
        const int end = int_min(x + sprite->runs[row - y].end, area.right);
        int next = int_max(x + sprite->runs[row - y].first, 0);
        for (; next < end && next + SPRITE_GROUP <= room; next += SPRITE_GROUP) {
            draw_group(pixels + next, from + (next - x), end - next, &shade);
        }
        for (; next < end; next++) {
            pixels[next] = over(from[next - x], pixels[next], &shade);
        }
    }
}

VECTOR_LOOP static void draw_masked_row(Pixel *restrict to, const Pixel *restrict from,
                                        const uint8_t *restrict shown, int count,
                                        SpriteShade shade) {
    for (int i = 0; i < count; i++) {
        to[i] = pixel_mix(to[i], over(from[i], to[i], &shade), shown[i] + (shown[i] >> 7U));
    }
}

static void draw_masked(const Image *to, const ShadedSprite *shaded, int x, int y) {
    const Sprite *sprite = shaded->sprite;
    const Rect area =
        rect_intersect(image_bounds(&sprite->image), rect_shift(image_bounds(to), -x, -y));
    for (int row = area.top; row < area.bottom; row++) {
        const int first = int_max(sprite->runs[row].first, area.left);
        const int end = int_min(sprite->runs[row].end, area.right);
        if (first < end) {
            draw_masked_row(image_row(to, y + row) + (x + first),
                            image_row(&sprite->image, row) + first,
                            shaded->mask.shown + (ptrdiff_t)row * shaded->mask.stride + first,
                            end - first, shaded->shade);
        }
    }
}

void sprite_draw_shaded(const Image *to, const ShadedSprite *sprite, int x, int y, RowEnds ends) {
    if (sprite->mask.shown) {
        draw_masked(to, sprite, x, y);
    } else {
        draw_rows(to, sprite->sprite, x, y, sprite->shade,
                  to->width + (ends == ROWS_PADDED ? SPRITE_GROUP : 0));
    }
}

void sprite_draw(const Image *to, const Sprite *sprite, int x, int y, Shade shade) {
    draw_rows(to, sprite, x, y, sprite_shade(shade), to->width);
}
