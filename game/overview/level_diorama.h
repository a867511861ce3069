// A level as a diorama, with its walls, things and figures standing on the terrain.
#pragma once

#include "game/view/scene.h"

// Of a map larger than this many cells each way, it shows that much round the player.
enum { MOST_DIORAMA_CELLS = 128 };

typedef struct Framing {
    double tilt;   // in degrees from straight above
    double zoom;   // 1 just fits the level in the picture
    double shift;  // how far down the picture the level is moved, as a share of its height
    bool is_quick; // the ground is baked no finer than the picture, which is a quarter of the work
} Framing;

void level_diorama_paint(Scene *scene, const State *state, const Image *picture, Framing framing);
