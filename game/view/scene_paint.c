// Lists each layer of a scene's picture in turn, and hands the list to the painter.
#include "game/view/scene.h"

#include "game/view/cones.h"
#include "game/view/ghosts.h"
#include "game/view/ground_marks.h"
#include "game/view/lighting.h"
#include "game/view/uprights.h"
#include "game/view/weather.h"

// Starts the list afresh.
static void list_ground(Scene *scene) {
    const SeasonStyle *season = scene_season(scene);
    DrawList *list = &scene->list;
    draw_list_clear(list);
    list->view = camera_viewport(&scene->camera);
    list->style = (DrawStyle){scene_sky(scene)->gloom, season->lamp_glow, season->cone_dimming,
                              season->cone_shadow};
    list->atlas = scene->buffers.atlas;
    (scene->waits_for_bake ? baker_finish : baker_step)(scene->baker, list->view);
    list->chunks = baker_chunks(scene->baker);
    list->ripples = &scene->buffers.ripples;
    list->water_seconds = scene_idle_clock(scene);
    thing_sprites_gather(scene->arena, &scene->things_in_view, &scene->scenery.art.sprite_table,
                         scene->stage, scene->state, &scene->camera);
    uprights_list_low_plants(scene);
    lighting_list_lights(scene);
    lighting_list_sight(scene);
}

static void list_above_ground(Scene *scene, bool with_cones) {
    if (with_cones) {
        cones_list(scene);
    }
    ground_marks_list(scene);
    noise_rings_list(scene->rings, &scene->list.above, &scene->camera,
                     scene_season(scene)->keyline);
    uprights_list(scene);
    ghosts_list(scene);
}

static void paint_ground(Scene *scene, const Image *picture, const Image *backdrop) {
    scene->brush = (Brush){*picture, &scene->buffers.painter.outline};
    painter_paint_ground(&scene->buffers.painter, &scene->list, picture, backdrop);
}

void scene_paint_ground(Scene *scene, const Image *picture, const Image *backdrop) {
    list_ground(scene);
    paint_ground(scene, picture, backdrop);
}

void scene_paint_above_ground(Scene *scene, bool with_cones) {
    list_above_ground(scene, with_cones);
    painter_paint_above(&scene->buffers.painter, &scene->list, &scene->brush.image);
}

void scene_paint_figures(Scene *scene) {
    DrawList *list = &scene->list;
    list->above.items.count = 0;
    uprights_list_figures(scene);
    painter_paint_batch(&scene->buffers.painter, list->atlas, &list->above, &scene->brush.image);
}

void scene_paint(Scene *scene, const Image *picture) {
    ViewBuffers *buffers = &scene->buffers;
    view_buffers_fit(buffers, &scene->scenery, &scene->camera, scene->resources.report);
    const Image backdrop =
        view_buffers_backdrop(buffers, &scene->resources, &scene->camera, scene->stage->level);
    list_ground(scene);
    list_above_ground(scene, true);
    weather_list(scene);
    paint_ground(scene, picture, &backdrop);
    painter_paint_above(&buffers->painter, &scene->list, picture);
}
