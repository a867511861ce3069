#include "game/view/light.h"

#include "engine/terrain/bake.h"
#include "game/sim/vision.h"

// The player's sight starts to fade at this share of its range.
#define FADE_START 0.72

// What lamplight adds to each channel, in 256ths of the channel and then outright.
static const Colour LAMP_GAIN = {150, 44, -8};
static const Colour LAMP_GLOW = {40, 24, 6};

// Bright at the lamp, but still plain at the rim: the edge of the light decides who is seen.
static float lamp_strength(float share_of_radius_squared) {
    const float inside = 1 - share_of_radius_squared;
    return 0.36F + 0.64F * inside * inside;
}

static void light_row(Pixel *restrict pixels, const uint8_t *restrict coverage, int count,
                      Vec from_lamp, double radius) {
    const float first = (float)(from_lamp.x / radius);
    const float step = (float)(1 / radius);
    const float down = (float)(from_lamp.y * from_lamp.y / (radius * radius));
    for (int i = 0; i < count; i++) {
        const float across = first + (float)i * step;
        // Where lamps overlap, the second adds less, so that the ground does not burn out.
        const float share = pixels[i] >> 24 & GROUND_UNLIT ? 1.0F / 255 : 0.35F / 255;
        const float strength = lamp_strength(across * across + down) * (float)coverage[i] * share;
        const Colour c = colour_of(pixels[i]);
        const Colour lit = {c.r + (c.r * LAMP_GAIN.r / 256 + LAMP_GLOW.r) * strength,
                            c.g + (c.g * LAMP_GAIN.g / 256 + LAMP_GLOW.g) * strength,
                            c.b + (c.b * LAMP_GAIN.b / 256 + LAMP_GLOW.b) * strength};
        const Pixel cleared = coverage[i] >= 128 ? (Pixel)GROUND_UNLIT << 24 : 0;
        pixels[i] = pixel_of(lit) & ((pixels[i] & ~cleared) | 0xFFFFFFU);
    }
}

void light_paint_lamps(Scene *scene) {
    const Stage *stage = scene->stage;
    const Mask *mask = scene->brush.mask;
    for (int i = 0; i < stage->level->lamps.count; i++) {
        const Vec position = vec_of(stage->lamps[i].position);
        const double radius = real_of(stage->lamps[i].radius);
        if (state_flag(stage, scene->state, FLAG_LAMP_DOUSED, i) ||
            !camera_sees(&scene->camera, position, radius)) {
            continue;
        }
        const Outline light = scene_cast(scene, scene_gaze(scene, position, stage->lamps[i].radius),
                                         scene->spare_fan);
        const Rect area = brush_cover(&scene->brush, light.points, light.count);
        const Vec centre = camera_to_pixels(&scene->camera, position);
        for (int y = area.top; y < area.bottom; y++) {
            light_row(image_row(&scene->brush.image, y) + area.left, mask_at(mask, area.left, y),
                      area.right - area.left, vec_sub((Vec){area.left + 0.5, y + 0.5}, centre),
                      radius * scene->camera.scale);
        }
    }
}

// From 1 near the eye to 0 at the range.
static inline float range_fade(float share_of_range_squared) {
    const float share = (1 - share_of_range_squared) * (float)(1 / (1 - FADE_START * FADE_START));
    const float low = share < 0 ? 0 : share;
    const float clamped = low > 1 ? 1 : low;
    return clamped * clamped * (3 - 2 * clamped);
}

static void fade_span(uint8_t *coverage, int first, int end, Vec from_eye, double range) {
    const float start = (float)(from_eye.x / range);
    const float step = (float)(1 / range);
    const float down = (float)(from_eye.y * from_eye.y / (range * range));
    for (int i = first; i < end; i++) {
        const float across = start + (float)i * step;
        coverage[i] = (uint8_t)((float)coverage[i] * range_fade(across * across + down));
    }
}

// Only the two ends of a row can be far enough away to fade.
static void fade_row(uint8_t *coverage, int count, Vec from_eye, double range) {
    const double clear = FADE_START * range;
    const double half_clear = sqrt(real_max(clear * clear - from_eye.y * from_eye.y, 0));
    const int left_end = int_clamp(real_floor(-from_eye.x - half_clear) + 1, 0, count);
    const int right_start = int_clamp(real_floor(-from_eye.x + half_clear), left_end, count);
    fade_span(coverage, 0, left_end, from_eye, range);
    fade_span(coverage, right_start, count, from_eye, range);
}

void light_paint_darkness(const Scene *scene) {
    const Image *picture = &scene->brush.image;
    const Vec eye = camera_to_pixels(&scene->camera, scene->player_fan->gaze.eye);
    const double range = scene->player_fan->gaze.range * scene->camera.scale;
    for (int y = 0; y < picture->height; y++) {
        uint8_t *sight = mask_at(&scene->canvas.sight, 0, y);
        fade_row(sight, picture->width, vec_sub((Vec){0.5, y + 0.5}, eye), range);
        pixels_darken(image_row(picture, y), sight, picture->width);
    }
}

// How much lamplight falls on the side of a thing that faces the lamp.
static double warmth_on(const Scene *scene, Footprint footprint) {
    const Stage *stage = scene->stage;
    double warmth = 0;
    for (int i = 0; i < stage->level->lamps.count; i++) {
        const Lamp *lamp = &stage->lamps[i];
        const Vec offset = vec_sub(footprint.centre, vec_of(lamp->position));
        const double distance = real_max(vec_length(offset) - 1.5 * footprint.depth, 0);
        const double share = pow(distance / real_of(lamp->radius), 2);
        if (share >= 1 || state_flag(stage, scene->state, FLAG_LAMP_DOUSED, i)) {
            continue;
        }
        const Point face =
            vec_to_point(vec_along(vec_of(lamp->position), vec_unit(offset), distance));
        const WallFilter filter = vision_filter(stage, scene->state, lamp->position, SIGHT_OPEN);
        if (walls_line_clear(&stage->walls, filter, lamp->position, face)) {
            warmth = real_max(warmth, lamp_strength((float)share) * real_ease(1, 0.85, share));
        }
    }
    return warmth;
}

double light_exposure(const Scene *scene, Footprint footprint) {
    const Gaze *gaze = &scene->player_fan->gaze;
    const double share = vec_distance(footprint.centre, gaze->eye) / gaze->range;
    return share < 1
               ? horizon_exposure(scene->horizon, footprint) * range_fade((float)(share * share))
               : 0;
}

Shade light_on(const Scene *scene, Footprint footprint) {
    static const Colour LAMP_TINT = {380, 305, 230};
    Shade shade = SHADE_PLAIN;
    shade.exposure = light_exposure(scene, footprint);
    if (shade.exposure > 0) {
        shade.tint =
            colour_mix(shade.tint, LAMP_TINT, warmth_on(scene, footprint) * shade.exposure);
    }
    return shade;
}
