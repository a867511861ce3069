// Turns the lie of the land into walls: solid cells, trunks, terraces, cliffs and the map's edge.
#pragma once

#include "engine/world/map.h"
#include "engine/world/walls.h"

void outline_map(Arena *arena, WallList *walls, const Map *map);

// Adds low cover, whose top is one above its ground, in one piece for each height it stands on.
void outline_low_wall(Arena *arena, WallList *walls, const Map *map, Point a, Point b);
