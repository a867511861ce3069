// The level select, as a grid of pictures: the campaign, the packs and the levels of one of them,
// or the player's own levels.
#include "game/catalogue/install.h"
#include "game/hud/challenge_list.h"
#include "game/screens/app_internal.h"
#include "game/screens/tiles.h"

#include <stdio.h>

// A tile's id is its place in the list.
enum { ID_CAMPAIGN = -1, ID_PACKS = -2, ID_OWN = -3, ID_BACK = -4, ID_REMOVE = -5 };

// In units.
#define HEADER_HEIGHT 50.0
#define FOOTER_HEIGHT 48.0
#define CHALLENGES_HEIGHT 22.0
#define TABS_WIDTH 480.0
#define STARS_WIDTH 150.0
#define BUTTON_WIDTH 130.0

typedef struct Page {
    Pane header, stars, tiles, challenges, buttons, footnote;
} Page;

static bool shows_packs(const App *app) {
    return app->tab == TAB_PACKS && !app->pack;
}

// For when it does not.
static const LevelEntryList *levels_of(const App *app) {
    return app->pack ? &app->pack->levels : &app->catalogue->own;
}

static bool is_inside_pack(const App *app) {
    return app->tab == TAB_PACKS && app->pack;
}

static bool is_open(const App *app, int index) {
    return !app->pack || standing_is_open(app->catalogue, app->pack, index);
}

// The level that a tile has the picture of, or NULL.
static LevelEntry *pictured_on(const App *app, int index) {
    if (!shows_packs(app)) {
        return levels_of(app)->items[index];
    }
    const LevelEntryList *levels = &app->catalogue->packs.items[index]->levels;
    return levels->count > 0 ? levels->items[0] : NULL;
}

static void show(App *app, Tab tab, PackEntry *pack, int focus) {
    app->tab = tab;
    app->pack = pack;
    app->confirms_removal = false;
    app->menus[SCREEN_LEVELS].scroll = 0;
    menu_focus(&app->menus[SCREEN_LEVELS], focus);
}

void levels_open_own(App *app, const LevelEntry *entry) {
    catalogue_refresh_own(app->catalogue);
    const LevelEntryList *own = &app->catalogue->own;
    int index = int_max(own->count - 1, 0);
    while (index > 0 && own->items[index] != entry) {
        index--;
    }
    app_go(app, SCREEN_LEVELS);
    show(app, TAB_OWN, NULL, index);
}

static void open_at(App *app, PackEntry *pack, const LevelEntry *entry) {
    app_go(app, SCREEN_LEVELS);
    show(app, pack->is_campaign ? TAB_CAMPAIGN : TAB_PACKS, pack,
         entry ? int_max(entry_index(entry), 0) : 0);
}

void levels_open_pack(App *app, PackEntry *pack) {
    entry_refresh_all(app->catalogue, pack);
    open_at(app, pack, standing_next(app->catalogue, pack));
}

void levels_open(App *app, const LevelEntry *entry) {
    if (entry->owner) {
        open_at(app, entry->owner, entry);
    } else {
        levels_open_own(app, entry);
    }
}

// The focus goes to a pack's tile, or else stays on the tab.
static void list_packs(App *app, const PackEntry *focused) {
    catalogue_refresh_packs(app->catalogue);
    const PackEntryList *packs = &app->catalogue->packs;
    int focus = ID_PACKS;
    for (int i = 0; i < packs->count; i++) {
        focus = packs->items[i] == focused ? i : focus;
    }
    show(app, TAB_PACKS, NULL, focus);
}

bool levels_is_reading(const App *app) {
    return app->screen == SCREEN_LEVELS && shows_packs(app) &&
           catalogue_find_unread(app->catalogue) != NULL;
}

void levels_read_more(App *app) {
    const int64_t end = system_milliseconds() + LONG_SLICE_MILLISECONDS;
    do {
        entry_refresh(app->catalogue, catalogue_find_unread(app->catalogue));
    } while (levels_is_reading(app) && system_milliseconds() < end);
    app->must_draw = true;
}

static bool is_removable(const App *app) {
    return app->pack && app->pack->is_installed;
}

static Page page_of(const App *app, const Overlay *overlay) {
    const double unit = overlay->unit;
    Page page = {.tiles = layout_page(overlay)};
    page.header = pane_take_top(&page.tiles, HEADER_HEIGHT * unit);
    page.stars = pane_take_right(&page.header, STARS_WIDTH * unit);
    page.footnote = pane_take_bottom(&page.tiles, FOOTER_HEIGHT * unit);
    page.buttons =
        pane_take_left(&page.footnote, (is_removable(app) ? 2 : 1) * BUTTON_WIDTH * unit);
    pane_take_left(&page.footnote, 20 * unit);
    page.challenges = pane_take_bottom(&page.tiles, CHALLENGES_HEIGHT * unit);
    pane_take_left(&page.challenges, page.footnote.corner.x - page.challenges.corner.x);
    return page;
}

