// What a level lays on its map and stands on it, as the baker wants to be told.
#pragma once

#include "engine/terrain/terrain_source.h"
#include "game/level/level.h"

// Its lists live in `arena`. It refers to the level, and to the walls from wall_blocks_index.
TerrainSource ground_plan_of(Arena *arena, const Level *level, const Walls *built);

Plot ground_plan_plot(const Prop *prop);

// The room whose roof is over a point, or NULL. That is the largest with a roof, unless a smaller
// room with none lies between them.
const Room *ground_plan_shelter(const Rooms *rooms, Vec point);
