#include "game/hud/fan_debug.h"

#include "game/widgets/occlusion.h"

#include <stdio.h>

static const Colour FIRST_RAY = {255, 40, 40};
static const Colour LAST_RAY = {50, 90, 255};
static const Colour OUTLINE = {255, 226, 90};
static const Colour BLOCKING_WALL = {255, 255, 255};
static const Colour OTHER_WALL = {110, 230, 130};

static void paint_between(const Scene *scene, Vec a, Vec b, Colour colour) {
    paint_line(&scene->brush.image, camera_to_pixels(&scene->camera, a),
               camera_to_pixels(&scene->camera, b), colour);
}

// Every other triangle is tinted. They meet at the eye, so one polygon holds them all.
static void paint_triangles(const Scene *scene) {
    const Fan *fan = scene->player_fan;
    int count = 0;
    for (int i = 0; i + 1 < fan->count && count + 3 <= fan->capacity; i += 2) {
        scene->outline[count++] = camera_to_pixels(&scene->camera, fan->query.eye);
        scene->outline[count++] = camera_to_pixels(&scene->camera, fan->points[i]);
        scene->outline[count++] = camera_to_pixels(&scene->camera, fan->points[i + 1]);
    }
    paint_polygon(&scene->brush, scene->outline, count, BLOCKING_WALL, 0.16);
}

static void paint_rays(const Scene *scene) {
    const Fan *fan = scene->player_fan;
    for (int i = 0; i < fan->count; i++) {
        paint_between(scene, fan->query.eye, fan->points[i],
                      colour_mix(FIRST_RAY, LAST_RAY, (double)i / fan->count));
    }
    for (int i = 0; i < fan->count; i++) {
        paint_between(scene, fan->points[i], fan->points[(i + 1) % fan->count], OUTLINE);
    }
}

static void paint_walls(const Scene *scene) {
    const Camera *camera = &scene->camera;
    const Fixed reach = (camera->width + camera->height) / camera->scale * FIXED_HALF + FIXED_ONE;
    const WallFilter closed = state_filter(scene->stage, scene->state, LAYERS_ALL);
    WallCursor cursor =
        walls_near(&scene->stage->walls, closed, vec_to_point(camera->centre), reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        const bool blocks = wall_counts(wall, scene->player_fan->query.filter);
        paint_between(scene, vec_of(wall->a), vec_of(wall->b), blocks ? BLOCKING_WALL : OTHER_WALL);
    }
}

void debug_paint(const Scene *scene) {
    paint_triangles(scene);
    paint_rays(scene);
    paint_walls(scene);
}

void debug_draw(const Overlay *overlay, const Scene *scene) {
    enum { LINES = 5 };
    const double unit = overlay->unit;
    const FanStats *player = &scene->player_fan_stats;
    const FanStats *all = &scene->fan_stats;
    char lines[LINES][100] = {"Rays run from red to blue",
                              "White walls block your sight; green do not"};
    snprintf(lines[2], sizeof lines[2], "Player: %d rays, %d triangles, %.0f µs", player->rays,
             scene->player_fan->count, player->seconds * 1e6);
    snprintf(lines[3], sizeof lines[3], "All %d fans: %d rays, %.0f µs", all->fans, all->rays,
             all->seconds * 1e6);
    snprintf(lines[4], sizeof lines[4], "%d walls, by the %s method",
             scene->stage->walls.list.count,
             local_index_is_fast(scene->local_index) ? "fast" : "rough");
    const Vec corner = {overlay->size.x - 334 * unit, 58 * unit};
    const Pane panel = {corner, {320 * unit, (LINES * 20 + 16) * unit}};
    const double opacity = occlusion_panel_opacity(overlay, panel);
    overlay_panel(overlay, panel, 8, ink_faded(INK_PANEL, opacity));
    for (int i = 0; i < LINES; i++) {
        font_draw(overlay->window,
                  overlay_text_style(overlay, 14, ink_faded(i < 2 ? INK_QUIET : INK_TEXT, opacity)),
                  vec_along(corner, (Vec){14, 23 + 20 * i}, unit), text_of(lines[i]));
    }
}
