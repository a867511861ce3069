// What the app's own files share. Each screen but play and the viewer is one file and one
// ScreenType.
#pragma once

#include "game/catalogue/filing.h"
#include "game/catalogue/previews.h"
#include "game/catalogue/standing.h"
#include "game/profile/profile.h"
#include "game/saved_runs/run_list.h"
#include "game/screens/app.h"
#include "game/screens/heist_flow.h"
#include "game/screens/play_session.h"
#include "game/screens/watch_session.h"
#include "game/widgets/widgets.h"

typedef struct ScreenType {
    void (*lay_out)(App *app, Menu *menu);
    // Returns false to refuse.
    bool (*respond)(App *app, Menu *menu, Gesture gesture);
    // Pictures go on the canvas, and then words over that. NULL paints the title's poster.
    void (*paint)(App *app, const Menu *menu, const Image *canvas);
    void (*draw)(const App *app, const Menu *menu);
} ScreenType;

extern const ScreenType TITLE_SCREEN, LEVELS_SCREEN, BRIEFING_SCREEN, SETTINGS_SCREEN,
    CONTROLS_SCREEN, ENDING_SCREEN, RUNS_SCREEN, SEED_SCREEN, TONIGHT_SCREEN, ENDLESS_SCREEN,
    MAKING_SCREEN;

// A binding that is waiting for its key.
typedef struct Rebinding {
    bool is_waiting;
    Binding binding;
    double since;
    char outcome[120]; // of the last one
} Rebinding;

enum { MOST_SEED_DIGITS = 10 };

typedef struct SeedForm {
    char digits[MOST_SEED_DIGITS + 1];
    bool is_old; // so the next digit begins another seed
    int difficulty;
    const char *fault; // or NULL
} SeedForm;

// A level or a saved run opens over several frames, and input waits in its queue meanwhile.
typedef enum Opening {
    OPENING_NONE,
    // Painting a poster takes about as much memory as playing, so they take turns.
    OPENING_AWAITS_PREVIEW,
    OPENING_BAKES_GROUND,
} Opening;

typedef enum Tab { TAB_CAMPAIGN, TAB_PACKS, TAB_OWN } Tab;

struct App {
    Arena *arena;
    PlayContext context;
    Workers *preview_workers;
    Sound *sound; // NULL with no audio device
    Profile *profile;
    Catalogue *catalogue;
    Previews *previews;
    PlaySession session;
    const char *recording_failure;

    Screen screen;
    Opening opening;
    Menu menus[SCREEN_COUNT];
    LevelEntry *chosen;      // for the briefing and the runs
    const char *run_to_open; // or NULL for the chosen level
    RunList runs;
    WatchSession viewer;
    Tab tab;         // of the level select
    PackEntry *pack; // whose levels or ending are shown, or NULL
    bool confirms_removal, confirms_giving_up;
    HeistFlow heists;
    SeedForm seed_form;
    Rebinding rebinding;
    bool plays_only_one;
    bool is_leaving;

    double now, last_drawn;
    bool must_draw;
    double screen_seconds, poster_seconds; // for which they have been showing
    Notice notice;
    int troubles_told;
};

void app_go(App *app, Screen screen);

// The same, with the focus on the item whose id is 0.
void app_go_afresh(App *app, Screen screen);

void app_brief(App *app, LevelEntry *entry);

// Copies a level to the player's own, and says where. Returns false if it could not.
bool app_keep(App *app, LevelEntry *entry);

// Shows two sentences over whatever is on the screen. Either may be empty.
void app_notify(App *app, const char *words, const char *more);

// Saves and ends any level that is being played, to go on to the menus.
void app_leave_play(App *app);

void drop_take(App *app, const char *path);

void ending_open(App *app, PackEntry *pack);

// Starts the chosen level, or with a path opens that saved run in the viewer. Returns false if it
// has failed already; the screen then says why.
bool app_open_when_ready(App *app, const char *run_path);

// Opens the list of a level's runs. There must be a data folder.
void runs_open(App *app, LevelEntry *entry);
void runs_read_more(App *app);

// Call it after changing any. They are saved on leaving the screen.
void app_apply_settings(App *app);

// These open the level select: on a level; where the player has got to in a pack; or on the
// player's own levels, at one which may be NULL.
void levels_open(App *app, const LevelEntry *entry);
void levels_open_pack(App *app, PackEntry *pack);
void levels_open_own(App *app, const LevelEntry *entry);

// A pack's stars need all its levels, which are read a few in each frame.
bool levels_is_reading(const App *app);
void levels_read_more(App *app);

// Asks for the pictures that the level select would open with.
void levels_prefetch(App *app, const Overlay *overlay, const Image *canvas);

// Takes the input, and says so, if a binding is waiting for it.
bool rebind_capture(App *app, Input input);

// Opens the screen for a seed, on this one or with NULL on whatever it last had.
void seed_open(App *app, const HeistSeed *seed);

// Takes the input, and says so, if it types on that screen.
bool seed_capture(App *app, Input input);

// The rest is layout.c, which gives the screens one look. Sizes are in units.

// The window, less its margins.
Pane layout_page(const Overlay *overlay);

// Down the left of the page, and in the middle of its height.
Pane layout_column(const Overlay *overlay, double width, double height);

// Buttons side by side across a pane, in a row below all that the menu has so far.
void layout_buttons(Menu *menu, Pane pane, const Item *items, int count);

// A level's diorama, on the right of the canvas. With no entry it is the title's.
void layout_paint_poster(App *app, const LevelEntry *entry, const Image *canvas);

// Asks for one that is likely to be wanted next.
void layout_prefetch_poster(App *app, const LevelEntry *entry, const Image *canvas);

// A column with a heading, a list of rows that scrolls, a line of help, and buttons.
typedef struct Form {
    Pane heading, help, buttons;
    List list;
} Form;

Form layout_form(const Overlay *overlay, int row_count);
void layout_draw_form(const Overlay *overlay, const char *heading, const char *help, int row_count);

// Draws as many lines as there is room for, and takes them off the top of the pane.
void layout_words(const Overlay *overlay, Pane *pane, TextStyle style, Text words);
