// Cones, each pixel of which is solid or striped by the masks that it is in.
#include "engine/painter/painter_internal.h"

#include <string.h>

// How strongly each part of a cone tints the ground, in 256ths.
enum { SOLID_TINT = 78, STRIPE_TINT = 124, RIM_TINT = 220 };

enum { STRIPES_PER_HEX = 5 };

void make_stripes(Painter *painter, Arena *arena, int width, int scale) {
    const int period = int_max(scale / STRIPES_PER_HEX, 4);
    painter->stripe_period = period;
    painter->stripes = ARENA_NEW(arena, uint8_t, width + period);
    for (int i = 0; i < width + period; i++) {
        const double from_middle = fabs(i % period - period / 2.0);
        painter->stripes[i] =
            (uint8_t)(STRIPE_TINT * real_clamp(period * 0.16 + 0.5 - from_middle, 0, 1));
    }
}

// Sets the pixels whose middles are in a cell, which is a hexagon with a corner at the top.
static void fill_cell(Stencil *stencil, Viewport view, Rect bounds, Cell cell) {
    const Vec origin = {view.pixels.left, view.pixels.top};
    const Vec centre = vec_sub(vec_scale(cell_centre(cell), view.scale), origin);
    const double half_side = real_of(HEX_HALF_SIDE);
    const Vec reach = vec_scale((Vec){0.5, real_of(HEX_ROW_PITCH) - half_side}, view.scale);
    const double slope = reach.x / (reach.y - half_side * view.scale);
    const Vec corners[] = {vec_sub(centre, reach), vec_add(centre, reach)};
    const Rect area = rect_intersect(bounds, rect_around(corners, 2, 0));
    stencil_mark(stencil, area);
    for (int y = area.top; y < area.bottom; y++) {
        const double half = real_min(reach.x, (reach.y - fabs(y + 0.5 - centre.y)) * slope);
        const int first = int_max(real_floor(centre.x - half + 0.5), area.left);
        const int end = int_min(real_floor(centre.x + half + 0.5), area.right);
        if (first < end) {
            memset(stencil_at(stencil, first, y), UINT8_MAX, (size_t)(end - first));
        }
    }
}

// The part of a row that is in a circle, counted from the pixel `from` and kept within 16 bits.
static Span span_in_circle(Vec centre, double radius, int from, int y) {
    const double down = y + 0.5 - centre.y;
    if (fabs(down) > radius) {
        return (Span){0, -1};
    }
    const double half = sqrt(radius * radius - down * down);
    return (Span){int_clamp(real_floor(centre.x - half + 0.5) - from, -1, INT16_MAX),
                  int_clamp(real_floor(centre.x + half - 0.5) - from, -1, INT16_MAX)};
}

