// The screen that opens the game.
#include "game/shell/parts.h"

enum { ID_PLAY, ID_LEVELS, ID_SETTINGS, ID_ENDING, ID_QUIT, ID_COUNT };

// In units.
#define NAME_HEIGHT 104.0
#define MOTTO_HEIGHT 52.0
#define BUTTON_WIDTH 270.0
#define BUTTON_PITCH 52.0

static Pane column_of(const Overlay *overlay) {
    return layout_column(overlay, 420, NAME_HEIGHT + MOTTO_HEIGHT + ID_COUNT * BUTTON_PITCH);
}

static void lay_out(Shell *shell, Menu *menu) {
    const Catalogue *catalogue = shell->catalogue;
    const char *play = catalogue_stars(catalogue) > 0 ? "Continue" : "Begin";
    const char *const labels[ID_COUNT] = {
        catalogue_next(catalogue) ? play : NULL, "Levels", "Settings",
        catalogue_is_finished(catalogue) ? "Ending" : NULL, "Quit"};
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

static bool respond(Shell *shell, Menu *menu, Gesture gesture) {
    if (gesture.kind == GESTURE_BACK) {
        menu_focus(menu, ID_QUIT);
    } else if (gesture.id == ID_PLAY) {
        shell_brief(shell, catalogue_next(shell->catalogue));
    } else if (gesture.id == ID_LEVELS) {
        levels_open(shell, catalogue_next(shell->catalogue));
    } else if (gesture.id == ID_QUIT) {
        shell->is_leaving = true;
    } else {
        shell_go(shell, gesture.id == ID_SETTINGS ? SCREEN_SETTINGS : SCREEN_ENDING);
    }
    return true;
}

static void paint(Shell *shell, const Menu *menu, const Image *canvas) {
    layout_paint_poster(shell, NULL, canvas);
    layout_foresee_poster(shell, catalogue_next(shell->catalogue), canvas);
    levels_foresee(shell, &menu->overlay, canvas);
}

static void draw(const Shell *shell, const Menu *menu) {
    (void)shell;
    const Overlay *overlay = &menu->overlay;
    Pane column = column_of(overlay);
    overlay_label(overlay, overlay_title_style(overlay, 84, INK_TITLE), text_of("Nightjar"),
                  pane_take_top(&column, NAME_HEIGHT * overlay->unit), 0);
    layout_words(overlay, &column, overlay_text_style(overlay, 18, INK_QUIET),
                 text_of("See, and do not be seen."));
}

const ScreenType TITLE_SCREEN = {lay_out, respond, paint, draw};
