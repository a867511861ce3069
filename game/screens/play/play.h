// The screen that plays one level.
#pragma once

#include "game/screens/play/cards.h"
#include "game/sound/sound.h"
#include "game/view/scene.h"
#include "game/widgets/widgets.h"

typedef struct Play Play;

// What play takes from the game round it.
typedef struct PlayOptions {
    const Settings *settings; // which may change between frames
    CardExits exits;
    Sound *sound;         // may be NULL
    const Notice *notice; // and so may this
    const Record *best;   // and this: the level's best times and challenges, as the menus show them
} PlayOptions;

// The screen lives in `arena` and drives `run`. Close it before freeing the arena.
Play *play_open(Arena *arena, Window *window, ViewResources resources, Run *run,
                PlayOptions options);
void play_close(Play *play);

// The first frame bakes the ground, unless this has been called until it returned false.
bool play_bake_ahead(Play *play);

// Returns the exit that the player chose, or CHOICE_NONE.
Choice play_handle(Play *play, Input input);

// Runs any ticks that are due, and presents the picture. It never sleeps.
void play_show(Play *play, double now_seconds);

// Their words must last until the next call.
void play_set_exits(Play *play, CardExits exits);

void play_notify(Play *play, const char *words);

const Scene *play_scene(const Play *play);

// The choices on the card that is showing, if one is.
const Menu *play_menu(const Play *play);

// Whether nothing will change until the player does something.
bool play_is_idle(const Play *play);
