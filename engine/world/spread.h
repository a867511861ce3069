// How far it is from one point to those round it, going round walls and never through them.
//
// It is exact along a clear line, and within a few tenths of a hex round corners.
#pragma once

#include "engine/world/lattice.h"

enum { SPREAD_LIMIT = 32, SPREAD_BEYOND = INT32_MAX };

// Working memory for one thread. It caches what it learns of the walls, but no distance depends on
// what was asked before.
typedef struct Spread Spread;

// It lives in `arena`, and refers to the walls.
Spread *spread_new(Arena *arena, const Map *map, const Walls *walls);

// The filter's layers must be among LAYERS_MOVEMENT, and its doors stay as they are while distances
// are asked. `reach` is at most SPREAD_LIMIT hexes.
void spread_from(Spread *spread, WallFilter filter, Point source, Fixed reach);

// SPREAD_BEYOND if it is out of reach. It allocates nothing.
Fixed spread_distance(Spread *spread, Point point);
