#include "game/view/light.h"

#include "engine/terrain/bake.h"
#include "game/sim/vision.h"

// The player's sight starts to fade at this share of its range.
#define FADE_START 0.72

// Lamplight draws the ground most of the way to amber, which is redder than a cone. The amber is
// as bright as the ground's own grey and the season's glow.
static const Colour AMBER = {2.05F, 1.36F, 0.56F};
#define LAMP_SHARE 0.78F
#define WATER_GAIN 0.7F

// Once lamps have lit the picture this many times over, it is white, and the rest are left out.
enum { DEEPEST_LAMPS = 128 };

enum { THICKET_WALLS = 256 };

// Bright at the lamp, but still plain at the rim: the edge of the light decides who is seen.
static float lamp_strength(float share_of_radius_squared) {
    const float inside = 1 - share_of_radius_squared;
    return 0.3F + 0.7F * inside * inside * (0.5F + 0.5F * inside);
}

VECTOR_LOOP static void light_row(Pixel *restrict pixels, const uint8_t *restrict coverage,
                                  int count, Vec from_lamp, double radius, float glow) {
    const float first = (float)(from_lamp.x / radius);
    const float step = (float)(1 / radius);
    const float down = (float)(from_lamp.y * from_lamp.y / (radius * radius));
    for (int i = 0; i < count; i++) {
        const float across = first + (float)i * step;
        // Where lamps overlap, the second adds less, so that the ground does not burn out.
        const float share = (pixels[i] >> 24 & GROUND_UNLIT ? 1 : 0.35F) *
                            (float)(int)(pixels[i] >> 27) * (1.0F / (31 * 255));
        // Amber would turn water to mud, so that is mostly brightened.
        const float matt = pixels[i] >> 24 & GROUND_DRY ? 1 : 0.2F;
        const float strength = lamp_strength(across * across + down) * (float)coverage[i] * share;
        const Colour c = colour_of(pixels[i]);
        const float grey = (c.r + 2 * c.g + c.b) / 4;
        const Colour lit =
            colour_add(colour_add(c, c, float_mix(WATER_GAIN, -LAMP_SHARE, matt) * strength), AMBER,
                       (grey + glow) * LAMP_SHARE * strength * matt);
        const Pixel cleared = coverage[i] >= 128 ? (Pixel)GROUND_UNLIT << 24 : 0;
        pixels[i] = pixel_of(lit) & ((pixels[i] & ~cleared) | 0xFFFFFFU);
    }
}

static void find_lamps_in_view(Scene *scene) {
    const Stage *stage = scene->stage;
    scene->lamps_in_view.count = 0;
    for (int i = 0; i < stage->level->things[THING_LAMP].count; i++) {
        const double reach = real_of(stage->things[THING_LAMP][i].radius) + PLANT_REACH;
        if (camera_sees(&scene->camera, vec_of(stage->things[THING_LAMP][i].position), reach) &&
            !state_flag(stage, scene->state, FLAG_LAMP_DOUSED, i)) {
            ARRAY_PUSH(scene->arena, &scene->lamps_in_view, i);
        }
    }
}

void light_paint_lamps(Scene *scene) {
    const Mask *mask = scene->brush.mask;
    int64_t room = (int64_t)DEEPEST_LAMPS * rect_area(image_bounds(&scene->brush.image));
    find_lamps_in_view(scene);
    for (int i = 0; i < scene->lamps_in_view.count; i++) {
        const Thing *lamp = &scene->stage->things[THING_LAMP][scene->lamps_in_view.items[i]];
        const Vec position = vec_of(lamp->position);
        const double radius = real_of(lamp->radius);
        const Outline light =
            scene_cast(scene, scene_fan_query(scene, position, lamp->radius), scene->spare_fan);
        const Rect area = brush_cover(&scene->brush, light.points, light.count);
        const Vec centre = camera_to_pixels(&scene->camera, position);
        for (int y = area.top; y < area.bottom; y++) {
            const Span span = mask_trim(mask, y, (Span){area.left, area.right - 1});
            light_row(image_row(&scene->brush.image, y) + span.first, mask_at(mask, span.first, y),
                      span.last + 1 - span.first, vec_sub((Vec){span.first + 0.5, y + 0.5}, centre),
                      radius * scene->camera.scale, scene_season(scene)->lamp_glow);
        }
        room -= rect_area(area);
        if (room <= 0) {
            scene->lamps_in_view.count = i + 1;
        }
    }
}

// From 1 near the eye to 0 at the range.
static inline float range_fade(float share_of_range_squared) {
    return float_ease(0, (float)(1 - FADE_START * FADE_START), 1 - share_of_range_squared);
}

