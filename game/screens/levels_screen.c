// The level select: the campaign, or the player's own levels, as a grid of pictures.
#include "game/hud/challenge_list.h"
#include "game/screens/app_internal.h"

#include <stdio.h>

// A tile's id is its level's place in the list.
enum { ID_CAMPAIGN = -1, ID_OWN = -2, ID_BACK = -3 };

// In units.
#define HEADER_HEIGHT 50.0
#define FOOTER_HEIGHT 48.0
#define LEAST_TILE_WIDTH 220.0
#define CAPTION_HEIGHT 50.0
#define GAP 5.0
#define RIM 3.0
#define MARK_PITCH 17.0

#define PICTURE_SHAPE 0.55

static const LevelEntryList *list_of(const App *app) {
    return app->shows_own ? &app->catalogue->own : &app->catalogue->campaign;
}

static bool is_open(const App *app, int index) {
    return app->shows_own || catalogue_is_open(app->catalogue, index);
}

void levels_open(App *app, const LevelEntry *entry) {
    catalogue_refresh(app->catalogue);
    app->shows_own = entry && entry->is_own;
    const LevelEntryList *list = list_of(app);
    int index = int_max(list->count - 1, 0);
    while (index > 0 && list->items[index] != entry) {
        index--;
    }
    app_go(app, SCREEN_LEVELS);
    menu_focus(&app->menus[SCREEN_LEVELS], index);
}

static void lay_out(App *app, Menu *menu) {
    const double unit = menu->overlay.unit;
    Pane page = layout_page(&menu->overlay);
    Pane header = pane_take_top(&page, HEADER_HEIGHT * unit);
    Pane footer = pane_take_bottom(&page, FOOTER_HEIGHT * unit);
    const Item tabs[] = {
        {ITEM_TAB, ID_CAMPAIGN, .label = "Campaign", .is_current = !app->shows_own},
        {ITEM_TAB, ID_OWN, .label = "Your levels", .is_current = app->shows_own}};
    layout_buttons(menu, pane_take_left(&header, 340 * unit), tabs, COUNT_OF(tabs));

    const LevelEntryList *list = list_of(app);
    page = pane_inset(page, -GAP * unit, 0);
    const int columns = int_max(real_floor(page.size.x / (LEAST_TILE_WIDTH * unit) + 0.45), 1);
    const double width = page.size.x / columns;
    menu->list =
        (List){page, (width - 2 * GAP * unit) * PICTURE_SHAPE + (CAPTION_HEIGHT + 2 * GAP) * unit,
               1, (list->count + columns - 1) / columns};
    for (int i = 0; i < list->count; i++) {
        Pane row = menu_list_row(menu, i / columns);
        pane_take_left(&row, i % columns * width);
        menu_add(menu,
                 (Item){ITEM_TILE, i, 1 + i / columns,
                        .pane = pane_inset(pane_take_left(&row, width), GAP * unit, GAP * unit)});
    }
    layout_buttons(menu, pane_take_left(&footer, 130 * unit),
                   &(Item){ITEM_BUTTON, ID_BACK, .label = "Back"}, 1);
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_BACK) {
        app_go(app, SCREEN_TITLE);
    } else if (gesture.id == ID_CAMPAIGN || gesture.id == ID_OWN) {
        catalogue_refresh(app->catalogue);
        app->shows_own = gesture.id == ID_OWN;
        menu->scroll = 0;
    } else if (is_open(app, gesture.id)) {
        app_brief(app, list_of(app)->items[gesture.id]);
    } else {
        return false;
    }
    return true;
}

static Pane picture_of(const Menu *menu, const Item *tile) {
    Pane pane = pane_inset(tile->pane, RIM * menu->overlay.unit, RIM * menu->overlay.unit);
    pane_take_bottom(&pane, (CAPTION_HEIGHT - RIM) * menu->overlay.unit);
    return pane;
}

// Every tile's picture is the same size, wherever it falls among the pixels.
static Image part_of(const Image *canvas, const Menu *menu, Pane pane) {
    const double scale = canvas->width / menu->overlay.size.x;
    const Rect size = {0, 0, (int)(pane.size.x * scale), (int)(pane.size.y * scale)};
    const Rect place = rect_shift(size, (int)(pane.corner.x * scale), (int)(pane.corner.y * scale));
    const Rect within = rect_intersect(place, image_bounds(canvas));
    return rect_is_empty(within) ? (Image){0} : image_part(canvas, within);
}

