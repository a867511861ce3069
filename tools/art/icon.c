#include "tools/art/icon.h"

#include "engine/base/array.h"
#include "engine/raster/shapes.h"

enum { SIZE = 256, HEX_CORNERS = 6, ROUNDINGS = 3 };

static const Vec MIDDLE = {SIZE / 2.0, SIZE / 2.0};
static const Colour GOLD = {244, 206, 118};
static const Colour SKY = {24, 30, 62};
static const Colour MOON = {252, 238, 196};
static const Colour BIRD = {12, 15, 34};

// Its right half from above, from the beak to the tail. A corner that is given twice stays sharp.
static const Vec HALF_BIRD[] = {
    {0, -52},  {4, -45}, {13, -40}, {13, -24}, {24, -29}, {48, -40}, {78, -20}, {104, 22},
    {104, 22}, {72, 4},  {46, -1},  {14, 9},   {9, 26},   {17, 66},  {9, 73},
};

static void paint_hex(const Brush *brush, double radius, Colour colour) {
    Vec corners[HEX_CORNERS];
    for (int i = 0; i < HEX_CORNERS; i++) {
        corners[i] = vec_add(MIDDLE, vec_polar((i + 0.5) * 2 * PI / HEX_CORNERS, radius));
    }
    paint_polygon(brush, corners, HEX_CORNERS, colour, 1);
}

// The bird banks as it climbs to the north-east.
static Vec in_flight(Vec point, double side) {
    const Vec across = vec_polar(0.42, 0.8);
    return vec_along(vec_along(MIDDLE, across, point.x * side), vec_right(across), point.y - 4);
}

// Cuts every corner of a closed outline, which doubles its points.
static const Vec *rounded(Arena *arena, const Vec *points, int count) {
    Vec *cut = ARENA_NEW(arena, Vec, count * 2);
    for (int i = 0; i < count * 2; i++) {
        cut[i] = vec_mix(points[i / 2], points[(i / 2 + 1) % count], i % 2 ? 0.75 : 0.25);
    }
    return cut;
}

static void paint_bird(Arena *arena, const Brush *brush) {
    Vec corners[2 * COUNT_OF(HALF_BIRD)];
    int count = COUNT_OF(corners);
    for (int i = 0; i < COUNT_OF(HALF_BIRD); i++) {
        corners[i] = in_flight(HALF_BIRD[i], 1);
        corners[count - 1 - i] = in_flight(HALF_BIRD[i], -1);
    }
    const Vec *outline = corners;
    for (int i = 0; i < ROUNDINGS; i++, count *= 2) {
        outline = rounded(arena, outline, count);
    }
    paint_polygon(brush, outline, count, BIRD, 1);
    // The male's white flashes, near the tips of the wings.
    for (int side = -1; side <= 1; side += 2) {
        const Capsule flash = {in_flight((Vec){68, -16}, side), in_flight((Vec){63, -6}, side), 3,
                               3};
        paint_capsule(&brush->image, flash, MOON, 1, 0);
    }
}

Image icon_paint(Arena *arena) {
    Mask mask = mask_new(arena, SIZE, SIZE);
    const Brush brush = {image_new(arena, SIZE, SIZE), &mask};
    paint_hex(&brush, 127, GOLD);
    paint_hex(&brush, 120, SKY);
    paint_blot(&brush.image, MIDDLE, (Vec){104, 104}, GOLD, 0.9);
    paint_capsule(&brush.image, (Capsule){MIDDLE, MIDDLE, 86, 86}, MOON, 1, 0);
    paint_bird(arena, &brush);
    return brush.image;
}
