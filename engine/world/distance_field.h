// How far it is from one point to those round it, going round walls and never through them.
//
// It is exact along a clear line, and within a few tenths of a hex round corners.
#pragma once

#include "engine/world/lattice.h"

enum { DISTANCE_FIELD_LIMIT = 32, OUT_OF_REACH = INT32_MAX };

// Working memory for one thread. It caches what it learns of the walls, but no distance depends on
// what was asked before.
typedef struct DistanceField DistanceField;

// It lives in `arena`, and refers to the walls.
DistanceField *distance_field_new(Arena *arena, const Map *map, const Walls *walls);

// The filter's layers must be among LAYERS_MOVEMENT, and its doors stay as they are while distances
// are asked. `reach` is at most DISTANCE_FIELD_LIMIT hexes.
void distance_field_from(DistanceField *field, WallFilter filter, Point source, Fixed reach);

// OUT_OF_REACH if it is out of reach. It allocates nothing.
Fixed distance_field_at(DistanceField *field, Point point);
