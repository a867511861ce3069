#include "game/view/cones.h"

#include "engine/terrain/bake.h"
#include "game/sim/travel.h"
#include "game/sim/vision.h"

// How strongly each part of a cone tints the ground, in 256ths.
enum { SOLID_TINT = 78, STRIPE_TINT = 124, RIM_TINT = 220 };

// A guard that the player can see shows its whole cone, but this faintly where the ground is dark.
#define IN_THE_DARK 0.5

enum { STRIPES_PER_HEX = 5, RIM = MASK_MARGIN };

typedef struct Cone {
    int guard;
    Mask *open, *low; // the fans by open and by low sight, with the same bounds
    Vec eye;          // in pixels
    Pixel colour;
    uint8_t least_visibility;
    const uint8_t *stripes; // the tint of each pixel along a row, for a period more than its width
    int stripe_period;
} Cone;

Colour cones_mood_colour(Mood mood) {
    static const Colour COLOURS[MOOD_COUNT] = {
        [MOOD_CALM] = {250, 246, 170},
        [MOOD_SUSPICIOUS] = {255, 156, 48},
        [MOOD_SEARCHING] = {255, 120, 72},
        [MOOD_CHASING] = {255, 70, 64},
    };
    return COLOURS[mood];
}

static Span span_within(const Scene *scene, const Cone *cone, int y, Fixed distance) {
    const double radius = real_of(distance) * scene->camera.scale;
    const double down = y + 0.5 - cone->eye.y;
    if (fabs(down) > radius) {
        return (Span){0, -1};
    }
    const double half = sqrt(radius * radius - down * down);
    return (Span){real_floor(cone->eye.x - half + 0.5), real_floor(cone->eye.x + half - 0.5)};
}

static inline uint8_t least(uint8_t a, uint8_t b) {
    return a < b ? a : b;
}

// `share` runs from 0 to 255.
static inline uint8_t blend(uint8_t from, uint8_t to, uint8_t share) {
    return (uint8_t)((uint16_t)(from * (uint8_t)(255 - share) + to * share + 255) >> 8);
}

// How strongly to tint each pixel of a span.
VECTOR_LOOP static void find_tints(const Scene *scene, const Cone *cone, int y, Span span,
                                   uint8_t *restrict tints) {
    const GuardTuning *tuning = &scene->stage->guard_tunings[cone->guard];
    const Span near = span_within(scene, cone, y, tuning->near);
    const Span close = span_within(scene, cone, y, tuning->grass_near);
    const Pixel *ground = image_row(&scene->brush.image, y) + span.first;
    const uint8_t *open = mask_at(cone->open, span.first, y);
    const uint8_t *above = mask_at(cone->open, span.first, y - RIM);
    const uint8_t *below = mask_at(cone->open, span.first, y + RIM);
    const uint8_t *low = mask_at(cone->low, span.first, y);
    // Stripes belong to the ground, so they hold still as the camera and the guard move.
    const int period = cone->stripe_period;
    const int phase = (scene->camera.left + scene->camera.top + y + span.first) % period;
    const uint8_t *stripes = cone->stripes + (phase + period) % period;
    for (int i = 0; i <= span.last - span.first; i++) {
        const int x = span.first + i;
        const int lit = (ground[i] >> 24 & GROUND_UNLIT) == 0;
        const int in_the_open = (ground[i] >> 24 & GROUND_IN_THE_OPEN) != 0;
        const int solid = (lit | ((x >= near.first) & (x <= near.last))) &
                          (in_the_open | ((x >= close.first) & (x <= close.last)));
        const uint8_t inner = least(least(open[i - RIM], open[i + RIM]), least(above[i], below[i]));
        tints[i] =
            blend(RIM_TINT, blend(stripes[i], SOLID_TINT, (uint8_t)(low[i] & -solid)), inner);
    }
}

VECTOR_LOOP static void apply_tints(const Scene *scene, const Cone *cone, int y, Span span,
                                    const uint8_t *tints) {
    Pixel *restrict row = image_row(&scene->brush.image, y) + span.first;
    const uint8_t *open = mask_at(cone->open, span.first, y);
    const uint8_t *sight = mask_at(&scene->buffers.sight, span.first, y);
    const uint8_t least_visibility = cone->least_visibility;
    const Pixel colour = cone->colour;
    const Pixel shadow = pixel_of(scene_season(scene)->cone_shadow);
    const uint8_t dimming = scene_season(scene)->cone_dimming;
    for (int i = 0; i <= span.last - span.first; i++) {
        const uint8_t strength = blend(0, least(open[i], ground_coverage(row[i])),
                                       sight[i] > least_visibility ? sight[i] : least_visibility);
        const Pixel dimmed = pixel_mix(row[i], shadow, blend(0, dimming, strength));
        const Pixel tinted = pixel_mix(dimmed, colour, blend(0, tints[i], strength));
        row[i] = (row[i] & 0xFF000000U) | (tinted & 0xFFFFFFU);
    }
}

