// The screen that plays one level.
#pragma once

#include "game/app/run.h"
#include "game/view/scene.h"

typedef struct Play Play;

// The screen lives in `arena` and drives `run`. Close it before freeing the arena.
Play *play_open(Arena *arena, Window *window, Studio studio, Run *run);
void play_close(Play *play);

// One whole frame: input, any ticks that are due, and the picture. It never sleeps, so a browser
// can call it too. Returns false when the player has asked to leave.
bool play_frame(Play *play, double now_seconds);

// The two halves of a frame, for a caller that makes up the input.
bool play_handle(Play *play, Input input);
void play_show(Play *play, double now_seconds);

void play_notify(Play *play, const char *words);

const Scene *play_scene(const Play *play);

// Whether nothing will change until the player does something.
bool play_is_idle(const Play *play);
