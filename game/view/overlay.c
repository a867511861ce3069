#include "game/view/overlay.h"

#define LINE_HEIGHT 1.35

// In units.
#define PROMPT_TEXT 15.0
#define KEY_PADDING 7.0
#define PROMPT_GAP 20.0

Overlay overlay_begin(Window *window, const Art *art) {
    const Vec size = window_size(window);
    // Small windows keep their text legible, at the cost of some of the view.
    const double unit =
        real_max(real_min(size.x / 1280, size.y / 720), real_min(size.x / 800, 0.85));
    return (Overlay){window, art, size, unit};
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

Vec paragraph_size(Paragraph paragraph) {
    Vec size = {0, 0};
    for (int i = 0; i < paragraph.most_lines && paragraph.text.length > 0; i++) {
        const Text line = font_take_line(paragraph.style, &paragraph.text, paragraph.width);
        size.x = real_max(size.x, font_width(paragraph.style, line));
        size.y += paragraph.style.size * LINE_HEIGHT;
    }
    return size;
}

void paragraph_draw(const Overlay *overlay, Paragraph paragraph, Vec top, double align) {
    for (int i = 0; i < paragraph.most_lines && paragraph.text.length > 0; i++) {
        const Text line = font_take_line(paragraph.style, &paragraph.text, paragraph.width);
        const Vec origin = {top.x - align * font_width(paragraph.style, line),
                            top.y + paragraph.style.size * (1.02 + i * LINE_HEIGHT)};
        font_draw(overlay->window, paragraph.style, origin, line);
    }
}

void overlay_caption(const Overlay *overlay, Text text, Vec bottom_centre, Ink ink,
                     double opacity) {
    if (opacity <= 0) {
        return;
    }
    const double unit = overlay->unit;
    const Paragraph paragraph = {overlay_text_style(overlay, 17, ink_faded(ink, opacity)), text,
                                 640 * unit, 4};
    const Vec size = vec_add(paragraph_size(paragraph), (Vec){32 * unit, 16 * unit});
    const double centre = real_clamp(bottom_centre.x, size.x / 2, overlay->size.x - size.x / 2);
    const double top = real_max(bottom_centre.y - size.y, 0);
    draw_panel(overlay->window, (Vec){centre - size.x / 2, top}, size, 8 * unit,
               ink_faded(INK_PANEL, opacity));
    paragraph_draw(overlay, paragraph, (Vec){centre, top + 8 * unit}, 0.5);
}

void overlay_regular(const Overlay *overlay, Vec centre, double radius, int corners, Ink ink) {
    Vec points[8];
    for (int i = 0; i < corners; i++) {
        points[i] =
            vec_add(centre, vec_polar(i * 2 * PI / corners - PI / 2, radius * overlay->unit));
    }
    draw_polygon(overlay->window, points, corners, ink);
}

static double cap_width(const Overlay *overlay, const Prompt *prompt) {
    const TextStyle style = overlay_text_style(overlay, PROMPT_TEXT, INK_TEXT);
    return font_width(style, text_of(prompt->key.chars)) + 2 * KEY_PADDING * overlay->unit;
}

double overlay_prompts_width(const Overlay *overlay, const Prompt *prompts, int count) {
    const TextStyle style = overlay_text_style(overlay, PROMPT_TEXT, INK_TEXT);
    double width = ((count - 1) * PROMPT_GAP + count * KEY_PADDING) * overlay->unit;
    for (int i = 0; i < count; i++) {
        width += cap_width(overlay, &prompts[i]) + font_width(style, text_of(prompts[i].action));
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
    const TextStyle key_style =
        overlay_text_style(overlay, PROMPT_TEXT, ink_faded(INK_TITLE, opacity));
    const TextStyle style = overlay_text_style(overlay, PROMPT_TEXT, ink_faded(INK_TEXT, opacity));
    const double baseline = centre.y + 5.5 * unit;
    double x = centre.x - overlay_prompts_width(overlay, prompts, count) / 2;
    for (int i = 0; i < count; i++) {
        const double cap = cap_width(overlay, &prompts[i]);
        draw_panel(overlay->window, (Vec){x, centre.y - 12 * unit}, (Vec){cap, 24 * unit}, 4 * unit,
                   ink_faded(INK_RAISED, opacity));
        font_draw(overlay->window, key_style, (Vec){x + KEY_PADDING * unit, baseline},
                  text_of(prompts[i].key.chars));
        x += cap + KEY_PADDING * unit;
        font_draw(overlay->window, style, (Vec){x, baseline}, text_of(prompts[i].action));
        x += font_width(style, text_of(prompts[i].action)) + PROMPT_GAP * unit;
    }
}

void overlay_prompt_bar(const Overlay *overlay, const Prompt *prompts, int count, Vec centre,
                        double opacity) {
    if (opacity <= 0) {
        return;
    }
    const double unit = overlay->unit;
    const Vec size = {overlay_prompts_width(overlay, prompts, count) + 20 * unit, 38 * unit};
    draw_panel(overlay->window, vec_along(centre, size, -0.5), size, 8 * unit,
               ink_faded(INK_PANEL, opacity));
    overlay_prompts(overlay, prompts, count, centre, opacity);
}
