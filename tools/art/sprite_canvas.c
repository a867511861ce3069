#include "tools/art/sprite_canvas.h"

#include "engine/terrain/noise.h"

#include <assert.h>

enum { MOST_CORNERS = 16 };

SpriteCanvas sprite_canvas_new(Arena *arena, const SpriteType *type, uint32_t seed) {
    const int width = (int)(type->width * SPRITE_SCALE + 0.5);
    const int height = (int)(type->height * SPRITE_SCALE + 0.5);
    Mask *mask = ARENA_NEW(arena, Mask, 1);
    *mask = mask_new(arena, width, height);
    return (SpriteCanvas){.brush = {image_new(arena, width, height), mask},
                          .type = type,
                          .pivot = {width / 2.0, height - type->foot * SPRITE_SCALE},
                          .rng = {seed}};
}

double sprite_canvas_random(SpriteCanvas *canvas, double low, double high) {
    return real_random(&canvas->rng, low, high);
}

static Vec to_pixels(const SpriteCanvas *canvas, Vec point) {
    return vec_along(canvas->pivot, point, SPRITE_SCALE);
}

Vec sprite_canvas_point(const SpriteCanvas *canvas, int x, int y) {
    return vec_scale(vec_sub((Vec){x + 0.5, y + 0.5}, canvas->pivot), 1.0 / SPRITE_SCALE);
}

void sprite_canvas_polygon(SpriteCanvas *canvas, const Vec *points, int count, Colour colour) {
    assert(count <= MOST_CORNERS);
    Vec pixels[MOST_CORNERS] = {{0, 0}};
    for (int i = 0; i < count; i++) {
        pixels[i] = to_pixels(canvas, points[i]);
    }
    paint_polygon(&canvas->brush, pixels, count, colour, 1);
}

void sprite_canvas_stroke(SpriteCanvas *canvas, Capsule capsule, Colour colour, double relief) {
    const Capsule in_pixels = {to_pixels(canvas, capsule.a), to_pixels(canvas, capsule.b),
                               capsule.a_radius * SPRITE_SCALE, capsule.b_radius * SPRITE_SCALE};
    paint_capsule(&canvas->brush.image, in_pixels, colour, 1, relief);
}

void sprite_canvas_ball(SpriteCanvas *canvas, Vec centre, double radius, Colour colour,
                        double relief) {
    sprite_canvas_stroke(canvas, (Capsule){centre, centre, radius, radius}, colour, relief);
}

void sprite_canvas_box(SpriteCanvas *canvas, Vec top_left, Vec bottom_right, Colour colour) {
    const Vec corners[] = {
        top_left, {bottom_right.x, top_left.y}, bottom_right, {top_left.x, bottom_right.y}};
    sprite_canvas_polygon(canvas, corners, 4, colour);
}

void sprite_canvas_weather(SpriteCanvas *canvas, double amount) {
    const Image *image = &canvas->brush.image;
    const uint32_t seed = rng_next(&canvas->rng);
    for (int y = 0; y < image->height; y++) {
        for (int x = 0; x < image->width; x++) {
            const Vec point = vec_scale((Vec){x, y}, 1.0 / SPRITE_SCALE);
            const double grain = (noise_at(seed, point, 9) + noise_at(seed + 1, point, 30)) / 2;
            Pixel *pixel = &image_row(image, y)[x];
            *pixel =
                pixel_mix(*pixel, *pixel & 0xFF000000U, (unsigned)((grain + 1) * amount * 128));
        }
    }
}
