// A lane for each guard who has a round, on the slider's scale of time: thick where the guard
// stands, thin where it walks, and with a tick as each lap begins. Rounds in step line up.
#include "game/screens/design/designer_internal.h"

// In units.
#define LANE_HEIGHT 15.0
#define INK_LANE ((Ink){255, 150, 130, 255})

enum { MOST_LANES = 14 };

typedef struct Lanes {
    const Overlay *overlay;
    Ticks span;
} Lanes;

static void draw_stretch(Lanes lanes, Standstill when, double y, double height, Ink ink) {
    const double left = bars_slider_x(lanes.overlay, (double)when.from / lanes.span);
    const double right = bars_slider_x(lanes.overlay, real_min((double)when.to / lanes.span, 1));
    const double unit = lanes.overlay->unit;
    if (when.from < lanes.span) {
        draw_panel(lanes.overlay->window, (Vec){left, y - height * unit / 2},
                   (Vec){real_max(right - left, 1.5 * unit), height * unit}, 0, ink);
    }
}

static void draw_lane(Lanes lanes, const RoundTiming *timing, Text name, double y) {
    const Overlay *overlay = lanes.overlay;
    const TextStyle style = overlay_text_style(overlay, 11, INK_TEXT);
    draw_stretch(lanes, (Standstill){0, TIMED_TICKS}, y, 1.5, INK_RAISED);
    for (int i = 0; i < timing->standstills.count; i++) {
        draw_stretch(lanes, timing->standstills.items[i], y, 7, INK_LANE);
    }
    for (int i = 0; i < timing->departures.count; i++) {
        const Ticks tick = timing->departures.items[i];
        draw_stretch(lanes, (Standstill){tick, tick}, y, LANE_HEIGHT - 3, INK_TEXT);
    }
    const Vec size = {font_width(style, name) + 10 * overlay->unit, LANE_HEIGHT * overlay->unit};
    const Pane label = {{bars_slider_x(overlay, 1) - size.x, y - size.y / 2}, size};
    overlay_panel(overlay, label, 0, INK_BAR);
    overlay_label(overlay, style, name, label, 0.5);
}

void round_lanes_draw(const Designer *designer, const Overlay *overlay) {
    const Level *level = designer->stage->level;
    const Lanes lanes = {overlay, designer_span(designer)};
    int guards[MOST_LANES];
    int count = 0;
    for (int i = 0; i < level->guards.count && count < MOST_LANES; i++) {
        const RoundTiming *timing = designer_timing(designer, i);
        if (timing && timing->period > 0) {
            guards[count++] = i;
        }
    }
    const double height = (count + 0.5) * LANE_HEIGHT;
    const double top = overlay->size.y - (FOOTER_HEIGHT + height) * overlay->unit;
    const double middle = top + height * overlay->unit / 2;
    draw_stretch(lanes, (Standstill){0, lanes.span}, middle, height, INK_CARD);
    for (int i = 0; i < count; i++) {
        draw_lane(lanes, designer_timing(designer, guards[i]),
                  text_clip(level->guards.items[guards[i]].name, 24),
                  top + (i + 0.75) * LANE_HEIGHT * overlay->unit);
    }
    const Ticks now = designer_tick(designer);
    draw_stretch(lanes, (Standstill){now, now}, middle, height, INK_TITLE);
}