static void lay_out(App *app, Menu *menu) {
    Page page = page_of(app, &menu->overlay);
    if (!is_inside_pack(app)) {
        const Item tabs[] = {
            {ITEM_TAB, ID_CAMPAIGN, .label = "Campaign", .is_current = app->tab == TAB_CAMPAIGN},
            {ITEM_TAB, ID_PACKS, .label = "Packs", .is_current = app->tab == TAB_PACKS},
            {ITEM_TAB, ID_OWN, .label = "Your levels", .is_current = app->tab == TAB_OWN}};
        const double width = real_min(TABS_WIDTH * menu->overlay.unit, page.header.size.x);
        layout_buttons(menu, pane_take_left(&page.header, width), tabs, COUNT_OF(tabs));
    }
    if (!shows_packs(app)) {
        tiles_lay_out_levels(menu, page.tiles, levels_of(app));
    } else {
        tiles_lay_out_packs(menu, page.tiles, app->catalogue->packs.count);
    }
    app->confirms_removal &= menu->focus == ID_REMOVE;
    const Item buttons[] = {
        {ITEM_BUTTON, ID_BACK, .label = "Back"},
        {ITEM_BUTTON, ID_REMOVE, .label = app->confirms_removal ? "Yes, remove" : "Remove"}};
    layout_buttons(menu, page.buttons, buttons, is_removable(app) ? 2 : 1);
}

static bool remove_pack(App *app) {
    if (!app->confirms_removal) {
        app->confirms_removal = true;
        return true;
    }
    Arena scratch = {0};
    Buffer news = {.arena = &scratch};
    const bool is_removed = install_undo(app->catalogue, app->pack, &news);
    app_notify(app, buffer_text(&news).chars, "");
    arena_free(&scratch);
    list_packs(app, app->pack);
    return is_removed;
}

static bool choose_tile(App *app, int index) {
    if (shows_packs(app)) {
        levels_open_pack(app, app->catalogue->packs.items[index]);
    } else if (is_open(app, index)) {
        app_brief(app, levels_of(app)->items[index]);
    } else {
        return false;
    }
    return true;
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    switch (gesture.kind == GESTURE_BACK ? ID_BACK : gesture.id) {
    case ID_BACK:
        if (is_inside_pack(app)) {
            list_packs(app, app->pack);
        } else {
            app_go(app, SCREEN_TITLE);
        }
        return true;
    case ID_CAMPAIGN:
        show(app, TAB_CAMPAIGN, app->catalogue->campaign, ID_CAMPAIGN);
        return true;
    case ID_PACKS:
        list_packs(app, NULL);
        return true;
    case ID_OWN:
        catalogue_refresh_own(app->catalogue);
        show(app, TAB_OWN, NULL, ID_OWN);
        return true;
    case ID_REMOVE:
        return remove_pack(app);
    default:
        return choose_tile(app, gesture.id);
    }
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    for (int i = 0; i < menu->items.count; i++) {
        const Item *tile = &menu->items.items[i];
        if (tile_is_shown(tile)) {
            const Image picture = tile_paint(menu, tile, canvas);
            LevelEntry *entry = pictured_on(app, tile->id);
            if (entry) {
                entry_refresh(app->catalogue, entry);
                previews_show(app->previews, entry, PREVIEW_SIZE_THUMBNAIL, &picture);
            }
        }
    }
    if (!shows_packs(app) && menu->focus >= 0 && is_open(app, menu->focus)) {
        layout_prefetch_poster(app, pictured_on(app, menu->focus), canvas);
    }
}

void levels_prefetch(App *app, const Overlay *overlay, const Image *canvas) {
    const LevelEntry *next = standing_next(app->catalogue, app->catalogue->campaign);
    show(app, TAB_CAMPAIGN, app->catalogue->campaign, next ? entry_index(next) : 0);
    Menu *menu = &app->menus[SCREEN_LEVELS];
    menu_begin(menu, overlay);
    lay_out(app, menu);
    menu_end(menu);
    for (int i = 0; i < menu->items.count; i++) {
        const Item *tile = &menu->items.items[i];
        if (tile_is_shown(tile)) {
            const Image size = tile_picture_size(menu, tile, canvas);
            previews_show(app->previews, pictured_on(app, tile->id), PREVIEW_SIZE_THUMBNAIL, &size);
        }
    }
}

// Where the player can put more of what is listed, or NULL.
static const char *folder_of(const App *app) {
    return app->tab == TAB_OWN ? app->catalogue->own_folder : app->catalogue->packs_folder;
}

