#include "engine/raster/shapes.h"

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

// A capsule in single precision, from its first end.
typedef struct Body {
    float run_x, run_y, inverse_length_squared;
    float radius, taper;
    float opacity, relief;
    Colour colour;
} Body;

// Where a pixel is on a capsule, in radii from its middle line, and how many 256ths of it that
// covers.
typedef struct Touch {
    float across, down;
    unsigned share;
} Touch;

static inline Touch touch_of(const Body *body, float x, float y) {
    const float along =
        float_clamp((x * body->run_x + y * body->run_y) * body->inverse_length_squared, 0, 1);
    const float reach = body->radius + body->taper * along + 0.5F;
    const float across = (x - body->run_x * along) / reach;
    const float down = (y - body->run_y * along) / reach;
    const float coverage = float_clamp(reach * (1 - sqrtf(across * across + down * down)), 0, 1);
    return (Touch){across, down, (unsigned)(int)(coverage * body->opacity * 256)};
}

static inline Pixel rounded(const Body *body, Touch touch) {
    const float out = touch.across * touch.across + touch.down * touch.down;
    const float light = 0.62F + 0.3F * touch.across - 0.38F * touch.down +
                        0.45F * sqrtf(float_clamp(1 - out, 0, 1));
    return pixel_of(colour_add((Colour){0, 0, 0}, body->colour, float_mix(1, light, body->relief)));
}

// Rows are short, so an area is widened to whole vectors where the image has room.
static inline Rect widened(const Image *image, Rect area) {
    enum { GROUP = 8 };
    const int width = int_min((area.right - area.left + GROUP - 1) / GROUP * GROUP, image->width);
    const int left = int_min(area.left, image->width - width);
    return (Rect){left, area.top, left + width, area.bottom};
}

// The columns of an area that a capsule could touch in a row, which is `down` from its first end.
static inline Rect reach_in_row(Rect area, const Body *body, float first, float down) {
    const float reach = body->radius + (body->taper > 0 ? body->taper : 0) + 1;
    if (fabsf(body->run_y) < 1) {
        return area;
    }
    const float from = float_clamp((down - reach) / body->run_y, 0, 1) * body->run_x - first;
    const float to = float_clamp((down + reach) / body->run_y, 0, 1) * body->run_x - first;
    const float width = (float)(area.right - area.left);
    return (Rect){area.left + (int)float_clamp((from < to ? from : to) - reach, 0, width), area.top,
                  area.left + (int)float_clamp((from < to ? to : from) + reach + 1, 0, width),
                  area.bottom};
}

VECTOR_LOOP static void paint_body(const Image *image, Rect area, Body body, Vec origin) {
    const float first = (float)(area.left + 0.5 - origin.x);
    const Pixel plain = pixel_of(body.colour);
    for (int y = area.top; y < area.bottom; y++) {
        Pixel *row = image_row(image, y);
        const float down = (float)(y + 0.5 - origin.y);
        const Rect part = widened(image, reach_in_row(area, &body, first, down));
        if (body.relief == 0) {
            for (int x = part.left; x < part.right; x++) {
                row[x] = pixel_between(row[x], plain,
                                       touch_of(&body, first + (float)(x - area.left), down).share);
            }
        } else {
            for (int x = part.left; x < part.right; x++) {
                const Touch touch = touch_of(&body, first + (float)(x - area.left), down);
                row[x] = pixel_between(row[x], rounded(&body, touch), touch.share);
            }
        }
    }
}

void paint_capsule(const Image *image, Capsule capsule, Colour colour, double opacity,
                   double relief) {
    const Rect area = area_around(image, capsule.a, capsule.b,
                                  real_max(capsule.a_radius, capsule.b_radius) + 0.5);
    const Vec run = vec_sub(capsule.b, capsule.a);
    const Body body = {(float)run.x,
                       (float)run.y,
                       (float)(1 / real_max(vec_dot(run, run), 1e-9)),
                       (float)capsule.a_radius,
                       (float)(capsule.b_radius - capsule.a_radius),
                       (float)opacity,
                       (float)relief,
                       colour};
    if (!rect_is_empty(area)) {
        paint_body(image, area, body, capsule.a);
    }
}

VECTOR_LOOP static void cover_run(Pixel *pixels, int count, Pixel colour, unsigned share) {
    for (int i = 0; i < count; i++) {
        pixels[i] = pixel_between(pixels[i], colour, share);
    }
}

// How far a pixel's middle is outside the straight part of a side.
static double past_straight(int at, int first, int end, int radius) {
    return real_max(real_max(first + radius - (at + 0.5), at + 0.5 - (end - radius)), 0);
}

void paint_panel(const Image *image, Rect rect, int radius, Colour colour, double opacity) {
    const Rect area = rect_intersect(image_bounds(image), rect);
    const Pixel pixel = pixel_of(colour);
    for (int y = area.top; y < area.bottom && !rect_is_empty(area); y++) {
        const double down = past_straight(y, rect.top, rect.bottom, radius);
        const int inset = down > 0 ? radius : 0;
        const int first = int_clamp(rect.left + inset, area.left, area.right);
        const int end = int_clamp(rect.right - inset, first, area.right);
        cover_run(image_row(image, y) + first, end - first, pixel, (unsigned)(opacity * 256));
        const int corners[][2] = {{area.left, first}, {end, area.right}};
        for (int i = 0; i < 2; i++) {
            for (int x = corners[i][0]; x < corners[i][1]; x++) {
                const double out =
                    vec_length((Vec){past_straight(x, rect.left, rect.right, radius), down});
                cover(image, x, y, pixel, real_clamp(radius + 0.5 - out, 0, 1) * opacity);
            }
        }
    }
}

