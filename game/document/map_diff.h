// Where a cell has gone when an edit has added or removed rows, or else columns, of a map.
#pragma once

#include "engine/world/map.h"

// Of one axis: how many lines are unchanged at its start and at its end.
typedef struct Splice {
    int head, tail;
    int old_count, new_count;
} Splice;

typedef struct MapDiff {
    Splice cols, rows;
} MapDiff;

MapDiff map_diff(const Map *old, const Map *new);

// Returns false, and leaves it, if the cell is among the lines that changed.
bool map_diff_follow_cell(const MapDiff *diff, Cell *cell);
