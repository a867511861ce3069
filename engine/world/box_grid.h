// Finds which of many boxes may hold a point, by listing those that touch each square of a map.
#pragma once

#include "engine/world/map.h"
#include "engine/world/occupancy.h"

// A zeroed grid has no boxes.
typedef struct BoxGrid {
    int cols, rows;
    const int *starts; // of each square's part of `indexes`, and then its end
    const int *indexes;
} BoxGrid;

// It lives in `arena`.
BoxGrid box_grid_new(Arena *arena, const Map *map, const Box *boxes, int count);

typedef struct BoxIndexes {
    const int *items; // in rising order
    int count;
} BoxIndexes;

BoxIndexes box_grid_at(const BoxGrid *grid, Point point);

// The boxes of the square that has the most.
BoxIndexes box_grid_fullest(const BoxGrid *grid);
