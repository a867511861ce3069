// The colour of the ground at a point.
#pragma once

#include "engine/terrain/land.h"

// `light` scales it, except where it fades into the fog beyond the map.
Colour surface_colour(const Land *land, Patch *patch, Vec point, Relief relief, double light);