static bool is_shown_tile(const Item *item) {
    return item->kind == ITEM_TILE && !item->is_hidden;
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    const LevelEntryList *list = list_of(app);
    for (int i = 0; i < menu->items.count; i++) {
        const Item *tile = &menu->items.items[i];
        if (is_shown_tile(tile)) {
            const Image plate = part_of(canvas, menu, tile->pane);
            const Image picture = part_of(canvas, menu, picture_of(menu, tile));
            image_fill(&plate, ink_pixel(tile->id == menu->focus ? INK_FOCUS : INK_WELL));
            image_fill(&picture, ink_pixel(INK_BAR));
            entry_refresh(app->catalogue, list->items[tile->id]);
            previews_show(app->previews, list->items[tile->id], PREVIEW_SIZE_THUMBNAIL, &picture);
        }
    }
    if (menu->focus >= 0 && is_open(app, menu->focus)) {
        layout_prefetch_poster(app, list->items[menu->focus], canvas);
    }
}

void levels_prefetch(App *app, const Overlay *overlay, const Image *canvas) {
    Menu *menu = &app->menus[SCREEN_LEVELS];
    menu_begin(menu, overlay);
    lay_out(app, menu);
    menu_end(menu);
    for (int i = 0; i < menu->items.count; i++) {
        const Item *tile = &menu->items.items[i];
        if (is_shown_tile(tile)) {
            Image picture = part_of(canvas, menu, picture_of(menu, tile));
            picture.pixels = NULL;
            previews_show(app->previews, list_of(app)->items[tile->id], PREVIEW_SIZE_THUMBNAIL,
                          &picture);
        }
    }
}

static void draw_padlock(const Overlay *overlay, Vec centre) {
    const double unit = overlay->unit;
    const Vec top = vec_along(centre, (Vec){0, -6}, unit);
    draw_disc(overlay->window, top, 9 * unit, INK_QUIET);
    draw_disc(overlay->window, top, 5 * unit, INK_BAR);
    overlay_panel(overlay, (Pane){vec_along(centre, (Vec){-12, -4}, unit), {24 * unit, 19 * unit}},
                  3, INK_QUIET);
}

// A mark for each, in the corner of the picture under the stars.
static void draw_challenges(const App *app, const Overlay *overlay, const LevelEntry *entry,
                            Pane picture) {
    const double unit = overlay->unit;
    const ChallengeSet earned = catalogue_record(app->catalogue, entry).challenges;
    const Vec size = {(challenges_count(entry->challenges) * MARK_PITCH + 8) * unit, 22 * unit};
    Pane badge = {vec_along(vec_sub(pane_point(picture, 1, 1), size), (Vec){-5, -5}, unit), size};
    overlay_panel(overlay, badge, 6, INK_PANEL);
    badge = pane_inset(badge, 4 * unit, 0);
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (entry->challenges & challenge_bit(kind)) {
            challenge_list_draw_mark(
                overlay, pane_point(pane_take_left(&badge, MARK_PITCH * unit), 0.5, 0.5), 7,
                earned & challenge_bit(kind), 1);
        }
    }
}

