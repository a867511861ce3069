#include "engine/paint/shapes.h"

static void cover(const Image *image, int x, int y, Pixel colour, double share) {
    Pixel *pixel = image_row(image, y) + x;
    *pixel = pixel_mix(*pixel, colour, (unsigned)(share * 256));
}

static Rect area_around(const Image *image, Vec a, Vec b, double margin) {
    const Vec ends[] = {a, b};
    return rect_intersect(image_bounds(image), rect_around(ends, 2, margin));
}

Rect brush_cover(const Brush *brush, const Vec *points, int count) {
    const Rect bounds = rect_intersect(image_bounds(&brush->image), rect_around(points, count, 0));
    mask_fill(brush->mask, bounds, points, count);
    return brush->mask->bounds;
}

void paint_polygon(const Brush *brush, const Vec *points, int count, Colour colour,
                   double opacity) {
    const Rect area = brush_cover(brush, points, count);
    const Pixel pixel = pixel_of(colour);
    const unsigned strength = (unsigned)(opacity * 258);
    for (int y = area.top; y < area.bottom; y++) {
        const uint8_t *coverage = mask_at(brush->mask, area.left, y);
        Pixel *row = image_row(&brush->image, y) + area.left;
        for (int x = 0; x < area.right - area.left; x++) {
            row[x] = pixel_mix(row[x], pixel, coverage[x] * strength >> 8);
        }
    }
}

// The brightness of a ball at this offset from its middle, in radii.
static double roundness(Vec offset) {
    const double height = sqrt(real_max(1 - vec_dot(offset, offset), 0));
    return 0.62 + 0.3 * offset.x - 0.38 * offset.y + 0.45 * height;
}

void paint_capsule(const Image *image, Capsule capsule, Colour colour, double opacity,
                   double relief) {
    const Rect area =
        area_around(image, capsule.a, capsule.b, real_max(capsule.a_radius, capsule.b_radius) + 1);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const Vec p = {x + 0.5, y + 0.5};
            const double along = vec_project(p, capsule.a, capsule.b);
            const double radius = real_mix(capsule.a_radius, capsule.b_radius, along);
            const Vec offset = vec_sub(p, vec_mix(capsule.a, capsule.b, along));
            const double coverage = real_min(radius + 0.5 - vec_length(offset), 1);
            if (coverage > 0) {
                const double light = roundness(vec_scale(offset, 1 / (radius + 0.5)));
                cover(image, x, y, pixel_of(colour_scale(colour, real_mix(1, light, relief))),
                      coverage * opacity);
            }
        }
    }
}

static Vec swapped_if(bool swap, Vec v) {
    return swap ? (Vec){v.y, v.x} : v;
}

void paint_line(const Image *image, Vec from, Vec to, Colour colour) {
    // It steps along its longer axis, here called x, and shares each step between two pixels.
    const bool steep = fabs(to.y - from.y) > fabs(to.x - from.x);
    const Vec a = swapped_if(steep, from);
    const Vec b = swapped_if(steep, to);
    const Vec size = swapped_if(steep, (Vec){image->width, image->height});
    const int end = real_floor(real_min(real_max(a.x, b.x) + 0.5, size.x));
    for (int x = real_floor(real_max(real_min(a.x, b.x) + 0.5, 0)); x < end; x++) {
        const double y = real_mix(a.y, b.y, (x + 0.5 - a.x) / (b.x - a.x)) - 0.5;
        for (int row = int_max(real_floor(y), 0); row <= real_floor(y) + 1 && row < size.y; row++) {
            cover(image, steep ? row : x, steep ? x : row, pixel_of(colour), 1 - fabs(y - row));
        }
    }
}

void paint_blot(const Image *image, Vec centre, Vec radii, Colour colour, double opacity) {
    const Rect area = area_around(image, vec_sub(centre, radii), vec_add(centre, radii), 0);
    const Pixel pixel = pixel_of(colour);
    const float first = (float)((0.5 - centre.x) / radii.x);
    const float step = (float)(1 / radii.x);
    const float strength = (float)(opacity * 256);
    for (int y = area.top; y < area.bottom; y++) {
        Pixel *row = image_row(image, y);
        const float down = (float)((y + 0.5 - centre.y) / radii.y);
        for (int x = area.left; x < area.right; x++) {
            const float across = first + (float)x * step;
            const float depth = 1 - across * across - down * down;
            const float inside = depth > 0 ? depth : 0;
            row[x] = pixel_mix(row[x], pixel, (unsigned)(int)(inside * inside * strength));
        }
    }
}

void paint_ring(const Image *image, Vec centre, double radius, double width, Colour colour,
                double opacity) {
    const Rect area = area_around(image, centre, centre, radius + width);
    const Pixel pixel = pixel_of(colour);
    for (int y = area.top; y < area.bottom; y++) {
        for (int x = area.left; x < area.right; x++) {
            const double off = fabs(vec_distance((Vec){x + 0.5, y + 0.5}, centre) - radius);
            if (off < width / 2 + 0.5) {
                cover(image, x, y, pixel, real_min(width / 2 + 0.5 - off, 1) * opacity);
            }
        }
    }
}
