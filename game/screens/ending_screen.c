// After the last level: how the story ends, and how the player did.
#include "game/screens/app_internal.h"

#include <stdio.h>

enum { ID_LEVELS, ID_TITLE };

// In units.
#define BUTTONS_HEIGHT 52.0

static const char STORY[] =
    "The ledger burned on Thornwick green, and with it every debt in the valley. Lord Crane "
    "doubled his watch, but there was nothing left for it to guard.";

static Pane column_of(const Overlay *overlay) {
    return layout_column(overlay, 450, 440);
}

static void lay_out(App *app, Menu *menu) {
    (void)app;
    static const Item BUTTONS[] = {{ITEM_BUTTON, ID_LEVELS, .label = "Levels"},
                                   {ITEM_BUTTON, ID_TITLE, .label = "Title"}};
    Pane column = column_of(&menu->overlay);
    layout_buttons(menu, pane_take_bottom(&column, BUTTONS_HEIGHT * menu->overlay.unit), BUTTONS,
                   COUNT_OF(BUTTONS));
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    if (gesture.kind == GESTURE_BACK || gesture.id == ID_TITLE) {
        app_go(app, SCREEN_TITLE);
    } else {
        levels_open(app, catalogue_next(app->catalogue));
    }
    return true;
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    const double unit = overlay->unit;
    const LevelEntryList *campaign = &app->catalogue->campaign;
    int unseen = 0;
    for (int i = 0; i < campaign->count; i++) {
        unseen += catalogue_rating(app->catalogue, campaign->items[i]) >= RATING_GHOST;
    }
    char tally[100];
    snprintf(tally, sizeof tally, "%d of %d stars  ·  unseen in %d of %d levels",
             catalogue_stars(app->catalogue), campaign->count * RATING_NIGHTJAR, unseen,
             campaign->count);
    const char *rumour =
        unseen == campaign->count
            ? "Nobody ever saw the thief. People say that it was only a bird, calling at dusk."
            : "Some of the watch swear that they saw the thief. No two agree on the face.";

    Pane column = column_of(overlay);
    pane_take_bottom(&column, (BUTTONS_HEIGHT + 14) * unit);
    overlay_label(overlay, overlay_title_style(overlay, 44, INK_TITLE),
                  text_of("The debts are paid"), pane_take_top(&column, 70 * unit), 0);
    overlay_label(overlay, overlay_text_style(overlay, 15, INK_QUIET),
                  text_of("Thank you for playing."), pane_take_bottom(&column, 26 * unit), 0);
    overlay_label(overlay, overlay_text_style(overlay, 17, INK_TITLE), text_of(tally),
                  pane_take_bottom(&column, 28 * unit), 0);
    const TextStyle style = overlay_text_style(overlay, 18, INK_TEXT);
    layout_words(overlay, &column, style, text_of(STORY));
    pane_take_top(&column, 14 * unit);
    layout_words(overlay, &column, style, text_of(rumour));
}

const ScreenType ENDING_SCREEN = {lay_out, respond, NULL, draw};
