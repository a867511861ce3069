// The screen that opens the game.
#include "game/screens/app_internal.h"

#include <stdio.h>

enum {
    ID_PLAY,
    ID_LEVELS,
    ID_TONIGHT,
    ID_ENDLESS,
    ID_SEED,
    ID_SETTINGS,
    ID_ENDING,
    ID_QUIT,
    ID_COUNT
};

// In units.
#define NAME_HEIGHT 104.0
#define MOTTO_HEIGHT 52.0
#define BUTTON_WIDTH 270.0
#define BUTTON_PITCH 52.0

static Pane column_of(const Overlay *overlay) {
    return layout_column(overlay, 420,
                         NAME_HEIGHT + MOTTO_HEIGHT + (ID_COUNT - 0.5) * BUTTON_PITCH);
}

static void lay_out(App *app, Menu *menu) {
    const Catalogue *catalogue = app->catalogue;
    const PackEntry *campaign = catalogue->campaign;
    const char *play = standing_tally(catalogue, campaign).won > 0 ? "Continue" : "Begin";
    const char *const labels[ID_COUNT] = {
        [ID_PLAY] = standing_next(catalogue, campaign) ? play : NULL,
        [ID_LEVELS] = "Levels",
        [ID_TONIGHT] = app->heists.today != NO_DATE ? "Tonight's heist" : NULL,
        [ID_ENDLESS] = "Endless",
        [ID_SEED] = "From a seed",
        [ID_SETTINGS] = "Settings",
        [ID_ENDING] = standing_is_finished(catalogue, campaign) ? "Ending" : NULL,
        [ID_QUIT] = "Quit"};
    int count = 0;
    for (int id = 0; id < ID_COUNT; id++) {
        count += labels[id] != NULL;
    }
    const double unit = menu->overlay.unit;
    Pane column = column_of(&menu->overlay);
    pane_take_top(&column, (NAME_HEIGHT + MOTTO_HEIGHT) * unit);
    column.size.x = BUTTON_WIDTH * unit;
    const double pitch = real_min(BUTTON_PITCH * unit, column.size.y / count);
    for (int id = 0; id < ID_COUNT; id++) {
        if (labels[id]) {
            layout_buttons(menu, pane_take_top(&column, pitch),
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
    } else if (gesture.id == ID_TONIGHT || gesture.id == ID_ENDLESS) {
        profile_read_progress(app->profile);
        app_go_afresh(app, gesture.id == ID_TONIGHT ? SCREEN_TONIGHT : SCREEN_ENDLESS);
    } else if (gesture.id == ID_SEED) {
        seed_open(app, NULL);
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
    layout_prefetch_poster(app, heist_supply_find(app->heists.supply, heist_flow_tonight(app).seed),
                           canvas);
}

// Beside its button, a streak or a run that is waiting for the player.
static void draw_reminder(const App *app, const Overlay *overlay, const Item *button) {
    const HeistRecords *records = &app->profile->progress.heists;
    const int streak = heist_records_streaks(records, app->heists.today).present;
    const EndlessRun run = heist_records_latest_run(records);
    char words[48] = "";
    if (button->id == ID_TONIGHT && streak > 0) {
        snprintf(words, sizeof words, "%s streak of %d",
                 heist_records_has_night(records, app->heists.today) ? "Won, for a"
                                                                     : "Keep up your",
                 streak);
    } else if (button->id == ID_ENDLESS && endless_is_alive(run)) {
        snprintf(words, sizeof words, "At depth %d", run.depth);
    }
    if (words[0] != '\0') {
        const double unit = overlay->unit;
        const TextStyle style = overlay_text_style(overlay, 14, INK_TITLE);
        const Pane tag = {vec_along(pane_point(button->pane, 1, 0.5), (Vec){8, -13}, unit),
                          {font_width(style, text_of(words)) + 20 * unit, 26 * unit}};
        overlay_panel(overlay, tag, 7, INK_CARD);
        overlay_label(overlay, style, text_of(words), tag, 0.5);
    }
}

static void draw(const App *app, const Menu *menu) {
    const Overlay *overlay = &menu->overlay;
    Pane column = column_of(overlay);
    overlay_label(overlay, overlay_title_style(overlay, 84, INK_TITLE), text_of("Nightjar"),
                  pane_take_top(&column, NAME_HEIGHT * overlay->unit), 0);
    layout_words(overlay, &column, overlay_text_style(overlay, 18, INK_QUIET),
                 text_of("See, and do not be seen."));
    for (int i = 0; i < menu->items.count; i++) {
        draw_reminder(app, overlay, &menu->items.items[i]);
    }
}

const ScreenType TITLE_SCREEN = {lay_out, respond, paint, draw};
