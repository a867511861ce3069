#include "tools/art/easel.h"

#include "engine/terrain/noise.h"

#include <assert.h>

enum { PIXELS_PER_HEX = 160, MOST_CORNERS = 16 };

Easel easel_new(Arena *arena, SpriteId id, uint32_t seed) {
    const SpriteType *type = &SPRITE_TYPES[id];
    const int width = (int)(type->width * PIXELS_PER_HEX + 0.5);
    const int height = (int)(type->height * PIXELS_PER_HEX + 0.5);
    Mask *mask = ARENA_NEW(arena, Mask, 1);
    *mask = mask_new(arena, width, height);
    return (Easel){.brush = {image_new(arena, width, height), mask},
                   .type = type,
                   .pivot = {width / 2.0, height - type->foot * PIXELS_PER_HEX},
                   .rng = {hash_add(seed, id)}};
}

double easel_random(Easel *easel, double low, double high) {
    return real_random(&easel->rng, low, high);
}

static Vec to_pixels(const Easel *easel, Vec point) {
    return vec_along(easel->pivot, point, PIXELS_PER_HEX);
}

Vec easel_point(const Easel *easel, int x, int y) {
    return vec_scale(vec_sub((Vec){x + 0.5, y + 0.5}, easel->pivot), 1.0 / PIXELS_PER_HEX);
}

void easel_polygon(Easel *easel, const Vec *points, int count, Colour colour) {
    assert(count <= MOST_CORNERS);
    Vec pixels[MOST_CORNERS] = {{0, 0}};
    for (int i = 0; i < count; i++) {
        pixels[i] = to_pixels(easel, points[i]);
    }
    paint_polygon(&easel->brush, pixels, count, colour, 1);
}

void easel_stroke(Easel *easel, Capsule capsule, Colour colour, double relief) {
    const Capsule in_pixels = {to_pixels(easel, capsule.a), to_pixels(easel, capsule.b),
                               capsule.a_radius * PIXELS_PER_HEX,
                               capsule.b_radius * PIXELS_PER_HEX};
    paint_capsule(&easel->brush.image, in_pixels, colour, 1, relief);
}

void easel_ball(Easel *easel, Vec centre, double radius, Colour colour, double relief) {
    easel_stroke(easel, (Capsule){centre, centre, radius, radius}, colour, relief);
}

void easel_box(Easel *easel, Vec top_left, Vec bottom_right, Colour colour) {
    const Vec corners[] = {
        top_left, {bottom_right.x, top_left.y}, bottom_right, {top_left.x, bottom_right.y}};
    easel_polygon(easel, corners, 4, colour);
}

void easel_weather(Easel *easel, double amount) {
    const Image *image = &easel->brush.image;
    const uint32_t seed = rng_next(&easel->rng);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Vec point = vec_scale((Vec){x, y}, 1.0 / PIXELS_PER_HEX);
            const double grain = (noise_at(seed, point, 9) + noise_at(seed + 1, point, 30)) / 2;
            Pixel *pixel = &image_row(image, y)[x];
            *pixel =
                pixel_mix(*pixel, *pixel & 0xFF000000U, (unsigned)((grain + 1) * amount * 128));
        }
    }
}
