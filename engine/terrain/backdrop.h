// The ground beyond and beneath the map: a square rim, and an apex far below its centre.
#pragma once

#include "engine/raster/model.h"
#include "engine/terrain/fog.h"

enum { BACKDROP_VERTICES = 5, BACKDROP_TRIANGLES = 4 };

// In hexes.
#define BACKDROP_RIM 64.0
#define BACKDROP_DEPTH 1024.0

// The middle of the rim is at the origin.
void backdrop_add(Model *model, const Image *texture, Fog fog);

// Fills a picture with it, looking down its axis. Under a tilted map it tilts with the eye, since
// its steep sides would smear any texture into streaks.
void backdrop_paint(const Image *picture, const Texture *texture, Fog fog, Workers *workers);
