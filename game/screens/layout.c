#include "game/screens/app_internal.h"

#define TITLE_LEVEL "thornwick"

// The share of the window's width that a poster has.
#define POSTER_WIDTH 0.8

// In units.
#define FORM_PITCH 39.0
#define SHADE_REACH 130.0

Pane layout_page(const Overlay *overlay) {
    const Vec units = vec_scale(overlay->size, 1 / overlay->unit);
    // The margins shrink as the text grows, and a very wide window has its page in the middle.
    const double across = real_max(real_clamp((units.x - 500) / 12, 22, 56), (units.x - 1500) / 2);
    const double down = real_clamp((units.y - 400) / 12, 12, 26);
    return pane_inset((Pane){.size = overlay->size}, across * overlay->unit, down * overlay->unit);
}

Pane layout_column(const Overlay *overlay, double width, double height) {
    Pane page = layout_page(overlay);
    const Pane column = pane_take_left(&page, real_min(width * overlay->unit, page.size.x));
    return pane_inset(column, 0, real_max(column.size.y - height * overlay->unit, 0) / 2);
}

void layout_buttons(Menu *menu, Pane pane, const Item *items, int count) {
    const int row = menu->items.count > 0 ? menu->items.items[menu->items.count - 1].row + 1 : 0;
    const double gap = 8 * menu->overlay.unit;
    const double width = (pane.size.x - gap * (count - 1)) / count;
    for (int i = 0; i < count; i++) {
        Item item = items[i];
        item.row = row;
        item.pane = pane_inset(pane_take_left(&pane, width), 0, gap / 2);
        pane_take_left(&pane, gap);
        menu_add(menu, item);
    }
}

static Image poster_part(const Image *canvas) {
    const int left = canvas->width - (int)(canvas->width * POSTER_WIDTH);
    return image_part(canvas, (Rect){left, 0, canvas->width, canvas->height});
}

static const LevelEntry *title_entry(const App *app) {
    const LevelEntryList *campaign = &app->catalogue->campaign->levels;
    const LevelEntry *entry = NULL;
    for (int i = 0; i < campaign->count; i++) {
        entry =
            !entry || text_is(campaign->items[i]->key, TITLE_LEVEL) ? campaign->items[i] : entry;
    }
    return entry;
}

// However far the words reach over the picture, it is dark behind them.
static void shade_behind(const Menu *menu, const Image *canvas) {
    const double scale = canvas->width / menu->overlay.size.x;
    const double reach = SHADE_REACH * menu->overlay.unit * scale;
    double edge = 0;
    for (int i = 0; i < menu->items.count; i++) {
        edge = real_max(edge, pane_point(menu->items.items[i].pane, 1, 0).x * scale);
    }
    const int left = canvas->width - poster_part(canvas).width;
    const int right = int_min((int)(edge + reach), canvas->width);
    const Pixel night = ink_pixel(INK_BAR);
    for (int y = 0; y < canvas->height; y++) {
        Pixel *row = image_row(canvas, y);
        for (int x = left; x < right; x++) {
            const float share =
                float_ease((float)(edge + reach), (float)(edge - reach / 3), (float)x);
            row[x] = pixel_between(row[x], night, (unsigned)(share * 200));
        }
    }
}

void layout_paint_poster(App *app, const LevelEntry *entry, const Image *canvas) {
    const Image part = poster_part(canvas);
    app->poster_seconds =
        previews_show(app->previews, entry ? entry : title_entry(app), PREVIEW_SIZE_POSTER, &part);
    shade_behind(&app->menus[app->screen], canvas);
}

void layout_prefetch_poster(App *app, const LevelEntry *entry, const Image *canvas) {
    Image part = poster_part(canvas);
    part.pixels = NULL;
    previews_show(app->previews, entry, PREVIEW_SIZE_POSTER, &part);
}

Form layout_form(const Overlay *overlay, int row_count) {
    const double unit = overlay->unit;
    Pane column = layout_column(overlay, 600, 54 + row_count * FORM_PITCH + 36 + 48);
    Form form = {.heading = pane_take_top(&column, 54 * unit)};
    form.buttons = pane_take_bottom(&column, 48 * unit);
    form.help = pane_take_bottom(&column, 36 * unit);
    form.list = (List){column, FORM_PITCH * unit, 0, row_count};
    return form;
}

void layout_draw_form(const Overlay *overlay, const char *heading, const char *help,
                      int row_count) {
    const Form form = layout_form(overlay, row_count);
    overlay_label(overlay, overlay_title_style(overlay, 36, INK_TITLE), text_of(heading),
                  form.heading, 0);
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_TEXT), text_of(help), form.help, 0);
}

void layout_words(const Overlay *overlay, Pane *pane, TextStyle style, Text words) {
    const Paragraph paragraph = {style, words, pane->size.x,
                                 real_floor(pane->size.y / (style.size * LINE_HEIGHT) + 1e-6)};
    paragraph_draw(overlay, paragraph, pane_take_top(pane, paragraph_size(paragraph).y).corner, 0);
}
