// Where a cell has gone when an edit has added or removed rows, or else columns, of a map.
#pragma once

#include "engine/world/map.h"

// Of one axis: how many lines are unchanged at its start and at its end.
typedef struct Splice {
    int head, tail;
    int old_count, new_count;
} Splice;

typedef struct MapRealignment {
    Splice cols, rows;
} MapRealignment;

MapRealignment map_realign(const Map *old, const Map *new);

// Returns false, and leaves it, if the cell is among the lines that changed.
bool map_realign_cell(const MapRealignment *diff, Cell *cell);
