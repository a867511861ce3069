// What the shell's own files share. Each screen but play and the viewer is one file and one
// ScreenType.
#pragma once

#include "game/app/widgets.h"
#include "game/profile/profile.h"
#include "game/shell/gallery.h"
#include "game/shell/run_list.h"
#include "game/shell/session.h"
#include "game/shell/shell.h"
#include "game/shell/viewer.h"

typedef struct ScreenType {
    void (*lay_out)(Shell *shell, Menu *menu);
    // Returns false to refuse.
    bool (*respond)(Shell *shell, Menu *menu, Gesture gesture);
    // Pictures go on the canvas, and then words over that. NULL paints the title's poster.
    void (*paint)(Shell *shell, const Menu *menu, const Image *canvas);
    void (*draw)(const Shell *shell, const Menu *menu);
} ScreenType;

extern const ScreenType TITLE_SCREEN, LEVELS_SCREEN, BRIEFING_SCREEN, SETTINGS_SCREEN,
    CONTROLS_SCREEN, ENDING_SCREEN, RUNS_SCREEN;

// A binding that is waiting for its key.
typedef struct Rebinding {
    bool is_waiting;
    Binding binding;
    double since;
    char outcome[120]; // of the last one
} Rebinding;

struct Shell {
    Arena *arena;
    Venue venue;
    Workers *painter;
    Sound *sound; // NULL with no audio device
    Profile *profile;
    Catalogue *catalogue;
    Gallery *gallery;
    Session session;
    const char *recording_failure;

    Screen screen;
    Menu menus[SCREEN_COUNT];
    Entry *chosen; // for the briefing and the runs
    RunList runs;
    Viewer viewer;
    bool shows_own;
    Rebinding rebinding;
    bool plays_only_one;
    bool is_leaving;

    double now, last_drawn;
    bool must_draw;
    double screen_seconds, poster_seconds; // for which they have been showing
    Notice notice;
    int troubles_told;
};

void shell_go(Shell *shell, Screen screen);
void shell_brief(Shell *shell, Entry *entry);

// Starts the chosen level. Returns false if it has a fault.
bool shell_begin(Shell *shell);

// Opens a saved run in the viewer. Returns false if it cannot, and tells the player why.
bool shell_watch(Shell *shell, const char *path);

// Opens the list of a level's runs. There must be a data folder.
void runs_open(Shell *shell, Entry *entry);

// Call it after changing any. They are saved on leaving the screen.
void shell_apply_settings(Shell *shell);

// Opens the level select with the focus on a level, which may be NULL.
void levels_open(Shell *shell, const Entry *entry);

// Has the pictures painted that it would show now.
void levels_foresee(Shell *shell, const Overlay *overlay, const Image *canvas);

// Takes the input, and says so, if a binding is waiting for it.
bool rebind_capture(Shell *shell, Input input);

// The rest is layout.c, which gives the screens one look. Sizes are in units.

// The window, less its margins.
Pane layout_page(const Overlay *overlay);

// Down the left of the page, and in the middle of its height.
Pane layout_column(const Overlay *overlay, double width, double height);

// Buttons side by side across a pane, in a row below all that the menu has so far.
void layout_buttons(Menu *menu, Pane pane, const Item *items, int count);

// A level's diorama, on the right of the canvas. With no entry it is the title's.
void layout_paint_poster(Shell *shell, const Entry *entry, const Image *canvas);

// Has one painted that is likely to be wanted next.
void layout_foresee_poster(Shell *shell, const Entry *entry, const Image *canvas);

// A column with a heading, a list of rows that scrolls, a line of help, and buttons.
typedef struct Form {
    Pane heading, help, buttons;
    List list;
} Form;

Form layout_form(const Overlay *overlay, int row_count);
void layout_draw_form(const Overlay *overlay, const char *heading, const char *help, int row_count);

// Draws as many lines as there is room for, and takes them off the top of the pane.
void layout_words(const Overlay *overlay, Pane *pane, TextStyle style, Text words);