static inline uint8_t least(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

// `share` runs from 0 to 255.
static inline uint8_t blend(uint8_t from, uint8_t to, uint8_t share) {
    return (uint8_t)((uint16_t)(from * (uint8_t)(255 - share) + to * share + 255) >> 8);
}

// `mask` is 0 or 255.
static inline uint8_t choose(uint8_t mask, uint8_t inside, uint8_t outside) {
    return (uint8_t)((inside & mask) | (outside & ~mask));
}

static inline uint8_t in_span(Span span, int16_t x) {
    return (uint8_t) - ((x >= (int16_t)span.first) & (x <= (int16_t)span.last));
}

// How strongly to tint each pixel of a span. Each mask picks half of what is left of the cone's
// truth table, which keeps the loop in bytes and free of branches.
VECTOR_LOOP static void find_tints(const Painter *painter, const DrawList *list,
                                   const DrawCone *cone, int y, Span span,
                                   uint8_t *restrict tints) {
    const Span first = span_in_circle(cone->eye, cone->circles[0], span.first, y);
    const Span second = span_in_circle(cone->eye, cone->circles[1], span.first, y);
    const uint32_t table = cone->solid;
    const uint8_t *outline = mask_at(&painter->outline, span.first, y);
    const uint8_t *above = mask_at(&painter->outline, span.first, y - CONE_RIM);
    const uint8_t *below = mask_at(&painter->outline, span.first, y + CONE_RIM);
    const uint8_t *inner = mask_at(&painter->inner, span.first, y);
    const uint8_t *lit = stencil_at(&painter->lit, span.first, y);
    const uint8_t *hiding = stencil_at(&painter->hiding, span.first, y);
    // Stripes belong to the ground, so they hold still as the camera and the cone move.
    const uint8_t *stripes =
        painter->stripes + int_wrap(list->view.pixels.left + list->view.pixels.top + y + span.first,
                                    painter->stripe_period);
    const int16_t count = (int16_t)(span.last + 1 - span.first);
    for (int16_t i = 0; i < count; i++) {
        const uint8_t in_first = in_span(first, i);
        uint8_t bits = choose(in_span(second, i),
                              choose(in_first, (uint8_t)(table >> 24), (uint8_t)(table >> 16)),
                              choose(in_first, (uint8_t)(table >> 8), (uint8_t)table));
        bits &= choose(hiding[i], 0xF0, 0x0F) & choose(lit[i], 0xCC, 0x33);
        const uint8_t solid =
            choose(inner[i], bits & 0xAA ? UINT8_MAX : 0, bits & 0x55 ? UINT8_MAX : 0);
        const uint8_t off_rim =
            least(least(outline[i - CONE_RIM], outline[i + CONE_RIM]), least(above[i], below[i]));
        tints[i] = blend(RIM_TINT, blend(stripes[i], SOLID_TINT, solid), off_rim);
    }
}

VECTOR_LOOP static void apply_tints(const Painter *painter, const DrawStyle *style,
                                    const DrawCone *cone, int y, Span span, Pixel *restrict row) {
    const uint8_t *tints = painter->tints;
    const uint8_t *outline = mask_at(&painter->outline, span.first, y);
    const uint8_t *sight = mask_at(&painter->sight, span.first, y);
    const uint8_t in_the_dark = (uint8_t)(cone->in_the_dark * 255);
    const Pixel colour = pixel_of(cone->colour);
    const Pixel shadow = pixel_of(style->cone_shadow);
    const uint8_t dimming = style->cone_dimming;
    for (int i = 0; i <= span.last - span.first; i++) {
        const uint8_t strength = blend(0, least(outline[i], ground_coverage(row[i])),
                                       sight[i] > in_the_dark ? sight[i] : in_the_dark);
        const Pixel dimmed = pixel_mix(row[i], shadow, blend(0, dimming, strength));
        const Pixel tinted = pixel_mix(dimmed, colour, blend(0, tints[i], strength));
        row[i] = (row[i] & 0xFF000000U) | (tinted & 0xFFFFFFU);
    }
}

static void paint_cone(Painter *painter, const DrawList *list, const DrawCone *cone,
                       const Image *picture) {
    const Rect area = rect_intersect(image_bounds(picture), cone->outline.bounds);
    if (rect_is_empty(area)) {
        return;
    }
    fill_polygon(&painter->outline, rect_grow(area, CONE_RIM), list, cone->outline);
    fill_polygon(&painter->inner, rect_grow(area, CONE_RIM), list, cone->inner);
    for (int y = area.top; y < area.bottom; y++) {
        Span span = mask_trim(&painter->outline, y, (Span){area.left, area.right - 1});
        if (cone->in_the_dark == 0) {
            span = mask_trim(&painter->sight, y, span);
        }
        if (span.first <= span.last) {
            find_tints(painter, list, cone, y, span, painter->tints);
            apply_tints(painter, &list->style, cone, y, span, image_row(picture, y) + span.first);
        }
    }
}

static void clear_floor(Painter *painter, const DrawList *list, DrawPolygon floor) {
    fill_polygon(&painter->outline, rect_intersect(painter->hiding.marked, floor.bounds), list,
                 floor);
    const Rect area = painter->outline.bounds;
    for (int y = area.top; y < area.bottom; y++) {
        const uint8_t *coverage = mask_at(&painter->outline, area.left, y);
        uint8_t *hiding = stencil_at(&painter->hiding, area.left, y);
        for (int x = 0; x < area.right - area.left; x++) {
            hiding[x] = coverage[x] >= 128 ? 0 : hiding[x];
        }
    }
}

void paint_cones(Painter *painter, const DrawList *list, const Image *picture) {
    stencil_clear(&painter->hiding);
    for (int i = 0; i < list->hiding.count; i++) {
        fill_cell(&painter->hiding, list->view, image_bounds(picture), list->hiding.items[i]);
    }
    for (int i = 0; i < list->floors.count; i++) {
        clear_floor(painter, list, list->floors.items[i]);
    }
    for (int i = 0; i < list->cones.count; i++) {
        paint_cone(painter, list, &list->cones.items[i], picture);
    }
}
