// Lists each layer of a scene's picture in turn, and hands the list to the painter.
#include "game/view/scene.h"

#include "game/view/clouds.h"
#include "game/view/cones.h"
#include "game/view/ghosts.h"
#include "game/view/ground_marks.h"
#include "game/view/hiding_marks.h"
#include "game/view/lighting.h"
#include "game/view/projectiles.h"
#include "game/view/scent_marks.h"
#include "game/view/tool_preview.h"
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
        scent_marks_list_player(scene);
    }
    scene->first_mark = scene->list.above.items.count;
    if (with_cones) {
        scent_marks_list_hounds(scene);
        cones_list(scene);
    }
    ground_marks_list(scene);
    hiding_marks_list_ground(scene);
    tool_preview_list_ground(scene);
    noise_rings_list(scene->rings, &scene->list.above, &scene->camera,
                     scene_season(scene)->keyline);
    uprights_list(scene);
    clouds_list(scene);
    ghosts_list(scene);
    hiding_marks_list_signs(scene);
    projectiles_list(scene);
    tool_preview_list_above(scene);
}

// The painter, ready for a picture that others may then mark with the scene's brush.
static Painter *painter_for(Scene *scene, const Image *picture) {
    scene->brush = (Brush){*picture, &scene->buffers.brush_mask};
    scene->buffers.painter.workers = scene->resources.workers;
    return &scene->buffers.painter;
}

void scene_paint_ground(Scene *scene, const Image *picture, const Image *backdrop) {
    list_ground(scene);
    painter_paint_ground(painter_for(scene, picture), &scene->list, picture, backdrop);
}

void scene_paint_above_ground(Scene *scene, bool with_cones) {
    list_above_ground(scene, with_cones);
    painter_paint_above(&scene->buffers.painter, &scene->list, &scene->brush.image);
}

void scene_paint_figures(Scene *scene) {
    DrawList *list = &scene->list;
    list->cones.count = list->above.items.count = list->fleeting_count = 0;
    uprights_list_figures(scene);
    painter_paint_above(&scene->buffers.painter, list, &scene->brush.image);
}

void scene_paint(Scene *scene, const Image *picture) {
    ViewBuffers *buffers = &scene->buffers;
    DrawList *list = &scene->list;
    view_buffers_fit(buffers, &scene->scenery, &scene->camera, scene->resources.report);
    const Image backdrop =
        view_buffers_backdrop(buffers, &scene->resources, &scene->camera, scene->stage->level);
    list_ground(scene);
    list_above_ground(scene, true);
    const int steady_count = list->above.items.count;
    weather_list(scene);
    list->fleeting_count = list->above.items.count - steady_count;
    painter_paint(painter_for(scene, picture), list, picture, &backdrop);
}
