#include "game/view/cones.h"

#include "engine/terrain/bake.h"
#include "game/sim/vision.h"

// How strongly each part of a cone tints the ground, in 256ths.
enum { SOLID_TINT = 80, STRIPE_TINT = 78, GAP_TINT = 10, RIM_TINT = 170 };

// A guard that the player can see shows its whole cone, but this faintly where the ground is dark.
#define IN_THE_DARK 0.5

enum { STRIPES_PER_HEX = 5, LONGEST_STRIPE_PERIOD = 256 };

typedef struct Cone {
    const Mask *open, *low;
    Vec eye; // this and the distances are in pixels
    float near_squared, grass_squared;
    Pixel colour;
    int least_visibility; // from 0 to 255
    int rim;              // the outline's width
    int stripe_period;
    uint8_t stripes[LONGEST_STRIPE_PERIOD];
} Cone;

Colour cones_mood_colour(Mood mood) {
    static const Colour COLOURS[MOOD_COUNT] = {
        [MOOD_CALM] = {255, 226, 130},
        [MOOD_SUSPICIOUS] = {255, 170, 60},
        [MOOD_SEARCHING] = {255, 128, 70},
        [MOOD_CHASING] = {255, 70, 64},
    };
    return COLOURS[mood];
}

// How much of this pixel is within `rim` of the cone's edge. The picture's own edge does not count.
static int rim_at(const Cone *cone, int x, int y) {
    const Mask *open = cone->open;
    const Rect area = open->bounds;
    const uint8_t *row = mask_row(open, y);
    const int left = row[int_max(x - cone->rim, area.left) - area.left];
    const int right = row[int_min(x + cone->rim, area.right - 1) - area.left];
    const int above = mask_row(open, int_max(y - cone->rim, area.top))[x - area.left];
    const int below = mask_row(open, int_min(y + cone->rim, area.bottom - 1))[x - area.left];
    return 255 - int_min(int_min(left, right), int_min(above, below));
}

static int solid_at(const Cone *cone, Pixel ground, int x, int y) {
    const float across = (float)(x + 0.5 - cone->eye.x);
    const float down = (float)(y + 0.5 - cone->eye.y);
    const float squared = across * across + down * down;
    const bool hidden = !(ground >> 24 & GROUND_IN_THE_OPEN) && squared > cone->grass_squared;
    const bool shown = !(ground >> 24 & GROUND_UNLIT) || squared <= cone->near_squared;
    return shown && !hidden ? mask_at(cone->low, x, y) : 0;
}

static void paint_cone(const Scene *scene, const Cone *cone) {
    const Rect area = cone->open->bounds;
    const int period = cone->stripe_period;
    for (int y = area.top; y < area.bottom; y++) {
        const uint8_t *open = mask_row(cone->open, y);
        Pixel *row = image_row(&scene->brush.image, y);
        // Stripes belong to the ground, so they hold still as the camera and the guard move.
        const int diagonal = (scene->camera.left + scene->camera.top + y) % period + period;
        for (int x = area.left; x < area.right; x++) {
            const int coverage = open[x - area.left];
            const int visibility = coverage == 0 ? 0
                                                 : int_max(mask_at(&scene->canvas.sight, x, y),
                                                           cone->least_visibility);
            if (visibility == 0) {
                continue;
            }
            int tint = cone->stripes[(diagonal + x) % period];
            tint += (SOLID_TINT - tint) * solid_at(cone, row[x], x, y) / 255;
            tint += (RIM_TINT - tint) * rim_at(cone, x, y) / 255;
            const Pixel tinted =
                pixel_mix(row[x], cone->colour, (unsigned)(tint * coverage * visibility) >> 16);
            row[x] = (row[x] & 0xFF000000U) | (tinted & 0xFFFFFFU);
        }
    }
}

static Cone plain_cone(const Scene *scene) {
    const Tuning *tuning = &scene->stage->tuning;
    const int scale = scene->camera.scale;
    const double near = real_of(tuning->guard_near) * scale;
    const double grass = real_of(tuning->grass_near) * scale;
    Cone cone = {.open = &scene->canvas.spare[0],
                 .low = &scene->canvas.spare[1],
                 .near_squared = (float)(near * near),
                 .grass_squared = (float)(grass * grass),
                 .rim = scale < 84 ? 1 : 2,
                 .stripe_period = int_clamp(scale / STRIPES_PER_HEX, 4, LONGEST_STRIPE_PERIOD)};
    for (int i = 0; i < cone.stripe_period; i++) {
        const double from_middle = fabs(i - cone.stripe_period / 2.0);
        const double on_stripe = real_clamp(cone.stripe_period * 0.16 + 0.5 - from_middle, 0, 1);
        cone.stripes[i] = (uint8_t)real_mix(GAP_TINT, STRIPE_TINT, on_stripe);
    }
    return cone;
}

void cones_paint(Scene *scene) {
    const Stage *stage = scene->stage;
    Cone cone = plain_cone(scene);
    for (int i = 0; i < stage->level->rounds.count; i++) {
        const Actor *guard = &scene->guards[i];
        if (!camera_sees(&scene->camera, guard->position, real_of(stage->tuning.guard_range))) {
            continue;
        }
        Gaze gaze = scene_gaze(scene, guard->position, stage->tuning.guard_range);
        gaze.facing = guard->facing;
        gaze.spread = real_of(stage->tuning.guard_cone) / 360 * FULL_CIRCLE;
        scene_cast(scene, gaze, scene->spare_fan, &scene->canvas.spare[0]);
        gaze.filter = vision_filter(stage, scene->state, vec_to_point(gaze.eye), SIGHT_LOW);
        scene_cast(scene, gaze, scene->spare_fan, &scene->canvas.spare[1]);
        cone.eye = camera_to_pixels(&scene->camera, guard->position);
        cone.colour = pixel_of(cones_mood_colour(scene->state->guards[i].mood));
        cone.least_visibility = (int)(guard->presence * IN_THE_DARK * 255);
        paint_cone(scene, &cone);
    }
}
