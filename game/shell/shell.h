// The whole game: the title, the levels, the settings, and play itself.
#pragma once

#include "game/app/menu.h"
#include "game/level/level.h"
#include "game/view/canvas.h"

typedef struct Shell Shell;

typedef enum Screen {
    SCREEN_TITLE,
    SCREEN_LEVELS,
    SCREEN_BRIEFING,
    SCREEN_SETTINGS,
    SCREEN_CONTROLS,
    SCREEN_ENDING,
    SCREEN_RUNS,
    SCREEN_PLAY,
    SCREEN_WATCH,
    SCREEN_COUNT,
} Screen;

// Any path but the first may be NULL. The user's two folders end in a separator.
typedef struct Paths {
    const char *campaign_folder;
    const char *settings_folder, *data_folder;
    const char *recording; // which gets each level that is played
    bool force;            // lets that replace any file
} Paths;

// It starts at the title. It lives in `arena`, and must be closed before that is freed. The studio
// needs no ground, and its report is warned of whatever cannot be read or saved.
Shell *shell_open(Arena *arena, Window *window, Studio studio, Paths paths);
void shell_close(Shell *shell);

// Goes straight to a level, and leaving that leaves the game.
void shell_play_only(Shell *shell, const Level *level);

// One whole frame: input, any ticks that are due, and the picture. It never sleeps, so a browser
// can call it too. Returns false when the player has asked to leave.
bool shell_frame(Shell *shell, double now_seconds);

// The two halves of a frame, for a caller that makes up the input.
bool shell_handle(Shell *shell, Input input);
void shell_show(Shell *shell, double now_seconds);

// Whether nothing will change until the player does something.
bool shell_is_idle(const Shell *shell);

// Saves all that is not yet saved. Returns why the recording could not be written, or NULL.
const char *shell_save(Shell *shell);

Screen shell_screen(const Shell *shell);
const Menu *shell_menu(const Shell *shell);
