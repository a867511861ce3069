#include "game/widgets/overlay.h"

#include "game/widgets/occlusion.h"

#define LEAST_LABEL_SHRINK 0.8

enum { MOST_CAPTION_LINES = 12 };

// In units.
#define PROMPT_TEXT 15.0
#define KEY_PADDING 7.0
#define PROMPT_GAP 20.0

Overlay overlay_begin(Window *window, const Art *art) {
    const Vec size = window_size(window);
    // Small windows keep their text legible, at the cost of some of the view.
    const double unit =
        real_max(real_min(size.x / 1280, size.y / 720), real_min(size.x / 800, 0.85));
    return (Overlay){window, art, size, .unit = unit};
}

Overlay overlay_begin_magnified(Window *window, const Art *art, double factor) {
    Overlay overlay = overlay_begin(window, art);
    overlay.unit = real_min(overlay.unit * factor, real_min(overlay.size.x / LEAST_UNITS_ACROSS,
                                                            overlay.size.y / LEAST_UNITS_DOWN));
    return overlay;
}

Pane pane_take_top(Pane *pane, double height) {
    const Pane strip = {pane->corner, {pane->size.x, height}};
    pane->corner.y += height;
    pane->size.y -= height;
    return strip;
}

Pane pane_take_bottom(Pane *pane, double height) {
    pane->size.y -= height;
    return (Pane){pane_point(*pane, 0, 1), {pane->size.x, height}};
}

Pane pane_take_left(Pane *pane, double width) {
    const Pane strip = {pane->corner, {width, pane->size.y}};
    pane->corner.x += width;
    pane->size.x -= width;
    return strip;
}

Pane pane_take_right(Pane *pane, double width) {
    pane->size.x -= width;
    return (Pane){pane_point(*pane, 1, 0), {width, pane->size.y}};
}

void overlay_panel(const Overlay *overlay, Pane pane, double radius, Ink ink) {
    draw_panel(overlay->window, pane.corner, pane.size, radius * overlay->unit, ink);
}

Ink ink_of(Colour colour) {
    return (Ink){(uint8_t)colour.r, (uint8_t)colour.g, (uint8_t)colour.b, 255};
}

Pixel ink_pixel(Ink ink) {
    return pixel_of((Colour){ink.r, ink.g, ink.b});
}

TextStyle overlay_title_style(const Overlay *overlay, double size, Ink ink) {
    return (TextStyle){overlay->art->title_font, size * overlay->unit, ink};
}

TextStyle overlay_text_style(const Overlay *overlay, double size, Ink ink) {
    return (TextStyle){overlay->art->text_font, size * overlay->unit, ink};
}

typedef struct Line {
    Text text, ellipsis;
    double text_width, width;
} Line;

static Line take_line(Paragraph *paragraph) {
    const TextStyle style = paragraph->style;
    Text whole = paragraph->text;
    Line line = {font_take_line(style, &paragraph->text, paragraph->width), text_of(""), 0, 0};
    if (--paragraph->most_lines == 0 && paragraph->text.length > 0) {
        line.ellipsis = text_of("…");
        line.width = font_width(style, line.ellipsis);
        line.text = font_take_line(style, &whole, paragraph->width - line.width);
    }
    line.text_width = font_width(style, line.text);
    line.width += line.text_width;
    return line;
}

Vec paragraph_size(Paragraph paragraph) {
    Vec size = {0, 0};
    while (paragraph.most_lines > 0 && paragraph.text.length > 0) {
        size.x = real_max(size.x, take_line(&paragraph).width);
        size.y += paragraph.style.size * LINE_HEIGHT;
    }
    return size;
}

void paragraph_draw(const Overlay *overlay, Paragraph paragraph, Vec top, double align) {
    const TextStyle style = paragraph.style;
    for (int i = 0; paragraph.most_lines > 0 && paragraph.text.length > 0; i++) {
        const Line line = take_line(&paragraph);
        const Vec origin = {top.x - align * line.width,
                            top.y + style.size * (1.02 + i * LINE_HEIGHT)};
        font_draw(overlay->window, style, origin, line.text);
        font_draw(overlay->window, style, (Vec){origin.x + line.text_width, origin.y},
                  line.ellipsis);
    }
}

void overlay_label(const Overlay *overlay, TextStyle style, Text text, Pane pane, double align) {
    const double least = style.size * LEAST_LABEL_SHRINK;
    text = text_clip(text, 400);
    while (style.size - 1 >= least && font_width(style, text) > pane.size.x) {
        style.size--;
    }
    const Vec middle = pane_point(pane, align, 0.5);
    paragraph_draw(overlay, (Paragraph){style, text, pane.size.x, 1},
                   (Vec){middle.x, middle.y - style.size * LINE_HEIGHT / 2}, align);
}

static Paragraph caption_of(const Overlay *overlay, Text text, Ink ink) {
    return (Paragraph){overlay_text_style(overlay, 17, ink), text,
                       real_min(640 * overlay->unit, overlay->size.x - 60 * overlay->unit),
                       MOST_CAPTION_LINES};
}

