// Above the map, the file and the verdict on it. Below, the time slider, legends and keys.
#include "engine/system/system.h"
#include "game/overview/heat_map.h"
#include "game/overview/route_drawing.h"
#include "game/screens/design/designer_internal.h"
#include "game/view/ground_marks.h"

// In units, down from the top of the footer and in from its sides.
#define SLIDER_Y 17.0
#define LEGEND_Y 48.0
#define KEYS_Y 73.0
#define SIDE 16.0

static double footer_y(const Overlay *overlay, double units) {
    return overlay->size.y - (FOOTER_HEIGHT - units) * overlay->unit;
}

double bars_slider_x(const Overlay *overlay, double share) {
    return real_mix(TOOL_LIST_WIDTH * overlay->unit,
                    overlay->size.x - INSPECTOR_WIDTH * overlay->unit, share);
}

bool bars_slider_contains(const Overlay *overlay, Vec point) {
    return point.y >= footer_y(overlay, 0) && point.y <= footer_y(overlay, 2 * SLIDER_Y) &&
           !inspector_contains(overlay, point);
}

double bars_slider_share(const Overlay *overlay, Vec point) {
    const double start = bars_slider_x(overlay, 0);
    return real_clamp((point.x - start) / real_max(bars_slider_x(overlay, 1) - start, 1), 0, 1);
}

static void draw_span(const Overlay *overlay, double share, Ink ink) {
    draw_panel(overlay->window, (Vec){bars_slider_x(overlay, 0), footer_y(overlay, SLIDER_Y - 3)},
               (Vec){real_max(bars_slider_x(overlay, share) - bars_slider_x(overlay, 0), 1),
                     6 * overlay->unit},
               0, ink);
}

static void draw_slider(const Designer *designer, const Overlay *overlay) {
    const Ticks span = designer_span(designer);
    const Ticks tick = designer_tick(designer);
    const Ticks won = designer->preview.commands.count;
    const Mishap *tightest =
        won > 0 ? route_tightest_moment(&designer_analysis(designer)->solution) : NULL;
    draw_span(overlay, 1, INK_RAISED);
    draw_span(overlay, (double)tick / span, INK_QUIET);
    if (won > 0) {
        overlay_regular(
            overlay, (Vec){bars_slider_x(overlay, (double)won / span), footer_y(overlay, SLIDER_Y)},
            8, 6, ink_of(COLOUR_EXIT));
    }
    if (tightest) {
        overlay_regular(overlay,
                        (Vec){bars_slider_x(overlay, (double)tightest->tick / span),
                              footer_y(overlay, SLIDER_Y)},
                        7, 4, INK_ALARM);
    }
    draw_disc(overlay->window,
              (Vec){bars_slider_x(overlay, (double)tick / span), footer_y(overlay, SLIDER_Y)},
              7 * overlay->unit, INK_TITLE);
    font_draw(overlay->window, overlay_text_style(overlay, 15, INK_TEXT),
              (Vec){SIDE * overlay->unit, footer_y(overlay, SLIDER_Y + 5.5)},
              text_of(format_clock_tenths(tick).chars));
}

static void draw_legends(const Designer *designer, const Overlay *overlay) {
    Vec pen = {SIDE * overlay->unit, footer_y(overlay, LEGEND_Y)};
    if (designer->shows[MAP_OVERLAY_ROUTE]) {
        pen.x = route_draw_legend(overlay, pen) + 12 * overlay->unit;
    }
    if (designer->shows[MAP_OVERLAY_EXPOSURE]) {
        heat_draw_legend(overlay, &designer_analysis(designer)->exposure, pen);
    } else if (designer->shows[MAP_OVERLAY_PATROLS] && designer->stage &&
               designer->stage->level->triggers.count > 0) {
        event_overlays_draw_legend(overlay, pen);
    }
}

static void draw_keys(const Designer *designer, const Overlay *overlay) {
    const Prompt prompts[] = {
        {designer_input_label(OPERATION_PLAY, 0), "Play from here"},
        {designer_input_label(OPERATION_RUN, 0), designer->is_running ? "Stop time" : "Run time"},
        {{"Ctrl+S"}, "Save"},
        {{"Ctrl+Z"}, "Undo"},
        {designer_input_label(OPERATION_ZOOM, 1), "Zoom"},
        {bindings_movement_label(&DEFAULT_SETTINGS.bindings, DEVICE_KEYBOARD), "Pan"},
        {designer_input_label(OPERATION_FIT, 0), "Fit"},
        {designer_input_label(OPERATION_TURN, 0), "Turn"},
        {{"Shift"}, "No snap"},
        {designer_input_label(OPERATION_QUIT, 0), "Quit"},
    };
    overlay_prompts(overlay, prompts,
                    overlay_prompts_that_fit(overlay, prompts, COUNT_OF(prompts),
                                             overlay->size.x - 2 * SIDE * overlay->unit),
                    (Vec){overlay->size.x / 2, footer_y(overlay, KEYS_Y)}, 0.85);
}

static const char *verdict_of(Arena *arena, const Designer *designer, Ink *ink) {
    const Analysis *analysis = designer_analysis(designer);
    const Solution *solution = &analysis->solution;
    *ink = INK_ALARM;
    if (designer->document->errors.error_count > 0) {
        return designer->scene ? "The file has an error; this is its last good version"
                               : "The file has an error";
    }
    if (!designer->stage || analysis->part != ANALYSIS_COUNT) {
        *ink = INK_QUIET;
        return analysis->part == ANALYSIS_ROUTE ? "Looking for an unseen route…" : "Checking…";
    }
    if (solution->result == SOLVE_ROUTE) {
        *ink = solution_is_fair(solution) ? ink_of(COLOUR_EXIT) : ink_of(COLOUR_LOOT);
    }
    return route_verdict(arena, designer->stage->level, solution);
}

static void draw_header(const Designer *designer, const Overlay *overlay) {
    const double unit = overlay->unit;
    Arena arena = {0};
    Buffer name = {.arena = &arena};
    buffer_append_printable(&name, text_clip(system_file_name(designer->document->path), 40));
    if (designer->stage) {
        buffer_printf(&name, " · rules %d", designer->stage->rules.version);
    }
    buffer_printf(&name, "%s", document_is_unsaved(designer->document) ? " · unsaved" : "");
    const TextStyle name_style = overlay_text_style(overlay, 15, INK_TEXT);
    font_draw(overlay->window, name_style, (Vec){SIDE * unit, 22 * unit}, buffer_text(&name));

    TextStyle style = name_style;
    Text verdict = text_of(verdict_of(&arena, designer, &style.ink));
    const double right = overlay->size.x - SIDE * unit;
    const Text line = font_take_line(
        style, &verdict, right - font_width(name_style, buffer_text(&name)) - 3 * SIDE * unit);
    font_draw(overlay->window, style, (Vec){right - font_width(style, line), 22 * unit}, line);
    arena_free(&arena);
}

void bars_draw(const Designer *designer, const Overlay *overlay) {
    draw_header(designer, overlay);
    draw_slider(designer, overlay);
    if (designer->shows[MAP_OVERLAY_TIMING] && designer->stage) {
        round_lanes_draw(designer, overlay);
    }
    draw_legends(designer, overlay);
    draw_keys(designer, overlay);
}