static void draw_tile(const App *app, const Menu *menu, const Item *tile) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const LevelEntry *entry = list_of(app)->items[tile->id];
    const bool has_focus = tile->id == menu->focus;
    const Pane picture = picture_of(menu, tile);
    Pane caption = pane_inset(tile->pane, 10 * unit, 5 * unit);
    caption = pane_take_bottom(&caption, (CAPTION_HEIGHT - 8) * unit);

    char words[300];
    if (entry->is_own) {
        snprintf(words, sizeof words, "%.*s", TEXT_ARG(entry->name));
    } else {
        snprintf(words, sizeof words, "%d  %.*s", tile->id + 1, TEXT_ARG(entry->name));
    }
    overlay_label(overlay, overlay_title_style(overlay, 19, has_focus ? INK_BAR : INK_TITLE),
                  text_of(words), pane_take_top(&caption, 24 * unit), 0);

    const Times times = catalogue_times(app->catalogue, entry);
    const Rating rating = times_rate(times, entry->par);
    if (entry->challenges != 0 && is_open(app, tile->id)) {
        draw_challenges(app, overlay, entry, picture);
    }
    if (!is_open(app, tile->id)) {
        overlay_panel(overlay, picture, 0, ink_faded(INK_BAR, 0.6));
        draw_padlock(overlay, pane_point(picture, 0.5, 0.5));
        snprintf(words, sizeof words, "Locked");
    } else if (entry->fault || rating == RATING_NONE) {
        snprintf(words, sizeof words, "%s", entry->fault ? "Has an error" : RATING_NAMES[rating]);
    } else {
        const Pane badge = {vec_along(pane_point(picture, 1, 0), (Vec){-76, 5}, unit),
                            {71 * unit, 26 * unit}};
        overlay_panel(overlay, badge, 6, INK_PANEL);
        widgets_draw_stars(overlay, pane_inset(badge, 5 * unit, 5 * unit), rating, 1);
        snprintf(words, sizeof words, "%s, %s", RATING_NAMES[rating],
                 format_clock_tenths(times_best(times)).chars);
    }
    overlay_label(overlay, overlay_text_style(overlay, 14, has_focus ? INK_BAR : INK_QUIET),
                  text_of(words), caption, 0);
}

static void draw_empty_list(const App *app, const Overlay *overlay, Pane room) {
    const char *folder = app->catalogue->own_folder;
    const TextStyle style = overlay_text_style(overlay, 17, INK_TEXT);
    room = pane_inset(room, GAP * overlay->unit, 30 * overlay->unit);
    layout_words(
        overlay, &room, style,
        text_of(folder ? "Drop a .level file or a folder on this window, or keep your levels in"
                       : "Drop a .level file or a folder on this window."));
    layout_words(overlay, &room, overlay_text_style(overlay, 17, INK_TITLE),
                 text_of(folder ? folder : ""));
    pane_take_top(&room, 20 * overlay->unit);
    layout_words(
        overlay, &room, style,
        text_of("A level is a text file. 'nightjar new my.level' writes one to start from."));
}

static Text footnote_of(const App *app, const Menu *menu) {
    if (menu->focus < 0) {
        const char *folder = app->catalogue->own_folder;
        return text_of(app->shows_own && folder && list_of(app)->count > 0 ? folder : "");
    }
    const LevelEntry *entry = list_of(app)->items[menu->focus];
    if (!is_open(app, menu->focus)) {
        return text_of(
            "Win more of the levels before it. You may leave any one of them for later.");
    }
    return entry->fault ? text_of(entry->fault) : entry->brief;
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    for (int i = 0; i < menu->items.count; i++) {
        if (is_shown_tile(&menu->items.items[i])) {
            draw_tile(app, menu, &menu->items.items[i]);
        }
    }
    Pane page = layout_page(overlay);
    Pane header = pane_take_top(&page, HEADER_HEIGHT * unit);
    Pane footer = pane_take_bottom(&page, FOOTER_HEIGHT * unit);
    if (!app->shows_own) {
        char words[48];
        snprintf(words, sizeof words, "%d of %d stars", catalogue_stars(app->catalogue),
                 list_of(app)->count * RATING_NIGHTJAR);
        overlay_label(overlay, overlay_text_style(overlay, 17, INK_TITLE), text_of(words),
                      pane_take_right(&header, 200 * unit), 1);
    } else if (list_of(app)->count == 0) {
        draw_empty_list(app, overlay, menu->list.pane);
    }
    pane_take_left(&footer, 150 * unit);
    const Paragraph footnote = {overlay_text_style(overlay, 15, INK_QUIET), footnote_of(app, menu),
                                footer.size.x, 2};
    paragraph_draw(overlay, footnote,
                   vec_sub(pane_point(footer, 0, 0.5), (Vec){0, paragraph_size(footnote).y / 2}),
                   0);
}

const ScreenType LEVELS_SCREEN = {lay_out, respond, paint, draw};