Vec overlay_caption_size(const Overlay *overlay, Text text) {
    return vec_along(paragraph_size(caption_of(overlay, text, INK_TEXT)), (Vec){32, 16},
                     overlay->unit);
}

void overlay_caption(const Overlay *overlay, Text text, Vec bottom_centre, Ink ink,
                     double opacity) {
    if (opacity <= 0) {
        return;
    }
    const double unit = overlay->unit;
    const Vec size = overlay_caption_size(overlay, text);
    const double inset = size.x / 2 + 14 * unit;
    const double centre = real_clamp(bottom_centre.x, inset, overlay->size.x - inset);
    const double top = real_max(bottom_centre.y - size.y, 14 * unit);
    const Pane panel = {{centre - size.x / 2, top}, size};
    opacity = real_min(opacity, 1) * occlusion_panel_opacity(overlay, panel);
    overlay_panel(overlay, panel, 8, ink_faded(INK_CARD, opacity));
    paragraph_draw(overlay, caption_of(overlay, text, ink_faded(ink, opacity)),
                   (Vec){centre, top + 8 * unit}, 0.5);
}

void overlay_regular(const Overlay *overlay, Vec centre, double radius, int corners, Ink ink) {
    Vec points[8];
    for (int i = 0; i < corners; i++) {
        points[i] =
            vec_add(centre, vec_polar(i * 2 * PI / corners - PI / 2, radius * overlay->unit));
    }
    draw_polygon(overlay->window, points, corners, ink);
}

double overlay_key_width(const Overlay *overlay, const KeyLabel *key) {
    const TextStyle style = overlay_text_style(overlay, PROMPT_TEXT, INK_TEXT);
    return font_width(style, text_of(key->chars)) + 2 * KEY_PADDING * overlay->unit;
}

void overlay_key(const Overlay *overlay, const KeyLabel *key, Vec left, double opacity) {
    const double unit = overlay->unit;
    const Pane cap = {{left.x, left.y - 12 * unit}, {overlay_key_width(overlay, key), 24 * unit}};
    overlay_panel(overlay, cap, 4, ink_faded(INK_RAISED, opacity));
    font_draw(overlay->window,
              overlay_text_style(overlay, PROMPT_TEXT, ink_faded(INK_TITLE, opacity)),
              vec_along(left, (Vec){KEY_PADDING, 5.5}, unit), text_of(key->chars));
}

double overlay_prompts_width(const Overlay *overlay, const Prompt *prompts, int count) {
    const TextStyle style = overlay_text_style(overlay, PROMPT_TEXT, INK_TEXT);
    double width = ((count - 1) * PROMPT_GAP + count * KEY_PADDING) * overlay->unit;
    for (int i = 0; i < count; i++) {
        width += overlay_key_width(overlay, &prompts[i].key) +
                 font_width(style, text_of(prompts[i].action));
    }
    return width;
}

int overlay_prompts_that_fit(const Overlay *overlay, const Prompt *prompts, int count,
                             double width) {
    while (count > 1 && overlay_prompts_width(overlay, prompts, count) > width) {
        count--;
    }
    return count;
}

void overlay_prompts(const Overlay *overlay, const Prompt *prompts, int count, Vec centre,
                     double opacity) {
    const double unit = overlay->unit;
    const TextStyle style = overlay_text_style(overlay, PROMPT_TEXT, ink_faded(INK_TEXT, opacity));
    const double baseline = centre.y + 5.5 * unit;
    double x = centre.x - overlay_prompts_width(overlay, prompts, count) / 2;
    for (int i = 0; i < count; i++) {
        overlay_key(overlay, &prompts[i].key, (Vec){x, centre.y}, opacity);
        x += overlay_key_width(overlay, &prompts[i].key) + KEY_PADDING * unit;
        font_draw(overlay->window, style, (Vec){x, baseline}, text_of(prompts[i].action));
        x += font_width(style, text_of(prompts[i].action)) + PROMPT_GAP * unit;
    }
}

Pane overlay_prompt_bar_pane(const Overlay *overlay, const Prompt *prompts, int count, Vec centre) {
    const double unit = overlay->unit;
    const Vec size = {overlay_prompts_width(overlay, prompts, count) + 20 * unit, 38 * unit};
    return (Pane){vec_along(centre, size, -0.5), size};
}

void overlay_prompt_bar(const Overlay *overlay, const Prompt *prompts, int count, Vec centre,
                        double opacity) {
    if (opacity <= 0) {
        return;
    }
    const Pane bar = overlay_prompt_bar_pane(overlay, prompts, count, centre);
    opacity = real_min(opacity, 1) * occlusion_panel_opacity(overlay, bar);
    overlay_panel(overlay, bar, 8, ink_faded(INK_PANEL, opacity));
    overlay_prompts(overlay, prompts, count, centre, opacity);
}
