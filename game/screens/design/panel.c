#include "game/screens/design/panel.h"

// In units.
#define GAP 3.0
#define CHIP_PADDING 7.0
#define INK_CHIP ((Ink){30, 36, 58, 255})

enum { MOST_NOTE_LINES = 8, QUOTE_LINES = 3 };

static const struct {
    double above, height, type;
} LOOKS[] = {
    [CONTROL_TITLE] = {0, 24, 16},           [CONTROL_HEADING] = {7, 17, 13},
    [CONTROL_NOTE] = {0, 0, 12.5},           [CONTROL_QUOTE] = {0, 52, 12.5},
    [CONTROL_SWITCH] = {3, 20, 13},          [CONTROL_CHIP] = {0, 23, 13},
    [CONTROL_SWATCH] = {0, SWATCH_SIZE, 11}, [CONTROL_ROW] = {0, 20, 13},
};

static TextStyle style_of(const Panel *panel, ControlKind kind, Ink ink) {
    return overlay_text_style(panel->overlay, LOOKS[kind].type, ink);
}

static Paragraph note_of(const Panel *panel, ControlKind kind, Text text) {
    return (Paragraph){style_of(panel, CONTROL_NOTE, INK_QUIET), text, panel->pane.size.x,
                       kind == CONTROL_QUOTE ? QUOTE_LINES : MOST_NOTE_LINES};
}

void panel_end_line(Panel *panel) {
    panel->pen = (Vec){0, panel->pen.y + panel->line};
    panel->line = 0;
}

static Vec size_of(const Panel *panel, ControlKind kind, Text text) {
    const double unit = panel->overlay->unit;
    const Vec whole = {panel->pane.size.x, LOOKS[kind].height * unit};
    switch (kind) {
    case CONTROL_NOTE:
        return (Vec){whole.x, paragraph_size(note_of(panel, kind, text)).y};
    case CONTROL_CHIP:
        return (Vec){
            real_clamp(font_width(style_of(panel, kind, INK_TEXT), text) + 2 * CHIP_PADDING * unit,
                       whole.y, whole.x),
            whole.y};
    case CONTROL_SWATCH:
        return (Vec){whole.y, whole.y};
    default:
        return whole;
    }
}

void panel_add(Panel *panel, ControlKind kind, Control control) {
    const double unit = panel->overlay->unit;
    const Vec size = size_of(panel, kind, control.text);
    if (panel->pen.x + size.x > panel->pane.size.x + 1) {
        panel_end_line(panel);
    }
    panel->pen.y += LOOKS[kind].above * unit;
    control.kind = kind;
    control.pane = (Pane){
        vec_add(panel->pane.corner, (Vec){panel->pen.x, panel->pen.y - panel->scroll}), size};
    panel->pen.x += size.x + GAP * unit;
    panel->line = real_max(panel->line, size.y + (kind == CONTROL_ROW ? 0 : GAP * unit));
    ARRAY_PUSH(panel->arena, &panel->controls, control);
}

void panel_say(Panel *panel, ControlKind kind, const char *format, ...) {
    Buffer words = {.arena = panel->arena};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&words, format, values);
    va_end(values);
    panel_add(panel, kind, (Control){.text = buffer_text(&words)});
}

void panel_scroll_to(Panel *panel, double scroll) {
    for (int i = 0; i < panel->controls.count; i++) {
        panel->controls.items[i].pane.corner.y += panel->scroll - scroll;
    }
    panel->scroll = scroll;
}

double panel_overflow(const Panel *panel) {
    return real_max(panel->pen.y + panel->line - panel->pane.size.y, 0);
}

static bool is_shown(const Panel *panel, const Control *control) {
    return control->pane.corner.y >= panel->pane.corner.y - 1 &&
           pane_point(control->pane, 0, 1).y <= pane_point(panel->pane, 0, 1).y + 1;
}

const Control *panel_control_at(const Panel *panel, Vec point) {
    for (int i = 0; i < panel->controls.count; i++) {
        const Control *control = &panel->controls.items[i];
        if (control->click != CLICK_NOTHING && is_shown(panel, control) &&
            pane_holds(control->pane, point)) {
            return control;
        }
    }
    return NULL;
}

