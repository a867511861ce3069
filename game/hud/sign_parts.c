#include "game/hud/sign_parts.h"

bool sign_pin_to_edge(const Overlay *overlay, Vec *position, double units_down) {
    const Vec margin = vec_scale((Vec){SIGN_EDGE_MARGIN, units_down}, overlay->unit);
    const Vec wanted = *position;
    position->x = real_clamp(wanted.x, margin.x, overlay->size.x - margin.x);
    position->y = real_clamp(wanted.y, margin.y, overlay->size.y - margin.y);
    return position->x != wanted.x || position->y != wanted.y;
}

void sign_draw_pointer(const Overlay *overlay, Vec from, Vec toward, Ink ink) {
    const Vec ahead = vec_scale(vec_unit(vec_sub(toward, from)), overlay->unit);
    const Vec base = vec_along(from, ahead, 18);
    const Vec points[] = {vec_along(from, ahead, 28), vec_along(base, vec_right(ahead), 7),
                          vec_along(base, vec_right(ahead), -7)};
    draw_polygon(overlay->window, points, COUNT_OF(points), ink);
}

void sign_draw_symbol(const Overlay *overlay, Vec centre, const char *symbol, Ink ink) {
    const TextStyle style = overlay_text_style(overlay, 16, ink);
    const Vec origin = {centre.x - font_width(style, text_of(symbol)) / 2 + 0.5,
                        centre.y + 6 * overlay->unit};
    font_draw(overlay->window, style, origin, text_of(symbol));
}

Pane sign_pane(const Overlay *overlay, Vec centre, double radius) {
    const Vec size = vec_scale((Vec){2, 2}, radius * overlay->unit);
    return (Pane){vec_along(centre, size, -0.5), size};
}
