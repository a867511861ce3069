// A whole level in one picture, from straight above and fully lit.
#pragma once

#include "game/analysis/exposure.h"
#include "game/overview/pen.h"
#include "game/view/scene.h"

// How many pixels to a hex the level has in this picture.
double top_down_scale(const Map *map, const Image *picture);

// With an exposure, which may be NULL, that takes the place of the guards' cones. Returns the
// picture as a sheet to draw more on, whose unit is a pixel.
MapPicture top_down_paint(Scene *scene, const State *state, const Image *picture,
                          const Exposure *exposure);