VECTOR_LOOP static void stencil_row(Pixel *restrict row, const uint8_t *restrict shares, int count,
                                    Pixel pixel, unsigned strength) {
    for (int x = 0; x < count; x++) {
        row[x] = pixel_between(row[x], pixel, shares[x] * strength >> 8);
    }
}

void paint_stencil(const Image *image, Rect place, const uint8_t *coverage, int stride,
                   Colour colour, double opacity) {
    const Rect area = rect_intersect(image_bounds(image), place);
    const Pixel pixel = pixel_of(colour);
    const unsigned strength = (unsigned)(opacity * 258);
    for (int y = area.top; y < area.bottom && !rect_is_empty(area); y++) {
        const uint8_t *shares = coverage + (ptrdiff_t)(y - place.top) * stride;
        stencil_row(image_row(image, y) + area.left, shares + (area.left - place.left),
                    area.right - area.left, pixel, strength);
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

VECTOR_LOOP static void blot_area(const Image *image, Rect area, Vec centre, Vec radii, Pixel pixel,
                                  double opacity) {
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
            row[x] = pixel_between(row[x], pixel, (unsigned)(int)(inside * inside * strength));
        }
    }
}

void paint_blot(const Image *image, Vec centre, Vec radii, Colour colour, double opacity) {
    const Rect area = area_around(image, vec_sub(centre, radii), vec_add(centre, radii), 0);
    if (!rect_is_empty(area)) {
        blot_area(image, widened(image, area), centre, radii, pixel_of(colour), opacity);
    }
}

void paint_ring(const Image *image, Vec centre, double radius, double width, Colour colour,
                double opacity) {
    const Rect area = area_around(image, centre, centre, radius + width);
    const Pixel pixel = pixel_of(colour);
    const double reach = width / 2 + 0.5;
    const Vec radii = {real_max(radius - reach, 0), radius + reach};
    for (int y = area.top; y < area.bottom; y++) {
        // A row crosses the ring twice, with the hole between.
        const double down = y + 0.5 - centre.y;
        const double hole = sqrt(real_max(radii.x * radii.x - down * down, 0));
        const double whole = sqrt(real_max(radii.y * radii.y - down * down, 0));
        const int past_hole = real_floor(centre.x + hole);
        const int end = int_min(real_floor(centre.x + whole) + 1, area.right);
        for (int x = int_max(real_floor(centre.x - whole), area.left); x < end;) {
            const double off = fabs(vec_distance((Vec){x + 0.5, y + 0.5}, centre) - radius);
            if (off < reach) {
                cover(image, x, y, pixel, real_min(reach - off, 1) * opacity);
            }
            x = x >= centre.x - hole ? int_max(x + 1, past_hole) : x + 1;
        }
    }
}

// From 0, in a crease, to 1, as a direction goes round. It makes seven round lobes of uneven sizes.
static inline float lobes_of(float cosine, float sine) {
    const float square = cosine * cosine;
    const float seven_times = cosine * (((64 * square - 112) * square + 56) * square - 7);
    return sqrtf(float_clamp(0.5F + 0.5F * seven_times, 0, 1)) * (0.75F + 0.25F * sine);
}

VECTOR_LOOP static void puff_area(const Image *image, Rect area, Puff puff, Colour colour,
                                  float strength) {
    const Colour shadow = colour_tint(colour, (Colour){128, 134, 172});
    const float step = (float)(1 / puff.radius);
    const float start = (float)(0.5 - puff.centre.x + area.left);
    const float softness = (float)puff.softness;
    const float crease = 0.16F * float_clamp(1 - 1.6F * softness, 0, 1);
    const float east = (float)cos(puff.turn);
    const float south = (float)sin(puff.turn);
    for (int y = area.top; y < area.bottom; y++) {
        Pixel *row = image_row(image, y) + area.left;
        const float down = (float)(y + 0.5 - puff.centre.y) * step;
        for (int x = 0; x < area.right - area.left; x++) {
            const float across = (start + (float)x) * step;
            const float out = sqrtf(across * across + down * down) + 1e-6F;
            const float lobes = lobes_of((across * east + down * south) / out,
                                         (down * east - across * south) / out);
            const float depth = 1 - crease * (1 - lobes) - out;
            const float light = float_clamp(
                0.52F + 0.3F * across - 0.58F * down + 0.16F * (lobes - 0.5F) * out * out, 0, 1);
            const Colour lit = {float_mix(shadow.r, colour.r, light),
                                float_mix(shadow.g, colour.g, light),
                                float_mix(shadow.b, colour.b, light)};
            // Its lit side is crisp, and its dark side melts into what is under it.
            const float share =
                float_ease(0, 1, depth / (float_mix(0.34F, 0.04F, light) + softness));
            row[x] = pixel_between(row[x], pixel_of(lit), (unsigned)(int)(share * strength));
        }
    }
}

void paint_puff(const Image *image, Puff puff, Colour colour, double opacity) {
    const Rect area = area_around(image, puff.centre, puff.centre, puff.radius);
    if (!rect_is_empty(area) && puff.radius > 0) {
        puff_area(image, widened(image, area), puff, colour, (float)(opacity * 256));
    }
}
