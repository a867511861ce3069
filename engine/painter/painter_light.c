// Lights on the ground, and the darkness outside sight.
#include "engine/painter/painter_internal.h"

// A light draws the ground most of the way to amber, which is redder than a cone. The amber is as
// bright as the ground's own grey and the style's glow.
static const Colour AMBER = {2.05F, 1.36F, 0.56F};
#define AMBER_SHARE 0.78F
#define WATER_GAIN 0.7F

VECTOR_LOOP static void light_row(Pixel *restrict pixels, uint8_t *restrict lit,
                                  const uint8_t *restrict coverage, int count, Vec from_light,
                                  double radius, float glow) {
    const float first = (float)(from_light.x / radius);
    const float step = (float)(1 / radius);
    const float down = (float)(from_light.y * from_light.y / (radius * radius));
    for (int i = 0; i < count; i++) {
        const float across = first + (float)i * step;
        // Where lights overlap, the second adds less, so that the ground does not burn out.
        const float share =
            (lit[i] ? 0.35F : 1) * (float)(int)(pixels[i] >> 27) * (1.0F / (31 * 255));
        // Amber would turn water to mud, so that is mostly brightened.
        const float matt = pixels[i] >> 24 & GROUND_DRY ? 1 : 0.2F;
        const float strength =
            draw_light_strength(across * across + down) * (float)coverage[i] * share;
        const Colour c = colour_of(pixels[i]);
        const float grey = (c.r + 2 * c.g + c.b) / 4;
        const Colour warmed =
            colour_add(colour_add(c, c, float_mix(WATER_GAIN, -AMBER_SHARE, matt) * strength),
                       AMBER, (grey + glow) * AMBER_SHARE * strength * matt);
        pixels[i] = pixel_of(warmed) & (pixels[i] | 0xFFFFFFU);
        lit[i] |= coverage[i] >= 128 ? UINT8_MAX : 0;
    }
}

void paint_lights(Painter *painter, const DrawList *list, const Image *picture) {
    Mask *mask = &painter->outline;
    stencil_clear(&painter->lit);
    for (int i = 0; i < list->lights.count; i++) {
        const DrawLight *light = &list->lights.items[i];
        fill_polygon(mask, rect_intersect(image_bounds(picture), light->outline.bounds), list,
                     light->outline);
        const Rect area = mask->bounds;
        stencil_mark(&painter->lit, area);
        for (int y = area.top; y < area.bottom; y++) {
            const Span span = mask_trim(mask, y, (Span){area.left, area.right - 1});
            light_row(image_row(picture, y) + span.first, stencil_at(&painter->lit, span.first, y),
                      mask_at(mask, span.first, y), span.last + 1 - span.first,
                      vec_sub((Vec){span.first + 0.5, y + 0.5}, light->centre), light->radius,
                      list->style.light_glow);
        }
    }
}

VECTOR_LOOP static void fade_span(uint8_t *coverage, int first, int end, Vec from_eye,
                                  double range) {
    const float start = (float)(from_eye.x / range);
    const float step = (float)(1 / range);
    const float down = (float)(from_eye.y * from_eye.y / (range * range));
    for (int i = first; i < end; i++) {
        const float across = start + (float)i * step;
        coverage[i] = (uint8_t)((float)coverage[i] * draw_sight_strength(across * across + down));
    }
}

// Only the two ends of a row can be far enough away to fade.
static void fade_row(const Mask *sight, int y, Vec from_eye, double range) {
    const int count = sight->bounds.right;
    const double clear = SIGHT_FADE_START * range;
    const double half_clear = sqrt(real_max(clear * clear - from_eye.y * from_eye.y, 0));
    const int left_end = int_clamp(real_floor(-from_eye.x - half_clear) + 1, 0, count);
    const int right_start = int_clamp(real_floor(-from_eye.x + half_clear), left_end, count);
    const Span ends[] = {{0, left_end - 1}, {right_start, count - 1}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const Span span = mask_trim(sight, y, ends[i]);
        fade_span(mask_at(sight, 0, y), span.first, span.last + 1, from_eye, range);
    }
}

void paint_darkness(Painter *painter, const DrawList *list, const Image *picture) {
    const DrawSight *sight = &list->sight;
    if (!sight->is_limited) {
        mask_fill_all(&painter->sight);
        return;
    }
    fill_polygon(&painter->sight, image_bounds(picture), list, sight->outline);
    for (int y = 0; y < picture->height; y++) {
        fade_row(&painter->sight, y, vec_sub((Vec){0.5, y + 0.5}, sight->eye), sight->range);
        pixels_darken(image_row(picture, y), mask_at(&painter->sight, 0, y), picture->width,
                      list->style.gloom);
    }
}
