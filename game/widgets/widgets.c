#include "game/widgets/widgets.h"

// In units.
#define RADIUS 7.0
#define PADDING 12.0
#define TEXT_SIZE 17.0
#define DIAL_WIDTH 170.0
#define ARROW_WIDTH 30.0

// Focus turns an item from dark to light, so it needs no eye for colour. Returns the ink to write
// in.
static Ink draw_plate(const Menu *menu, const Item *item, double opacity) {
    const bool has_focus = item->id == menu->focus;
    overlay_panel(&menu->overlay, item->pane, RADIUS,
                  ink_faded(has_focus ? INK_FOCUS : INK_WELL, opacity));
    return ink_faded(has_focus ? INK_BAR : INK_TEXT, opacity);
}

static void draw_button(const Menu *menu, const Item *item, double opacity) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const Ink ink = draw_plate(menu, item, opacity);
    Pane room = pane_inset(item->pane, PADDING * unit, 0);
    if (item->key.chars[0] != '\0' && item->kind != ITEM_KEY) {
        const double width = overlay_key_width(overlay, &item->key);
        // A long name for a key gives way to the label.
        if (width < room.size.x * 0.45) {
            overlay_key(overlay, &item->key,
                        pane_point(pane_take_left(&room, width + 4 * unit), 0, 0.5), opacity);
        }
    }
    overlay_label(overlay, overlay_text_style(overlay, TEXT_SIZE, ink),
                  text_of(item->kind == ITEM_KEY ? item->key.chars : item->label), room, 0.5);
    if (item->is_current) {
        Pane plate = pane_inset(item->pane, PADDING * unit, 2 * unit);
        overlay_panel(overlay, pane_take_bottom(&plate, 3 * unit), 0,
                      item->id == menu->focus ? INK_BAR : INK_FOCUS);
    }
}

static void draw_scroll_bar(const Menu *menu) {
    const int rows = menu->list.row_count;
    const int shown = menu_rows_shown(menu);
    if (rows > shown) {
        Pane track =
            pane_inset(menu_scroll_bar(menu), 6 * menu->overlay.unit, 2 * menu->overlay.unit);
        const double pitch = track.size.y / rows;
        overlay_panel(&menu->overlay, track, 2, INK_WELL);
        pane_take_top(&track, menu->scroll * pitch);
        overlay_panel(&menu->overlay, pane_take_top(&track, real_max(shown * pitch, 4)), 2,
                      INK_QUIET);
    }
}

void widgets_draw(const Menu *menu, double opacity) {
    for (int i = 0; i < menu->items.count; i++) {
        const Item *item = &menu->items.items[i];
        if (!item->is_hidden && item->kind != ITEM_DIAL && item->kind != ITEM_TILE) {
            draw_button(menu, item, opacity);
        }
    }
    draw_scroll_bar(menu);
}

Pane widgets_dial_track(const Menu *menu, const Item *item) {
    Pane room = item->pane;
    pane_take_right(&room, ARROW_WIDTH * menu->overlay.unit);
    return pane_take_right(&room, DIAL_WIDTH * menu->overlay.unit);
}

static void draw_arrow(const Overlay *overlay, Vec beside, double way, Ink ink) {
    const double unit = overlay->unit;
    const Vec base = {beside.x + way * 11 * unit, beside.y};
    const Vec points[] = {vec_along(base, (Vec){0, -6}, unit),
                          vec_along(base, (Vec){way * 8, 0}, unit),
                          vec_along(base, (Vec){0, 6}, unit)};
    draw_polygon(overlay->window, points, COUNT_OF(points), ink);
}

void widgets_draw_dial(const Menu *menu, const Item *item, const char *value, double share) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const Ink ink = draw_plate(menu, item, 1);
    const TextStyle style = overlay_text_style(overlay, TEXT_SIZE - 1, ink);
    const Pane track = widgets_dial_track(menu, item);
    Pane room = pane_inset(item->pane, PADDING * unit, 0);
    pane_take_right(&room, (DIAL_WIDTH + 2 * ARROW_WIDTH) * unit);
    draw_arrow(overlay, pane_point(track, 0, 0.5), -1, ink);
    draw_arrow(overlay, pane_point(track, 1, 0.5), 1, ink);
    if (share < 0) {
        overlay_label(overlay, style, text_of(value), track, 0.5);
    } else {
        overlay_label(overlay, style, text_of(value), pane_take_right(&room, 56 * unit), 1);
        Pane bar = pane_inset(track, 0, track.size.y / 2 - 2 * unit);
        overlay_panel(overlay, bar, 0, ink_faded(ink, 0.25));
        overlay_panel(overlay, (Pane){bar.corner, {bar.size.x * share + 1, bar.size.y}}, 0, ink);
        draw_disc(overlay->window, pane_point(bar, share, 0.5), 6 * unit, ink);
    }
    overlay_label(overlay, style, text_of(item->label), room, 0);
}

static void draw_star(const Overlay *overlay, Vec centre, double radius, Ink ink) {
    Vec points[10];
    for (int i = 0; i < COUNT_OF(points); i++) {
        points[i] = vec_add(centre, vec_polar((i - 2.5) * PI / 5, i % 2 ? radius * 0.47 : radius));
    }
    draw_polygon(overlay->window, points, COUNT_OF(points), ink);
}

void widgets_draw_stars(const Overlay *overlay, Pane pane, Rating rating, double opacity) {
    for (Rating star = RATING_AWAY; star < RATING_COUNT; star++) {
        const Vec centre = pane_point(pane, ((int)star - 0.5) / 3, 0.54);
        if (star <= rating) {
            draw_star(overlay, centre, pane.size.y * 0.55, ink_faded(INK_FOCUS, opacity));
        } else {
            draw_disc(overlay->window, centre, pane.size.y * 0.14,
                      ink_faded((Ink){96, 106, 138, 255}, opacity));
        }
    }
}

void widgets_draw_notice(const Overlay *overlay, const Notice *notice) {
    if (notice) {
        overlay_caption(overlay, text_of(notice->words), (Vec){overlay->size.x, 0}, INK_TITLE,
                        notice->seconds * 4);
    }
}

void widgets_draw_veil(const Overlay *overlay, double opacity) {
    if (opacity > 0) {
        overlay_panel(overlay, (Pane){.size = overlay->size}, 0, ink_faded(INK_BAR, opacity));
    }
}
