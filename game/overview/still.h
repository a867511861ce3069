// Draws one picture into a window, with the game's own drawing code. Each is the same every time.
#pragma once

#include "game/replay/playback.h"
#include "game/view/view_buffers.h"

typedef enum StillKind { STILL_TOP_DOWN, STILL_EXPOSURE, STILL_DIORAMA } StillKind;

// The whole level, as the simulation stands. `tilt` is in degrees, and for a diorama.
void still_draw_level(Window *window, ViewResources resources, const Sim *sim, StillKind kind,
                      double tilt);

// What the player saw at a tick of a replay. The playback must not have begun, and must get there.
void still_draw_replay(Window *window, ViewResources resources, Playback *playback, Ticks tick);
