// What a level lays on its map and stands on it, as the baker wants to be told.
#pragma once

#include "engine/terrain/terrain_source.h"
#include "game/level/level.h"

// Its lists live in `arena`. It refers to the level, and to the walls from wall_blocks_index.
TerrainSource ground_plan_of(Arena *arena, const Level *level, const Walls *built);

Plot ground_plan_plot(const Prop *prop);

// The largest room with a roof that holds a point, or NULL.
const Room *ground_plan_shelter(const Rooms *rooms, Vec point);
