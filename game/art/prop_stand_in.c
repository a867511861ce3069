#include "game/art/prop_stand_in.h"

#include "engine/raster/shapes.h"

enum { PIXELS_PER_HEX = 64 };

static const Colour PLAIN = {176, 164, 184};
static const Colour DARK = {14, 10, 20};

static void paint_top(const Brush *brush, const Vec *corners, int count, double opacity) {
    paint_polygon(brush, corners, count, PLAIN, opacity);
    for (int i = 0; i < count; i++) {
        const Capsule edge = {corners[i], corners[(i + 1) % count], 0.7, 0.7};
        paint_capsule(&brush->image, edge, DARK, 0.6 * opacity, 0);
    }
}

Image prop_stand_in_paint(Arena *arena, const PropKind *kind, int facing) {
    const PropArea cell = prop_sheet_cell(kind);
    const Image image =
        image_new(arena, (int)(cell.size.x * PIXELS_PER_HEX), (int)(cell.size.y * PIXELS_PER_HEX));
    Mask mask = mask_new(arena, image.width, image.height);
    const Brush brush = {image, &mask};
    const Vec up = {0, -kind->height / 1000.0 * PIXELS_PER_HEX};
    Point corners[MOST_PROP_CORNERS];
    const int count = prop_outline(&(Prop){kind, .facing = facing}, corners).count;
    Vec top[MOST_PROP_CORNERS] = {{0, 0}};
    for (int i = 0; i < count; i++) {
        top[i] = vec_along(up, vec_sub(vec_of(corners[i]), cell.corner), PIXELS_PER_HEX);
    }
    for (int i = 0; i < count && kind->height > 0; i++) {
        const Vec a = top[i];
        const Vec b = top[(i + 1) % count];
        const Vec side[] = {a, b, vec_sub(b, up), vec_sub(a, up)};
        const double light = 0.6 + 0.15 * vec_unit(vec_sub(b, a)).y;
        if (b.x < a.x) {
            paint_polygon(&brush, side, COUNT_OF(side), colour_scale(PLAIN, light), 1);
        }
    }
    paint_top(&brush, top, count, kind->play == PROP_FLAT ? 0.45 : 1);
    if (kind->is_hiding_place) {
        const double radius = real_min(kind->width / 4000.0, 0.18) * PIXELS_PER_HEX;
        const double south = (kind->depth ? kind->depth : kind->width) / 2000.0;
        const Vec sill = vec_scale(vec_sub((Vec){0, south - 0.24}, cell.corner), PIXELS_PER_HEX);
        paint_capsule(&image, (Capsule){sill, vec_along(sill, up, 0.3), radius, radius}, DARK, 1,
                      0);
    }
    return image;
}
