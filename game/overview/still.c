#include "game/overview/still.h"

#include "game/hud/hud.h"
#include "game/hud/use_prompts.h"
#include "game/input/controls.h"
#include "game/overview/heat_map.h"
#include "game/overview/level_diorama.h"
#include "game/overview/route_drawing.h"
#include "game/overview/top_down.h"

// The camera, the figures and the messages forget anything longer ago than this.
enum { LEAD_IN_TICKS = 4 * TICKS_PER_SECOND };

// An exposure map has a spot for about this many pixels, within limits.
enum { PIXELS_PER_SPOT = 5, MOST_SPOTS_PER_HEX = 6 };

// Five to fifteen seconds of it. The search is not timed, so that the picture is always the same.
enum { MOST_SOLVING_WORK = 150000000 };

// In units.
#define LEGEND_HEIGHT 62.0

static void draw_legend(const Overlay *overlay, const Exposure *exposure, Text verdict) {
    const double unit = overlay->unit;
    const Vec corner = {0, overlay->size.y - LEGEND_HEIGHT * unit};
    draw_panel(overlay->window, corner, (Vec){overlay->size.x, LEGEND_HEIGHT * unit + 1}, 0,
               INK_BAR);
    heat_draw_legend(overlay, exposure, vec_along(corner, (Vec){14, 24}, unit));
    Vec pen = vec_along(corner, (Vec){14, 50}, unit);
    pen.x = route_draw_legend(overlay, pen) + 6 * unit;
    font_draw(overlay->window, overlay_text_style(overlay, 14, INK_TITLE), pen, verdict);
}

static void draw_exposure(Scene *scene, const State *state, const Image *canvas,
                          const Overlay *overlay) {
    const Stage *stage = scene->stage;
    const int legend = int_min((int)(LEGEND_HEIGHT * overlay->unit), canvas->height / 2);
    const Image above = image_part(canvas, (Rect){0, 0, canvas->width, canvas->height - legend});
    const int spots = (int)(top_down_scale(&stage->level->map, &above) / PIXELS_PER_SPOT);
    const Exposure exposure = exposure_measure(
        scene->arena, stage, int_clamp(spots, 1, MOST_SPOTS_PER_HEX), &(Budget){0});
    Report ignored = {0};
    Solution solution;
    solve(scene->arena, stage, &(Budget){.most_work = MOST_SOLVING_WORK}, &ignored, &solution);
    report_free(&ignored);

    MapPicture sheet = top_down_paint(scene, state, &above, &exposure);
    sheet.unit = overlay->unit;
    route_paint(&sheet, &solution);
    window_end_canvas(overlay->window);
    route_draw_labels(overlay, &sheet, &solution);
    draw_legend(overlay, &exposure, text_of(route_verdict(scene->arena, stage->level, &solution)));
}

void still_draw_level(Window *window, ViewResources resources, const Sim *sim, StillKind kind,
                      double tilt) {
    Arena arena = {0};
    Scene *scene = scene_open(&arena, sim->stage, resources);
    const Image canvas = window_begin_canvas(window);
    const Overlay overlay = overlay_begin(window, resources.art);
    switch (kind) {
    case STILL_TOP_DOWN:
        top_down_paint(scene, sim->state, &canvas, NULL);
        window_end_canvas(window);
        break;
    case STILL_EXPOSURE:
        draw_exposure(scene, sim->state, &canvas, &overlay);
        break;
    case STILL_DIORAMA:
        level_diorama_paint(scene, sim->state, &canvas, (Framing){.tilt = tilt, .zoom = 1});
        window_end_canvas(window);
        break;
    }
    window_present(window);
    scene_close(scene);
    arena_free(&arena);
}

void still_draw_replay(Window *window, ViewResources resources, Playback *playback, Ticks tick) {
    const Sim *sim = playback->sim;
    while (sim->state->tick < tick - LEAD_IN_TICKS && playback_tick(playback)) {
    }
    Arena arena = {0};
    Scene *scene = scene_open(&arena, sim->stage, resources);
    Hud hud = {0};
    const Image canvas = window_begin_canvas(window);
    const TickBlend moment = {sim->state, sim->state, 0};
    scene->clock = sim->state->tick * TICK_SECONDS;
    scene_advance(scene, canvas.width, canvas.height, moment, 0);
    while (sim->state->tick < tick && playback_tick(playback)) {
        scene_advance(scene, canvas.width, canvas.height, moment, TICK_SECONDS);
        hud_hear(&hud, sim);
        noise_rings_hear(scene->rings, sim);
        hud_advance(&hud, scene, TICK_SECONDS);
    }
    scene_paint(scene, &canvas);
    window_end_canvas(window);
    const Overlay overlay = overlay_begin(window, resources.art);
    const Bindings *bindings = &DEFAULT_SETTINGS.bindings;
    const HintKeys keys = controls_hint_keys(bindings, DEVICE_KEYBOARD);
    hud.prompt = (UsePrompt){.is_wanted = true,
                             .use_key = bindings_label(bindings, ACTION_USE, DEVICE_KEYBOARD)};
    hud_draw(&hud, &overlay, scene, &keys);
    window_present(window);
    scene_close(scene);
    arena_free(&arena);
}
