// Paints a scene, and reads back what it listed.
#pragma once

#include "game/sim/smoke.h"
#include "tests/support.h"

enum { WIDTH = 960, HEIGHT = 720 };

// A picture, and the scene that it was painted from.
typedef struct Shot {
    Scene *scene;
    Image picture;
} Shot;

static inline Shot shot_open(Arena *arena, const Sim *sim) {
    return (Shot){scene_open(arena, sim->stage, shared_resources(arena)),
                  image_new(arena, WIDTH, HEIGHT)};
}

static inline void shoot(const Shot *shot, TickBlend moment) {
    scene_advance(shot->scene, WIDTH, HEIGHT, moment, 0);
    scene_paint(shot->scene, &shot->picture);
}

static inline void shoot_now(const Shot *shot, const Sim *sim) {
    shoot(shot, (TickBlend){sim->state, sim->state, 0});
}

// Somewhere on the map of a random level that can be stood on.
static inline Point random_footing(const Sim *sim, Rng *rng) {
    for (;;) {
        const Point point = point_at(real_random(rng, 0, 13), real_random(rng, 0, 9));
        if (!level_is_solid_at(sim->stage->level, point)) {
            return point;
        }
    }
}

static inline void scatter_clouds(const Sim *sim, Rng *rng, int count) {
    for (int i = 0; i < MOST_CLOUDS; i++) {
        sim->state->clouds[i] =
            i < count ? cloud_at(sim->stage, sim->state, random_footing(sim, rng)) : (Cloud){0};
    }
}

// Whether a polygon of the scene's list covers a place, which is in hexes.
static inline bool drawn_over(const Scene *scene, DrawPolygon polygon, Vec place) {
    const Vec *points = scene->list.points.items + polygon.first;
    const Vec pixel = camera_to_pixels(&scene->camera, place);
    int winding = 0;
    for (int i = 0; i < polygon.count; i++) {
        const Vec a = vec_sub(points[i], pixel);
        const Vec b = vec_sub(points[(i + 1) % polygon.count], pixel);
        const int way = (b.y > 0) - (a.y > 0);
        winding += way * vec_cross(a, b) > 0 ? way : 0;
    }
    return winding != 0;
}

// The same for any polygon that the list fills.
static inline bool is_filled(const Scene *scene, Vec place) {
    for (int i = 0; i < scene->list.above.items.count; i++) {
        const DrawItem *item = &scene->list.above.items.items[i];
        if (item->kind == DRAW_POLYGON && drawn_over(scene, item->polygon, place)) {
            return true;
        }
    }
    return false;
}

static inline bool has_colour(const DrawItem *item, Colour colour) {
    return pixel_of(item->colour) == pixel_of(colour);
}

// How many items of a kind and colour the list has above the ground.
static inline int count_drawn(const Scene *scene, DrawKind kind, Colour colour) {
    int count = 0;
    for (int i = 0; i < scene->list.above.items.count; i++) {
        const DrawItem *item = &scene->list.above.items.items[i];
        count += item->kind == kind && has_colour(item, colour);
    }
    return count;
}

// Open ground, with the player at its west end.
#define FIELD                                                                                      \
    "nightjar level 2\nmap\n"                                                                      \
    ". . . . . . . . . . . .\n. . . . . . . . . . . .\n. . . . . . . . . . . .\n"                  \
    ". . . . . . . . . . . .\n. .@ . . . . . . . . . .>\n. . . . . . . . . . . .\n"                \
    ". . . . . . . . . . . .\n. . . . . . . . . . . .\nend\n"
