// The ground beyond and beneath the map: a square rim, and an apex far below its centre.
#pragma once

#include "engine/paint/model.h"

enum { BACKDROP_VERTICES = 5, BACKDROP_TRIANGLES = 4 };

// In hexes.
#define BACKDROP_RIM 64.0
#define BACKDROP_DEPTH 1024.0

// What a mid-grey texture looks like, and what shows past the rim.
#define COLOUR_FOG ((Colour){24, 32, 52})

// `centre` is the middle of the rim.
void backdrop_add(Model *model, const Image *texture, Vec3 centre);

// Fills a picture with it, as seen from straight above.
void backdrop_paint(const Image *picture, const Texture *texture, Workers *workers);

// The same, as a lens that looks at the map sees it.
void backdrop_paint_below(const Image *picture, const Texture *texture, const Lens *lens,
                          Workers *workers);
