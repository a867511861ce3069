#include "game/view/debug.h"

#include "game/view/badges.h"

#include <stdio.h>

static const Ink INK_BLOCKING = {255, 255, 255, 255};
static const Ink INK_OTHER = {110, 230, 130, 200};
static const Ink INK_OUTLINE = {255, 226, 90, 255};

// From red for the first to blue for the last.
static Ink ink_in_order(int index, int count, uint8_t alpha) {
    const double share = (double)index / int_max(count - 1, 1);
    return (Ink){(uint8_t)(255 * (1 - share)), 48, (uint8_t)(255 * share), alpha};
}

static void draw_fan(const Overlay *overlay, const Scene *scene) {
    const Fan *fan = scene->player_fan;
    const Vec eye = badges_position(overlay, scene, fan->gaze.eye);
    for (int i = 0; i < fan->count; i++) {
        const Vec triangle[] = {eye, badges_position(overlay, scene, fan->points[i]),
                                badges_position(overlay, scene, fan->points[(i + 1) % fan->count])};
        draw_polygon(overlay->window, triangle, 3, ink_in_order(i, fan->count, i % 2 ? 24 : 60));
        draw_line(overlay->window, eye, triangle[1], ink_in_order(i, fan->count, 255));
        draw_line(overlay->window, triangle[1], triangle[2], INK_OUTLINE);
    }
}

static void draw_walls(const Overlay *overlay, const Scene *scene) {
    const Camera *camera = &scene->camera;
    const Fixed reach = (camera->width + camera->height) / camera->scale * FIXED_HALF + FIXED_ONE;
    WallCursor cursor =
        walls_near(&scene->stage->walls, state_filter(scene->stage, scene->state, LAYERS_ALL),
                   vec_to_point(camera->centre), reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        draw_line(overlay->window, badges_position(overlay, scene, vec_of(wall->a)),
                  badges_position(overlay, scene, vec_of(wall->b)),
                  wall_counts(wall, scene->player_fan->gaze.filter) ? INK_BLOCKING : INK_OTHER);
    }
}

static void draw_figures(const Overlay *overlay, const Scene *scene) {
    enum { LINES = 5 };
    const double unit = overlay->unit;
    const Effort *player = &scene->player_effort;
    const Effort *all = &scene->effort;
    char lines[LINES][100] = {"Rays run from red to blue",
                              "White walls block your sight; green do not"};
    snprintf(lines[2], sizeof lines[2], "Player: %d rays, %d triangles, %.0f µs", player->rays,
             scene->player_fan->count, player->seconds * 1e6);
    snprintf(lines[3], sizeof lines[3], "All %d fans: %d rays, %.0f µs", all->fans, all->rays,
             all->seconds * 1e6);
    snprintf(lines[4], sizeof lines[4], "%d walls, by the %s method",
             scene->stage->walls.list.count,
             sight_index_is_fast(scene->sight_index) ? "fast" : "plain");
    const Vec corner = {overlay->size.x - 334 * unit, 58 * unit};
    draw_panel(overlay->window, corner, (Vec){320 * unit, (LINES * 20 + 16) * unit}, 8 * unit,
               INK_PANEL);
    for (int i = 0; i < LINES; i++) {
        font_draw(overlay->window, overlay_text_style(overlay, 14, i < 2 ? INK_QUIET : INK_TEXT),
                  vec_along(corner, (Vec){14, 23 + 20 * i}, unit), text_of(lines[i]));
    }
}

void debug_draw(const Overlay *overlay, const Scene *scene) {
    draw_fan(overlay, scene);
    draw_walls(overlay, scene);
    draw_figures(overlay, scene);
}
