// What the terrain is drawn from, and the shape of its ground.
#pragma once

#include "engine/terrain/sprites.h"
#include "engine/world/map.h"

typedef struct Land {
    const Map *map;
    uint32_t seed;
    const Sprites *sprites;
} Land;

enum { PATCH_CELLS = SIDE_COUNT + 1 };

// A cell and its six neighbours: all that can shape a point inside it. The cell comes first.
typedef struct Patch {
    Cell cell;
    bool loaded;
    bool level; // all seven have the same height
    Tile tiles[PATCH_CELLS];
    Vec centres[PATCH_CELLS];
} Patch;

// Makes the patch the one round `point`, which is free if it already is. Start it zeroed.
void patch_move_to(Patch *patch, const Map *map, Vec point);

typedef struct Relief {
    float height;   // in the map's steps
    float riser;    // from 0 to 1, how much this is the face of a terrace
    float cliff;    // and of a cliff
    float exposure; // above 0 on the brow of a rise, and below 0 in the shelter of its foot
} Relief;

// Flat cells, joined by two terraces where they differ by one and by a cliff where more.
Relief land_relief(const Land *land, Patch *patch, Vec point);

// A block of cells that includes every cell whose centre is in the box, on the map or not.
typedef struct CellRange {
    Cell first, last;
} CellRange;

CellRange land_cells_in(Vec min, Vec max);
