// After the last level of the campaign or of another pack: how the story ends, and how the player
// did.
#include "game/screens/app_internal.h"

enum { ID_LEVELS, ID_TITLE };

// In units.
#define BUTTONS_HEIGHT 52.0
#define COLUMN_WIDTH 450.0
#define HEIGHT_WITHOUT_STORY 320.0
#define STORY_SIZE 18.0

static Pane column_of(const App *app, const Overlay *overlay) {
    const Paragraph story = {overlay_text_style(overlay, STORY_SIZE, INK_TEXT),
                             app->pack->pack->after, COLUMN_WIDTH * overlay->unit, 12};
    return layout_column(overlay, COLUMN_WIDTH,
                         HEIGHT_WITHOUT_STORY + paragraph_size(story).y / overlay->unit);
}

void ending_open(App *app, PackEntry *pack) {
    entry_refresh_all(app->catalogue, pack);
    app->pack = pack;
    app_go(app, SCREEN_ENDING);
}

static void lay_out(App *app, Menu *menu) {
    static const Item BUTTONS[] = {{ITEM_BUTTON, ID_LEVELS, .label = "Levels"},
                                   {ITEM_BUTTON, ID_TITLE, .label = "Title"}};
    Pane column = column_of(app, &menu->overlay);
    layout_buttons(menu, pane_take_bottom(&column, BUTTONS_HEIGHT * menu->overlay.unit), BUTTONS,
                   COUNT_OF(BUTTONS));
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_TITLE) {
        app_go(app, SCREEN_TITLE);
    } else {
        levels_open_pack(app, app->pack);
    }
    return true;
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    (void)menu;
    const LevelEntryList *levels = &app->pack->levels;
    const bool has_own_picture = !app->pack->is_campaign && levels->count > 0;
    layout_paint_poster(app, has_own_picture ? levels->items[levels->count - 1] : NULL, canvas);
}

static const char *rumour_of(Arena *arena, const PackEntry *entry, Tally tally) {
    const int left = tally.levels - tally.won;
    if (left > 0 && !entry->is_campaign) {
        return arena_printf(arena, "That was the last, but %d level%s still to be won.", left,
                            left == 1 ? " is" : "s are");
    }
    return tally.unseen == tally.levels
               ? "Nobody ever saw the thief. People say that it was only a bird, calling at dusk."
               : "Some of the watch swear that they saw the thief. No two agree on the face.";
}

static const char *credit_of(Arena *arena, const PackEntry *entry) {
    const Text author = entry->pack->author;
    return entry->is_campaign || author.length == 0
               ? "Thank you for playing."
               : arena_printf(arena, "A pack by %.*s. Thank you for playing.", TEXT_ARG(author));
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const PackEntry *entry = app->pack;
    const Tally tally = standing_tally(app->catalogue, entry);
    Arena scratch = {0};
    const char *score =
        arena_printf(&scratch, "%d of %d stars  ·  unseen in %d of %d level%s", tally.stars,
                     tally.most_stars, tally.unseen, tally.levels, plural(tally.levels));

    Pane column = column_of(app, overlay);
    pane_take_bottom(&column, (BUTTONS_HEIGHT + 14) * unit);
    if (!entry->is_campaign) {
        overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET), text_of("The end of"),
                      pane_take_top(&column, 22 * unit), 0);
    }
    overlay_label(overlay, overlay_title_style(overlay, 44, INK_TITLE),
                  entry->is_campaign ? text_of("Nothing owing") : entry->pack->name,
                  pane_take_top(&column, 70 * unit), 0);
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET),
                  text_of(credit_of(&scratch, entry)), pane_take_bottom(&column, 26 * unit), 0);
    overlay_label(overlay, overlay_text_style(overlay, 17, INK_TITLE), text_of(score),
                  pane_take_bottom(&column, 28 * unit), 0);
    const TextStyle style = overlay_text_style(overlay, STORY_SIZE, INK_TEXT);
    if (entry->pack->after.length > 0) {
        layout_words(overlay, &column, style, entry->pack->after);
        pane_take_top(&column, 14 * unit);
    }
    layout_words(overlay, &column, style, text_of(rumour_of(&scratch, entry, tally)));
    arena_free(&scratch);
}

const ScreenType ENDING_SCREEN = {lay_out, respond, paint, draw};
