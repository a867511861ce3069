// A flame and its halo. Positions and lengths are in pixels.
#pragma once

#include "engine/painter/draw_list.h"

// The radius of its halo, in hexes.
#define FLAME_HALO 0.6

// One behind glass.
void flame_list(DrawBatch *batch, Vec at, double scale, double strength);

// An open one, which stands on `base` and dances as `seconds` pass.
typedef struct Fire {
    Vec base;
    double height, halo;
    double seconds;
} Fire;

void flame_list_fire(DrawBatch *batch, Fire fire, double strength);