void panel_paint(const Panel *panel, const Image *canvas, double stretch) {
    const int rim = int_max((int)(2 * panel->overlay->unit / stretch), 1);
    for (int i = 0; i < panel->controls.count; i++) {
        const Control *control = &panel->controls.items[i];
        if (!control->picture || !is_shown(panel, control)) {
            continue;
        }
        const Vec corner = vec_scale(control->pane.corner, 1 / stretch);
        const Rect place = rect_shift(image_bounds(control->picture), (int)corner.x, (int)corner.y);
        if (control->is_chosen) {
            const Image frame =
                image_part(canvas, rect_intersect(rect_grow(place, rim), image_bounds(canvas)));
            image_fill(&frame, ink_pixel(INK_TITLE));
        }
        image_copy(canvas, control->picture, place.left, place.top);
    }
}

static void draw_button(const Panel *panel, const Control *control, bool is_pointed_at) {
    const Overlay *overlay = panel->overlay;
    const bool is_row = control->kind == CONTROL_ROW;
    const bool is_raised = control->is_chosen || is_pointed_at;
    Pane words = pane_inset(control->pane, 4 * overlay->unit, 0);
    if (is_raised || !is_row) {
        overlay_panel(overlay, control->pane, 4, is_raised ? INK_RAISED : INK_CHIP);
    }
    if (is_row && control->detail.length > 0) {
        const TextStyle style = style_of(panel, CONTROL_NOTE, INK_QUIET);
        const double width = real_min(font_width(style, control->detail) + 1, words.size.x * 0.8);
        overlay_label(overlay, style, control->detail, pane_take_right(&words, width), 1);
    }
    overlay_label(overlay,
                  style_of(panel, control->kind, control->is_chosen ? INK_TITLE : INK_TEXT),
                  control->text, words, is_row ? 0 : 0.5);
}

static void draw_switch(const Panel *panel, const Control *control) {
    const Overlay *overlay = panel->overlay;
    Pane words = control->pane;
    const Pane box = pane_inset(pane_take_left(&words, words.size.y), overlay->unit, overlay->unit);
    overlay_panel(overlay, box, 3, INK_RAISED);
    if (control->is_chosen) {
        overlay_panel(overlay, pane_inset(box, 4 * overlay->unit, 4 * overlay->unit), 2, INK_TITLE);
    }
    overlay_label(overlay, style_of(panel, control->kind, INK_TEXT), control->text,
                  pane_inset(words, 6 * overlay->unit, 0), 0);
}

static void draw_control(const Panel *panel, const Control *control, bool is_pointed_at) {
    const Overlay *overlay = panel->overlay;
    if (control->kind == CONTROL_NOTE || control->kind == CONTROL_QUOTE) {
        paragraph_draw(overlay, note_of(panel, control->kind, control->text), control->pane.corner,
                       0);
    } else if (control->kind == CONTROL_TITLE || control->kind == CONTROL_HEADING) {
        const Ink ink = control->kind == CONTROL_TITLE ? INK_TITLE : INK_TEXT;
        overlay_label(overlay, style_of(panel, control->kind, ink), control->text, control->pane,
                      0);
    } else if (control->kind == CONTROL_SWITCH) {
        draw_switch(panel, control);
    } else if (!control->picture) {
        draw_button(panel, control, is_pointed_at);
    }
}

static void draw_scroll_bar(const Panel *panel) {
    const double unit = panel->overlay->unit;
    const double share = panel->pane.size.y / (panel->pane.size.y + panel_overflow(panel));
    const Vec top = vec_add(pane_point(panel->pane, 1, 0), (Vec){3 * unit, panel->scroll * share});
    overlay_panel(panel->overlay, (Pane){top, {3 * unit, panel->pane.size.y * share}}, 1,
                  INK_QUIET);
}

void panel_draw(const Panel *panel, Vec pointer) {
    const Overlay *overlay = panel->overlay;
    const Control *pointed_at = panel_control_at(panel, pointer);
    for (int i = 0; i < panel->controls.count; i++) {
        const Control *control = &panel->controls.items[i];
        if (is_shown(panel, control)) {
            draw_control(panel, control, control == pointed_at);
        }
    }
    if (panel_overflow(panel) > 0) {
        draw_scroll_bar(panel);
    }
    if (pointed_at && pointed_at->picture) {
        const Text name = pointed_at->detail.length > 0 ? pointed_at->detail : pointed_at->text;
        overlay_caption(overlay, name,
                        vec_sub(pane_point(pointed_at->pane, 0.5, 0), (Vec){0, 2 * overlay->unit}),
                        INK_TEXT, 1);
    }
}
