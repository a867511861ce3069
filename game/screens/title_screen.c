// The screen that opens the game.
#include "game/screens/app_internal.h"

enum { ID_PLAY, ID_LEVELS, ID_SETTINGS, ID_ENDING, ID_QUIT, ID_COUNT };

// In units.
#define NAME_HEIGHT 104.0
#define MOTTO_HEIGHT 52.0
#define BUTTON_WIDTH 270.0
#define BUTTON_PITCH 52.0

static Pane column_of(const Overlay *overlay) {
    return layout_column(overlay, 420, NAME_HEIGHT + MOTTO_HEIGHT + ID_COUNT * BUTTON_PITCH);
}

static void lay_out(App *app, Menu *menu) {
    const Catalogue *catalogue = app->catalogue;
    const PackEntry *campaign = catalogue->campaign;
    const char *play = standing_tally(catalogue, campaign).won > 0 ? "Continue" : "Begin";
    const char *const labels[ID_COUNT] = {
        standing_next(catalogue, campaign) ? play : NULL, "Levels", "Settings",
        standing_is_finished(catalogue, campaign) ? "Ending" : NULL, "Quit"};
    const double unit = menu->overlay.unit;
    Pane column = column_of(&menu->overlay);
    pane_take_top(&column, (NAME_HEIGHT + MOTTO_HEIGHT) * unit);
    column.size.x = BUTTON_WIDTH * unit;
    for (int id = 0; id < ID_COUNT; id++) {
        if (labels[id]) {
            layout_buttons(menu, pane_take_top(&column, BUTTON_PITCH * unit),
                           &(Item){ITEM_BUTTON, id, .label = labels[id]}, 1);
        }
    }
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    PackEntry *campaign = app->catalogue->campaign;
    if (gesture.kind == GESTURE_BACK) {
        menu_focus(menu, ID_QUIT);
    } else if (gesture.id == ID_PLAY) {
        app_brief(app, standing_next(app->catalogue, campaign));
    } else if (gesture.id == ID_LEVELS) {
        levels_open_pack(app, campaign);
    } else if (gesture.id == ID_QUIT) {
        app->is_leaving = true;
    } else if (gesture.id == ID_ENDING) {
        ending_open(app, campaign);
    } else {
        app_go(app, SCREEN_SETTINGS);
    }
    return true;
}

static void paint(App *app, const Menu *menu, const Image *canvas) {
    layout_paint_poster(app, NULL, canvas);
    layout_prefetch_poster(app, standing_next(app->catalogue, app->catalogue->campaign), canvas);
    levels_prefetch(app, &menu->overlay, canvas);
}

static void draw(const App *app, const Menu *menu) {
    (void)app;
    const Overlay *overlay = &menu->overlay;
    Pane column = column_of(overlay);
    overlay_label(overlay, overlay_title_style(overlay, 84, INK_TITLE), text_of("Nightjar"),
                  pane_take_top(&column, NAME_HEIGHT * overlay->unit), 0);
    layout_words(overlay, &column, overlay_text_style(overlay, 18, INK_QUIET),
                 text_of("See, and do not be seen."));
}

const ScreenType TITLE_SCREEN = {lay_out, respond, paint, draw};
