// A site's map, cell by cell.
#pragma once

#include "game/site/site.h"

enum { SITE_CELLS = SITE_COLS * SITE_ROWS, NO_CELL = -1 };

static inline Cell cell_of_index(int index) {
    return (Cell){index % SITE_COLS, index / SITE_COLS};
}

// Or NO_CELL, if it is off the map.
static inline int cell_index(Cell cell) {
    return cell.col >= 0 && cell.col < SITE_COLS && cell.row >= 0 && cell.row < SITE_ROWS
               ? cell.row * SITE_COLS + cell.col
               : NO_CELL;
}

static inline int cell_beside(int index, HexSide side) {
    return cell_index(hex_neighbour(cell_of_index(index), side));
}

static inline Point cell_centre(int index) {
    return hex_centre(cell_of_index(index));
}

static inline const SiteArea *cell_area(const Site *site, int index) {
    return site_area(site, site->cell_areas[index]);
}

// How many steps each cell is from the nearest that is marked, in the site's arena.
int *cells_steps_from(const Site *site, const bool *marked);

// Goes through the cells whose centres are within `gap` of a capsule:
//   for (CellWalk walk = cells_near(capsule, gap); cells_next(&walk);)
typedef struct CellWalk {
    FixedCapsule capsule;
    Cell first, last, cell;
    int index;
} CellWalk;

CellWalk cells_near(FixedCapsule capsule, Fixed gap);
bool cells_next(CellWalk *walk);

// Smooth noise from 0 to 100, whose features are about `size` hexes across.
int cell_noise(uint32_t seed, int index, int size);
