#include "engine/raster/image.h"

#include <string.h>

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

VECTOR_LOOP static void fill_row(Pixel *row, int count, Pixel pixel) {
    for (int x = 0; x < count; x++) {
        row[x] = pixel;
    }
}

void image_fill(const Image *image, Pixel pixel) {
    for (int y = 0; y < image->height; y++) {
        fill_row(image_row(image, y), image->width, pixel);
    }
}

void image_copy(const Image *to, const Image *from, int x, int y) {
    const Rect area = rect_intersect(image_bounds(to), rect_shift(image_bounds(from), x, y));
    for (int row = area.top; row < area.bottom && !rect_is_empty(area); row++) {
        memcpy(image_row(to, row) + area.left, image_row(from, row - y) + (area.left - x),
               (size_t)(area.right - area.left) * sizeof(Pixel));
    }
}