static void paint_cone(const Scene *scene, const Cone *cone) {
    const Rect area = rect_grow(cone->open->bounds, -RIM);
    uint8_t *tints = scene->buffers.spare_row + scene->camera.width + cone->stripe_period;
    for (int y = area.top; y < area.bottom && !rect_is_empty(area); y++) {
        Span span = mask_trim(cone->open, y, (Span){area.left, area.right - 1});
        if (cone->least_visibility == 0) {
            span = mask_trim(&scene->buffers.sight, y, span);
        }
        find_tints(scene, cone, y, span, tints);
        apply_tints(scene, cone, y, span, tints);
    }
}

static void draw_stripes(uint8_t *stripes, int count, int period) {
    for (int i = 0; i < count; i++) {
        const double from_middle = fabs(i % period - period / 2.0);
        stripes[i] = (uint8_t)(STRIPE_TINT * real_clamp(period * 0.16 + 0.5 - from_middle, 0, 1));
    }
}

static void paint_dot(const Scene *scene, const Cone *cone, Vec at, double strength) {
    const int x = real_floor(at.x);
    const int y = real_floor(at.y);
    if (rect_contains(image_bounds(&scene->brush.image), x, y)) {
        const int visibility =
            int_max(*mask_at(&scene->buffers.sight, x, y), cone->least_visibility);
        const double radius = 0.04 * scene->camera.scale;
        const double edge = radius + KEYLINE_WIDTH * scene->camera.scale;
        const double opacity = strength * visibility / 255;
        if (scene_season(scene)->keyline > 0) {
            paint_capsule(&scene->brush.image, (Capsule){at, at, edge, edge}, COLOUR_KEYLINE,
                          opacity * scene_season(scene)->keyline, 0);
        }
        paint_capsule(&scene->brush.image, (Capsule){at, at, radius, radius},
                      colour_of(cone->colour), opacity, 0);
    }
}

// Dots outline the cone that a guard is about to turn to.
static void paint_coming_cone(Scene *scene, const Cone *cone, const Actor *actor,
                              const Guard *guard) {
    const double spacing = 0.25 * scene->camera.scale;
    const double strength = real_ease(0, 6, guard->warned_ticks);
    const Outline coming = scene_cast(
        scene,
        scene_guard_fan_query(scene, cone->guard, actor->position, radians_of(guard->intent)),
        scene->spare_fan);
    double next = spacing;
    for (int i = 0; i < coming.count; i++) {
        const Vec run = vec_sub(coming.points[(i + 1) % coming.count], coming.points[i]);
        while (next < vec_length(run)) {
            paint_dot(scene, cone, vec_along(coming.points[i], vec_unit(run), next), strength);
            next += spacing;
        }
        next -= vec_length(run);
    }
}

static void cast_cone(Scene *scene, const Actor *guard, const Cone *cone) {
    const Stage *stage = scene->stage;
    FanQuery query = scene_guard_fan_query(scene, cone->guard, guard->position, guard->facing);
    const Outline open = scene_cast(scene, query, scene->spare_fan);
    const Rect bounds = rect_intersect(rect_grow(image_bounds(&scene->brush.image), RIM),
                                       rect_around(open.points, open.count, RIM));
    mask_fill(cone->open, bounds, open.points, open.count);
    query.filter = vision_filter(stage, scene->state, vec_to_point(query.eye), SIGHT_LOW);
    const Outline low = scene_cast(scene, query, scene->spare_fan);
    mask_fill(cone->low, bounds, low.points, low.count);
}

// Returns false if the guard's cone cannot reach the picture, or would confuse another's sight.
static bool take_guard(const Scene *scene, int index, Cone *cone) {
    const Actor *guard = &scene->guards[index];
    if ((scene->viewpoint.kind == VIEWPOINT_GUARD && scene->viewpoint.guard != index) ||
        !camera_sees(&scene->camera, guard->position,
                     real_of(scene->stage->guard_tunings[index].range))) {
        return false;
    }
    cone->guard = index;
    cone->eye = camera_to_pixels(&scene->camera, guard->position);
    cone->colour = pixel_of(cones_mood_colour(scene->state->guards[index].mood));
    cone->least_visibility = (uint8_t)(guard->presence * IN_THE_DARK * 255);
    return true;
}

void cones_paint(Scene *scene) {
    const Stage *stage = scene->stage;
    Cone cone = {.open = &scene->buffers.spare[0],
                 .low = &scene->buffers.spare[1],
                 .stripes = scene->buffers.spare_row,
                 .stripe_period = int_max(scene->camera.scale / STRIPES_PER_HEX, 4)};
    draw_stripes(scene->buffers.spare_row, scene->camera.width + cone.stripe_period,
                 cone.stripe_period);
    for (int i = 0; i < stage->level->guards.count; i++) {
        if (take_guard(scene, i, &cone)) {
            cast_cone(scene, &scene->guards[i], &cone);
            paint_cone(scene, &cone);
        }
    }
    // These come after, since they do not keep the ground's flags.
    for (int i = 0; i < stage->level->guards.count; i++) {
        if (travel_is_turning(&scene->state->guards[i]) && take_guard(scene, i, &cone)) {
            paint_coming_cone(scene, &cone, &scene->guards[i], &scene->state->guards[i]);
        }
    }
}
