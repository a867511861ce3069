// The wait for a generated level, which ends by itself at the briefing.
#include "game/screens/app_internal.h"
#include "game/screens/heist_panels.h"

// In units.
#define BUTTONS_HEIGHT 52.0

static Pane column_of(const Overlay *overlay) {
    return layout_column(overlay, 430, 290);
}

static void lay_out(App *app, Menu *menu) {
    (void)app;
    Pane column = column_of(&menu->overlay);
    layout_buttons(menu, pane_take_bottom(&column, BUTTONS_HEIGHT * menu->overlay.unit),
                   &(Item){ITEM_BUTTON, .label = "Cancel"}, 1);
}

static bool respond(App *app, Menu *menu, Gesture gesture) {
    (void)menu;
    (void)gesture;
    heist_flow_go_back(app);
    return true;
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    Arena scratch = {0};
    Pane column = column_of(overlay);
    pane_take_bottom(&column, (BUTTONS_HEIGHT + 8) * overlay->unit);
    heist_panels_draw_heading(overlay, &column, heist_panels_purpose(&scratch, app),
                              "Planning the heist");
    heist_panels_draw_level(app, overlay,
                            pane_take_bottom(&column, HEIST_LEVEL_HEIGHT * overlay->unit),
                            app->heists.chosen.seed);
    layout_words(
        overlay, &column, overlay_text_style(overlay, 17, INK_TEXT),
        text_of(
            "Each heist is tried out before you get it, so there is always a way through unseen."));
    arena_free(&scratch);
}

const ScreenType MAKING_SCREEN = {lay_out, respond, NULL, draw};
