// The screen that shows a replay.
#pragma once

#include "game/profile/settings.h"
#include "game/runs/playhead.h"
#include "game/view/scene.h"

typedef struct Watch Watch;

// The screen lives in `arena` and drives `playhead`. Close it before freeing the arena.
Watch *watch_open(Arena *arena, Window *window, ViewResources resources, Playhead *playhead);
void watch_close(Watch *watch);

// Makes it a screen of the game: it follows the player's settings, and has a button to go back.
void watch_embed(Watch *watch, const Settings *settings);

// The first frame bakes the ground, unless this has been called until it returned false.
bool watch_bake_ahead(Watch *watch);

// One whole frame, which never sleeps. Returns false when the viewer has asked to leave.
bool watch_frame(Watch *watch, double now_seconds);

// The two halves of a frame, for a caller that makes up the input.
bool watch_handle(Watch *watch, Input input);
void watch_show(Watch *watch, double now_seconds);

void watch_seek(Watch *watch, Ticks tick);

const Scene *watch_scene(const Watch *watch);

// Whether nothing will change until the viewer does something.
bool watch_is_idle(const Watch *watch);
