#include "game/app/still.h"

#include "game/app/controls.h"
#include "game/view/heat.h"
#include "game/view/hud.h"
#include "game/view/survey.h"
#include "game/view/tableau.h"

// The camera, the figures and the messages forget anything longer ago than this.
enum { LEAD_IN_TICKS = 4 * TICKS_PER_SECOND };

// An exposure map has a spot for about this many pixels, within limits.
enum { PIXELS_PER_SPOT = 5, MOST_SPOTS_PER_HEX = 6 };

static void paint_exposure(Scene *scene, const State *state, const Image *canvas,
                           const Overlay *overlay) {
    const int legend = int_min((int)(HEAT_LEGEND_HEIGHT * overlay->unit), canvas->height / 2);
    const Image above = image_part(canvas, (Rect){0, 0, canvas->width, canvas->height - legend});
    const double scale = survey_scale(&scene->stage->level->map, &above);
    const Exposure exposure =
        exposure_measure(scene->arena, scene->stage,
                         int_clamp((int)(scale / PIXELS_PER_SPOT), 1, MOST_SPOTS_PER_HEX));
    survey_paint(scene, state, &above, &exposure);
}

void still_draw_level(Window *window, Studio studio, const Sim *sim, StillKind kind, double tilt) {
    Arena arena = {0};
    Scene *scene = scene_open(&arena, sim->stage, studio);
    const Image canvas = window_begin_canvas(window);
    const Overlay overlay = overlay_begin(window, studio.art);
    switch (kind) {
    case STILL_SURVEY:
        survey_paint(scene, sim->state, &canvas, NULL);
        break;
    case STILL_EXPOSURE:
        paint_exposure(scene, sim->state, &canvas, &overlay);
        break;
    case STILL_DIORAMA:
        tableau_paint(scene, sim->state, &canvas, (Framing){.tilt = tilt, .zoom = 1});
        break;
    }
    window_end_canvas(window);
    if (kind == STILL_EXPOSURE) {
        heat_draw_legend(&overlay);
    }
    window_present(window);
    scene_close(scene);
    arena_free(&arena);
}

void still_draw_replay(Window *window, Studio studio, Playback *playback, Ticks tick) {
    const Sim *sim = playback->sim;
    while (sim->state->tick < tick - LEAD_IN_TICKS && playback_tick(playback)) {
    }
    Arena arena = {0};
    Scene *scene = scene_open(&arena, sim->stage, studio);
    Hud hud = {0};
    const Image canvas = window_begin_canvas(window);
    const Moment moment = {sim->state, sim->state, 0};
    scene->clock = sim->state->tick * TICK_SECONDS;
    scene_advance(scene, canvas.width, canvas.height, moment, 0);
    while (sim->state->tick < tick && playback_tick(playback)) {
        scene_advance(scene, canvas.width, canvas.height, moment, TICK_SECONDS);
        hud_hear(&hud, sim);
        echoes_hear(scene->echoes, sim);
        hud_advance(&hud, scene, TICK_SECONDS);
    }
    scene_paint(scene, &canvas);
    window_end_canvas(window);
    const Overlay overlay = overlay_begin(window, studio.art);
    const KeyLabel use_key = controls_label(ACTION_USE);
    hud_draw(&hud, &overlay, scene, &use_key);
    window_present(window);
    scene_close(scene);
    arena_free(&arena);
}
