// The whole game: the title, the levels, the settings, and play itself.
#pragma once

#include "engine/base/date.h"
#include "game/level/level.h"
#include "game/pack/pack.h"
#include "game/view/view_buffers.h"
#include "game/widgets/menu.h"

typedef struct App App;

typedef enum Screen {
    SCREEN_TITLE,
    SCREEN_LEVELS,
    SCREEN_BRIEFING,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_ENDING,
    SCREEN_RUNS,
    SCREEN_SEED,
    SCREEN_PLAY,
    SCREEN_WATCH,
    SCREEN_TONIGHT,
    SCREEN_ENDLESS,
    SCREEN_MAKING,
    SCREEN_COUNT,
} Screen;

// Any path but the first may be NULL. The user's two folders end in a separator.
typedef struct Paths {
    const char *campaign_folder;
    const char *settings_folder, *data_folder;
    const char *recording; // which gets each level that is played
    bool force;            // lets that replace any file
} Paths;

// It starts at the title. It lives in `arena`, and must be closed before that is freed. The
// resources need no ground, and their report is warned of whatever cannot be read or saved.
App *app_open(Arena *arena, Window *window, ViewResources resources, Paths paths);
void app_close(App *app);

// Goes straight to a level, and leaving that leaves the game.
void app_play_only(App *app, const Level *level);

// Goes straight to a pack's levels, without installing it. It must last as long as the app.
void app_play_pack(App *app, const Pack *pack);

// Call it before each frame. Until it has been told a date, it does not offer tonight's heist.
void app_set_date(App *app, Date today);

// One whole frame: input, any ticks that are due, and the picture. It never sleeps, so a browser
// can call it too. Returns false when the player has asked to leave.
bool app_frame(App *app, double now_seconds);

// The two halves of a frame, for a caller that makes up the input.
bool app_handle(App *app, Input input);
void app_show(App *app, double now_seconds);

// Whether nothing will change until the player does something.
bool app_is_idle(const App *app);

// Saves all that is not yet saved. Returns why the recording could not be written, or NULL.
const char *app_save(App *app);

Screen app_screen(const App *app);
const Menu *app_menu(const App *app);
