#include "game/view/projectiles.h"

#include "game/sim/throw.h"
#include "game/view/clouds.h"

// Of an arc, in hexes: where it leaves the hand, and how high it rises for each hex thrown.
#define HAND_HEIGHT 0.4
#define ARC_RISE 0.16

enum { WISPS = 7 };

static Vec on_arc(const Scene *scene, Vec from, Vec to, double share) {
    const double height =
        HAND_HEIGHT * (1 - share) + ARC_RISE * vec_distance(from, to) * 4 * share * (1 - share);
    return camera_to_pixels(&scene->camera, vec_sub(vec_mix(from, to, share), (Vec){0, height}));
}

static void list_pebble(Scene *scene, Vec at, double radius, double opacity) {
    const double size = radius * scene->camera.scale;
    const double edge = size + KEYLINE_WIDTH * scene->camera.scale;
    draw_batch_capsule(&scene->list.above, (Capsule){at, at, edge, edge}, COLOUR_KEYLINE,
                       opacity * scene_season(scene)->keyline, 0);
    draw_batch_capsule(&scene->list.above, (Capsule){at, at, size, size}, COLOUR_STONE, opacity,
                       0.6);
}

void projectiles_list_arc(Scene *scene, Vec from, Vec to) {
    const int dots = (int)(3 * vec_distance(from, to)) + 2;
    for (int i = 1; i <= dots; i++) {
        list_pebble(scene, on_arc(scene, from, to, (double)i / dots), 0.035, 0.85);
    }
}

// A clay pot that tumbles over its shadow, and trails wisps from a burning fuse.
static void list_pot(Scene *scene, Vec from, Vec to, double share) {
    static const Colour CLAY = {204, 122, 78};
    static const Colour FUSE = {255, 214, 120};
    DrawBatch *batch = &scene->list.above;
    const double scale = scene->camera.scale;
    draw_batch_blot(batch, camera_to_pixels(&scene->camera, vec_mix(from, to, share)),
                    (Vec){0.18 * scale, 0.11 * scale}, COLOUR_KEYLINE, 0.6);
    for (int i = WISPS; i > 0; i--) {
        const double lag = (double)i / WISPS;
        const Puff wisp = {on_arc(scene, from, to, share * (1 - 0.5 * lag)),
                           (0.08 + 0.1 * lag) * scale, 2.0 * i, 0.3};
        draw_batch_puff(batch, wisp, COLOUR_SMOKE, 0.75 - 0.6 * lag);
    }
    const Vec at = on_arc(scene, from, to, share);
    const Vec up = vec_polar((to.x < from.x ? -7 : 7) * share - PI / 2, scale);
    const Vec mouth = vec_along(at, up, 0.14);
    draw_batch_capsule(batch, (Capsule){at, mouth, 0.13 * scale, 0.065 * scale}, COLOUR_KEYLINE,
                       0.9, 0);
    draw_batch_capsule(batch, (Capsule){at, mouth, 0.045 * scale, 0.045 * scale}, CLAY, 1, 0.5);
    draw_batch_capsule(batch, (Capsule){at, at, 0.11 * scale, 0.11 * scale}, CLAY, 1, 1);
    draw_batch_blot(batch, vec_along(at, up, 0.22), (Vec){0.11 * scale, 0.11 * scale}, FUSE, 1);
}

void projectiles_list(Scene *scene) {
    for (int i = 0; i < MOST_FLYING; i++) {
        const Stone *stone = &scene->state->stones[i];
        if (stone->ticks_left > 0) {
            const double share = 1 - (double)stone->ticks_left / STONE_FLIGHT_TICKS;
            list_pebble(scene, on_arc(scene, vec_of(stone->from), vec_of(stone->to), share), 0.07,
                        1);
        }
    }
    for (int i = 0; i < MOST_CLOUDS; i++) {
        const Cloud *cloud = &scene->state->clouds[i];
        if (cloud->flight_ticks > 0) {
            const Ticks flight = throw_smoke_flight(scene->stage, cloud->from, cloud->centre);
            list_pot(scene, vec_of(cloud->from), vec_of(cloud->centre),
                     1 - (double)cloud->flight_ticks / flight);
        }
    }
}