VECTOR_LOOP static void fade_span(uint8_t *coverage, int first, int end, Vec from_eye,
                                  double range) {
    const float start = (float)(from_eye.x / range);
    const float step = (float)(1 / range);
    const float down = (float)(from_eye.y * from_eye.y / (range * range));
    for (int i = first; i < end; i++) {
        const float across = start + (float)i * step;
        coverage[i] = (uint8_t)((float)coverage[i] * range_fade(across * across + down));
    }
}

// Only the two ends of a row can be far enough away to fade.
static void fade_row(const Mask *sight, int y, Vec from_eye, double range) {
    const int count = sight->bounds.right;
    const double clear = FADE_START * range;
    const double half_clear = sqrt(real_max(clear * clear - from_eye.y * from_eye.y, 0));
    const int left_end = int_clamp(real_floor(-from_eye.x - half_clear) + 1, 0, count);
    const int right_start = int_clamp(real_floor(-from_eye.x + half_clear), left_end, count);
    const Span ends[] = {{0, left_end - 1}, {right_start, count - 1}};
    for (int i = 0; i < COUNT_OF(ends); i++) {
        const Span span = mask_trim(sight, y, ends[i]);
        fade_span(mask_at(sight, 0, y), span.first, span.last + 1, from_eye, range);
    }
}

// A guard's sight ends in a hard edge, so its fade is put beyond that.
static double fade_end(const Scene *scene) {
    const double range = scene->player_fan->query.range;
    return scene->viewpoint.kind == VIEWPOINT_GUARD ? (range + 1) / FADE_START : range;
}

void light_paint_darkness(const Scene *scene) {
    const Image *picture = &scene->brush.image;
    const Vec eye = camera_to_pixels(&scene->camera, scene->player_fan->query.eye);
    const double range = fade_end(scene) * scene->camera.scale;
    for (int y = 0; y < picture->height; y++) {
        fade_row(&scene->buffers.sight, y, vec_sub((Vec){0.5, y + 0.5}, eye), range);
        pixels_darken(image_row(picture, y), mask_at(&scene->buffers.sight, 0, y), picture->width,
                      scene_sky(scene)->gloom);
    }
}

// As walls_line_clear, but a thicket of walls beside the line counts as being in its way.
static bool shines_on(const Scene *scene, Point lamp, Point face) {
    const WallFilter filter = vision_filter(scene->stage, scene->state, lamp, SIGHT_OPEN);
    WallCursor cursor = walls_along(&scene->stage->walls, filter, lamp, face, 0);
    const Wall *wall = walls_next(&cursor);
    for (int tried = 0; wall && tried < THICKET_WALLS && !wall_touches(wall, lamp, face); tried++) {
        wall = walls_next(&cursor);
    }
    return wall == NULL;
}

// How much lamplight falls on the side of a thing that faces the lamp.
static double warmth_on(const Scene *scene, Footprint footprint) {
    const Stage *stage = scene->stage;
    double warmth = 0;
    for (int i = 0; i < scene->lamps_in_view.count; i++) {
        const Thing *lamp = &stage->things[THING_LAMP][scene->lamps_in_view.items[i]];
        const Vec offset = vec_sub(footprint.centre, vec_of(lamp->position));
        const double reach = real_of(lamp->radius) + 1.5 * footprint.depth;
        if (vec_dot(offset, offset) >= reach * reach) {
            continue;
        }
        const double distance = real_max(vec_length(offset) - 1.5 * footprint.depth, 0);
        const double share = pow(distance / real_of(lamp->radius), 2);
        const double strength = lamp_strength((float)share) * real_ease(1, 0.85, share);
        if (strength <= warmth) {
            continue;
        }
        const Point face =
            vec_to_point(vec_along(vec_of(lamp->position), vec_unit(offset), distance));
        if (shines_on(scene, lamp->position, face)) {
            warmth = strength;
        }
    }
    return warmth;
}

double light_exposure(const Scene *scene, Footprint footprint) {
    if (scene_shows_all(scene)) {
        return 1;
    }
    const FanQuery *query = &scene->player_fan->query;
    const double share = vec_distance(footprint.centre, query->eye) / fade_end(scene);
    return share < 1
               ? horizon_exposure(scene->horizon, footprint) * range_fade((float)(share * share))
               : 0;
}

Shade light_on(const Scene *scene, Footprint footprint) {
    static const Colour LAMP_TINT = {385, 300, 205};
    Shade shade = SHADE_PLAIN;
    shade.exposure = light_exposure(scene, footprint);
    if (shade.exposure > 0) {
        shade.tint =
            colour_mix(shade.tint, LAMP_TINT, warmth_on(scene, footprint) * shade.exposure);
    }
    return shade;
}
