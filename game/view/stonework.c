#include "game/view/stonework.h"

#include "game/view/light.h"

// Sizes are in hexes. A wall is twice as tall as low cover and far paler, to tell them at a glance.
static const struct {
    double length, half_width, height;
    Colour colour;
} STYLES[BLOCK_KIND_COUNT] = {
    [BLOCK_WALL] = {0.34, 0.095, 0.36, {186, 182, 184}},
    [BLOCK_LOW_WALL] = {0.2, 0.075, 0.13, {158, 136, 112}},
    [BLOCK_WINDOW] = {0.25, 0.07, 0.1, {160, 158, 166}},
    [BLOCK_DOOR] = {0.14, 0.07, 0.32, {168, 110, 62}},
    [BLOCK_LOCKED_DOOR] = {0.14, 0.07, 0.32, {214, 170, 70}},
    [BLOCK_DOORPOST] = {0.2, 0.11, 0.42, {134, 92, 58}},
};

static const Colour GLASS = {150, 206, 240};
static const Colour SHADOW = {6, 10, 24};

#define JOINT 0.012

double stonework_block_length(BlockKind kind) {
    return STYLES[kind].length;
}

double stonework_overhang(BlockKind kind) {
    return kind == BLOCK_WALL || kind == BLOCK_LOW_WALL ? STYLES[kind].half_width * 0.9 : 0;
}

Vec stonework_cover(Block block) {
    // A row that runs north and south has figures beside it, not behind it.
    const double across = fabs(vec_unit(vec_sub(block.b, block.a)).x);
    return (Vec){0.8 * across, 1.7 * STYLES[block.kind].height};
}

// The corners of the block's foot in pixels, clockwise, drawn in by `inset`.
static void foot_of(const Scene *scene, Block block, double inset, Vec corners[4]) {
    const Vec along = vec_unit(vec_sub(block.b, block.a));
    const Vec across = vec_scale(vec_right(along), STYLES[block.kind].half_width - inset);
    const Vec a = vec_along(block.a, along, inset);
    const Vec b = vec_along(block.b, along, -inset);
    const Vec world[] = {vec_sub(a, across), vec_sub(b, across), vec_add(b, across),
                         vec_add(a, across)};
    for (int i = 0; i < 4; i++) {
        corners[i] = camera_to_pixels(&scene->camera, world[i]);
    }
}

void stonework_paint_shadow(const Scene *scene, Block block) {
    const double scale = scene->camera.scale;
    const double height = STYLES[block.kind].height;
    const Vec middle =
        vec_add(vec_mix(block.a, block.b, 0.5), (Vec){-0.25 * height, 0.25 * height});
    const double radius = (0.16 + 0.6 * height) * scale;
    paint_blot(&scene->brush.image, camera_to_pixels(&scene->camera, middle), (Vec){radius, radius},
               SHADOW, 0.42);
}

// An upright face over the line from `a` to `b`, between two heights in pixels.
static void paint_face(const Scene *scene, Vec a, Vec b, Vec heights, Colour colour,
                       double opacity) {
    const Vec face[] = {{a.x, a.y - heights.x},
                        {b.x, b.y - heights.x},
                        {b.x, b.y - heights.y},
                        {a.x, a.y - heights.y}};
    paint_polygon(&scene->brush, face, 4, colour, opacity);
}

// The faces that look south, and the top. A wall's faces have two courses.
static void paint_box(const Scene *scene, Block block, double inset, Colour colour,
                      double opacity) {
    const double height = STYLES[block.kind].height * scene->camera.scale;
    const double gap = inset * scene->camera.scale;
    const int courses = block.kind == BLOCK_WALL && inset > 0 ? 2 : 1;
    Vec corners[4];
    foot_of(scene, block, inset, corners);
    for (int i = 0; i < 4; i++) {
        const Vec next = corners[(i + 1) % 4];
        const Vec outward = vec_right(vec_unit(vec_sub(corners[i], next)));
        for (int course = 0; course < courses && outward.y > 0.01; course++) {
            const Vec heights = {height * course / courses,
                                 height * (course + 1) / courses - gap * 1.5};
            paint_face(scene, corners[i], next, heights,
                       colour_scale(colour, 0.5 + 0.08 * course + 0.14 * outward.x), opacity);
        }
    }
    for (int i = 0; i < 4; i++) {
        corners[i].y -= height;
    }
    paint_polygon(&scene->brush, corners, 4, colour, opacity);
}

static void paint_pane(const Scene *scene, Block block, Shade shade) {
    const double scale = scene->camera.scale;
    const Vec a = camera_to_pixels(&scene->camera, block.a);
    const Vec b = camera_to_pixels(&scene->camera, block.b);
    const Vec heights = {STYLES[BLOCK_WINDOW].height * scale, STYLES[BLOCK_WALL].height * scale};
    const Capsule rail = {
        {a.x, a.y - heights.y}, {b.x, b.y - heights.y}, 0.025 * scale, 0.025 * scale};
    paint_face(scene, a, b, heights, colour_shade(GLASS, shade), 0.4);
    paint_capsule(&scene->brush.image, rail, colour_shade(GLASS, shade), 1, 0.5);
}

void stonework_paint(const Scene *scene, Block block, double opacity) {
    const Vec middle = vec_mix(block.a, block.b, 0.5);
    const Point at = vec_to_point(middle);
    Rng rng = {hash_add((uint32_t)at.x, at.y)};
    const Shade shade = light_on(scene, (Footprint){middle, 0.17, 0.14});
    const double tone = block.kind == BLOCK_DOOR || block.kind == BLOCK_LOCKED_DOOR
                            ? 1
                            : real_random(&rng, 0.86, 1.06);
    const Colour colour = colour_shade(colour_scale(STYLES[block.kind].colour, tone), shade);
    paint_box(scene, block, -JOINT / 2, colour_scale(colour, 0.42), opacity * opacity);
    paint_box(scene, block, JOINT, colour, opacity);
    if (block.kind == BLOCK_WINDOW) {
        paint_pane(scene, block, shade);
    }
}