static void draw_empty_list(const App *app, const Overlay *overlay, Pane room) {
    static const struct {
        const char *drop, *keep, *make;
    } WORDS[] = {
        [TAB_PACKS] = {"Drop a zip or a folder of levels on this window to install it",
                       ", or put it in",
                       "A pack is a set of levels with a title, an order and stars of its own."},
        [TAB_OWN] = {"Drop a .level file on this window", ", or keep your levels in",
                     "A level is a text file. 'nightjar new my.level' writes one to start from."}};
    const char *folder = folder_of(app);
    const TextStyle style = overlay_text_style(overlay, 17, INK_TEXT);
    char words[120];
    snprintf(words, sizeof words, "%s%s", WORDS[app->tab].drop,
             folder ? WORDS[app->tab].keep : ".");
    room = pane_inset(room, 0, 30 * overlay->unit);
    layout_words(overlay, &room, style, text_of(words));
    layout_words(overlay, &room, overlay_text_style(overlay, 17, INK_TITLE),
                 text_of(folder ? folder : ""));
    pane_take_top(&room, 20 * overlay->unit);
    layout_words(overlay, &room, style, text_of(WORDS[app->tab].make));
}

static Text about(const PackEntry *entry) {
    return entry->fault ? text_of(entry->fault) : entry->pack->brief;
}

static Text footnote_of(const App *app, const Menu *menu) {
    if (menu->focus == ID_REMOVE) {
        return text_of("Takes this pack off the list. Its file and your stars are kept.");
    }
    if (menu->focus < 0) {
        const bool has_folder = menu->list.row_count > 0 && folder_of(app);
        return app->pack ? about(app->pack) : text_of(has_folder ? folder_of(app) : "");
    }
    if (shows_packs(app)) {
        return about(app->catalogue->packs.items[menu->focus]);
    }
    if (!is_open(app, menu->focus)) {
        return text_of(
            "Win more of the levels before it. You may leave any one of them for later.");
    }
    const LevelEntry *entry = levels_of(app)->items[menu->focus];
    return entry->fault ? text_of(entry->fault) : entry->brief;
}

static void draw_title(const Overlay *overlay, Pane header, const Pack *pack) {
    const TextStyle style = overlay_title_style(overlay, 32, INK_TITLE);
    const double width = font_width(style, pack->name) + 16 * overlay->unit;
    const double most = header.size.x * (pack->author.length > 0 ? 0.7 : 1);
    overlay_label(overlay, style, pack->name, pane_take_left(&header, real_min(width, most)), 0);
    if (pack->author.length > 0) {
        char words[TEXT_ARG_BYTES + 8];
        snprintf(words, sizeof words, "by %.*s", TEXT_ARG(pack->author));
        pane_take_top(&header, 6 * overlay->unit);
        overlay_label(overlay, overlay_text_style(overlay, 17, INK_QUIET), text_of(words), header,
                      0);
    }
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    const Catalogue *catalogue = app->catalogue;
    const Page page = page_of(app, overlay);
    for (int i = 0; i < menu->items.count; i++) {
        const Item *tile = &menu->items.items[i];
        if (tile_is_shown(tile) && !shows_packs(app)) {
            tile_draw_level(menu, tile, catalogue, levels_of(app)->items[tile->id]);
        } else if (tile_is_shown(tile)) {
            tile_draw_pack(menu, tile, catalogue, catalogue->packs.items[tile->id]);
        }
    }
    if (is_inside_pack(app)) {
        draw_title(overlay, page.header, app->pack->pack);
    }
    if (app->pack) {
        const Tally tally = standing_tally(catalogue, app->pack);
        char words[48];
        snprintf(words, sizeof words, "%d of %d stars", tally.stars, tally.most_stars);
        overlay_label(overlay, overlay_text_style(overlay, 17, INK_TITLE), text_of(words),
                      page.stars, 1);
    } else if (menu->list.row_count == 0) {
        draw_empty_list(app, overlay, page.tiles);
    }
    if (menu->focus >= 0 && !shows_packs(app) && is_open(app, menu->focus)) {
        const LevelEntry *entry = levels_of(app)->items[menu->focus];
        const ChallengeList challenges = {entry->challenges,
                                          .held = standing_record(catalogue, entry).challenges};
        challenge_list_draw_titles(overlay, challenges, page.challenges);
    }
    const Paragraph footnote = {overlay_text_style(overlay, 15, INK_QUIET), footnote_of(app, menu),
                                page.footnote.size.x, 2};
    paragraph_draw(
        overlay, footnote,
        vec_sub(pane_point(page.footnote, 0, 0.5), (Vec){0, paragraph_size(footnote).y / 2}), 0);
}

const ScreenType LEVELS_SCREEN = {lay_out, respond, paint, draw};
