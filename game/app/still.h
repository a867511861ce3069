// Draws one picture into a window, with the game's own drawing code. Each is the same every time.
#pragma once

#include "game/replay/playback.h"
#include "game/view/canvas.h"

typedef enum StillKind { STILL_SURVEY, STILL_EXPOSURE, STILL_DIORAMA } StillKind;

// The whole level, as the simulation stands. `tilt` is in degrees, and for a diorama.
void still_draw_level(Window *window, Studio studio, const Sim *sim, StillKind kind, double tilt);

// What the player saw at a tick of a replay. The playback must not have begun, and must get there.
void still_draw_replay(Window *window, Studio studio, Playback *playback, Ticks tick);
