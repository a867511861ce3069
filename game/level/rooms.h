// A level's rooms: where each lies, and what it is made of. Their walls are among the level's.
#pragma once

#include "engine/text/text.h"
#include "engine/world/box_grid.h"
#include "engine/world/polygon.h"
#include "game/level/building_materials.h"

typedef struct Room {
    Text name;
    Polygon outline; // the middle line of its walls
    Box box;
    int64_t area; // as polygon_area gives it
    Point middle;
    Fixed radius; // or 0 if it is not round
    WallMaterial walls;
    FloorMaterial floor;
    RoofMaterial roof;
    Text written; // its statement
} Room;

typedef struct Rooms {
    ARRAY(Room) list; // from the largest to the smallest, so that one inside another comes later
    BoxGrid grid;
} Rooms;

// Sorts the list, once it is whole, and makes the grid in `arena`.
void rooms_index(Arena *arena, Rooms *rooms, const Map *map);

// The smallest room that holds a point, or NULL.
const Room *rooms_at(const Rooms *rooms, Point point);

// Of that room, or FLOOR_NONE. It lies over any terrain that is not solid.
FloorMaterial rooms_floor_at(const Rooms *rooms, Point point);
