// Above the map, the file and the verdict on it. Below, the time slider, legends and keys.
#include "engine/system/system.h"
#include "game/app/trail.h"
#include "game/view/heat.h"
#include "game/view/marks.h"
#include "game/workshop/parts.h"

// In units, down from the top of the footer and in from its sides.
#define SLIDER_Y 17.0
#define LEGEND_Y 48.0
#define KEYS_Y 73.0
#define SIDE 16.0

static double footer_y(const Overlay *overlay, double units) {
    return overlay->size.y - (FOOTER_HEIGHT - units) * overlay->unit;
}

static double slider_x(const Overlay *overlay, double share) {
    return real_mix(PALETTE_WIDTH * overlay->unit, overlay->size.x - SIDE * overlay->unit, share);
}

bool bars_slider_contains(const Overlay *overlay, Vec point) {
    return point.y >= footer_y(overlay, 0) && point.y <= footer_y(overlay, 2 * SLIDER_Y);
}

double bars_slider_share(const Overlay *overlay, Vec point) {
    const double start = slider_x(overlay, 0);
    return real_clamp((point.x - start) / real_max(slider_x(overlay, 1) - start, 1), 0, 1);
}

static void draw_span(const Overlay *overlay, double share, Ink ink) {
    draw_panel(
        overlay->window, (Vec){slider_x(overlay, 0), footer_y(overlay, SLIDER_Y - 3)},
        (Vec){real_max(slider_x(overlay, share) - slider_x(overlay, 0), 1), 6 * overlay->unit}, 0,
        ink);
}

static void draw_slider(const Workshop *workshop, const Overlay *overlay) {
    const Ticks span = workshop_span(workshop);
    const Ticks tick = workshop_tick(workshop);
    const Ticks won = workshop->rehearsal.commands.count;
    draw_span(overlay, 1, INK_RAISED);
    draw_span(overlay, (double)tick / span, INK_QUIET);
    if (won > 0) {
        overlay_regular(overlay,
                        (Vec){slider_x(overlay, (double)won / span), footer_y(overlay, SLIDER_Y)},
                        8, 6, ink_of(COLOUR_EXIT));
    }
    draw_disc(overlay->window,
              (Vec){slider_x(overlay, (double)tick / span), footer_y(overlay, SLIDER_Y)},
              7 * overlay->unit, INK_TITLE);
    font_draw(overlay->window, overlay_text_style(overlay, 15, INK_TEXT),
              (Vec){SIDE * overlay->unit, footer_y(overlay, SLIDER_Y + 5.5)},
              text_of(format_clock_tenths(tick).chars));
}

static void draw_legends(const Workshop *workshop, const Overlay *overlay) {
    Vec pen = {SIDE * overlay->unit, footer_y(overlay, LEGEND_Y)};
    if (workshop->shows[SHOW_ROUTE]) {
        pen.x = trail_draw_legend(overlay, pen) + 12 * overlay->unit;
    }
    if (workshop->shows[SHOW_EXPOSURE]) {
        heat_draw_legend(overlay, pen);
    }
}

static void draw_keys(const Workshop *workshop, const Overlay *overlay) {
    const Prompt prompts[] = {
        {hands_label(VERB_PLAY, 0), "Play from here"},
        {hands_label(VERB_RUN, 0), workshop->is_running ? "Stop time" : "Run time"},
        {{"Ctrl+S"}, "Save paint"},
        {{"Ctrl+Z"}, "Undo"},
        {hands_label(VERB_ZOOM, 1), "Zoom"},
        {bindings_movement_label(&DEFAULT_SETTINGS.bindings, DEVICE_KEYBOARD), "Pan"},
        {hands_label(VERB_FIT, 0), "Fit"},
        {{"Shift"}, "Exact point"},
        {hands_label(VERB_QUIT, 0), "Quit"},
    };
    overlay_prompts(overlay, prompts,
                    overlay_prompts_that_fit(overlay, prompts, COUNT_OF(prompts),
                                             overlay->size.x - 2 * SIDE * overlay->unit),
                    (Vec){overlay->size.x / 2, footer_y(overlay, KEYS_Y)}, 0.85);
}

static const char *verdict_of(Arena *arena, const Workshop *workshop, Ink *ink) {
    const Appraisal *appraisal = workshop_appraisal(workshop);
    const Solution *solution = &appraisal->solution;
    *ink = INK_ALARM;
    if (workshop->draft->errors.error_count > 0) {
        return workshop->scene ? "The file has an error; this is its last good version"
                               : "The file has an error";
    }
    if (appraisal->topic != TOPIC_COUNT) {
        *ink = INK_QUIET;
        return appraisal->topic == TOPIC_ROUTE ? "Looking for an unseen route…" : "Checking…";
    }
    if (solution->finding == FINDING_ROUTE) {
        *ink = solution->slack.ticks >= FAIR_SLACK ? ink_of(COLOUR_EXIT) : ink_of(COLOUR_LOOT);
    }
    return trail_verdict(arena, workshop->stage->level, solution);
}

static void draw_header(const Workshop *workshop, const Overlay *overlay) {
    const double unit = overlay->unit;
    const int unsaved = workshop->draft->paintwork.unsaved;
    Arena arena = {0};
    Buffer name = {.arena = &arena};
    buffer_append_printable(&name, text_clip(system_file_name(workshop->draft->path), 40));
    if (unsaved > 0) {
        buffer_printf(&name, " · %d cell%s unsaved", unsaved, plural(unsaved));
    }
    const TextStyle name_style = overlay_text_style(overlay, 15, INK_TEXT);
    font_draw(overlay->window, name_style, (Vec){SIDE * unit, 22 * unit}, buffer_text(&name));

    TextStyle style = name_style;
    Text verdict = text_of(verdict_of(&arena, workshop, &style.ink));
    const double right = overlay->size.x - SIDE * unit;
    const Text line = font_take_line(
        style, &verdict, right - font_width(name_style, buffer_text(&name)) - 3 * SIDE * unit);
    font_draw(overlay->window, style, (Vec){right - font_width(style, line), 22 * unit}, line);
    arena_free(&arena);
}

void bars_draw(const Workshop *workshop, const Overlay *overlay) {
    draw_header(workshop, overlay);
    draw_slider(workshop, overlay);
    draw_legends(workshop, overlay);
    draw_keys(workshop, overlay);
}
