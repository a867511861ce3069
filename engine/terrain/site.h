// A copy of all that one square of ground depends on, so that a worker can bake it while the
// camera moves on and the level is edited.
#pragma once

#include "engine/terrain/mesh.h"

// In hexes from the centre of cell 0,0. A point on its right or bottom edge is outside it.
typedef struct Square {
    int left, top, side;
} Square;

typedef struct PlacedFacet {
    Facet facet;
    Cell cell;
} PlacedFacet;

typedef struct Site {
    Square square;
    uint32_t seed;
    CellRange cells; // the square's, and enough round them
    ARRAY(Tile) tiles;
    // The mesh is level ground at the height of the square's middle, with these laid over it.
    MeshPoint plain;
    ARRAY(PlacedFacet) facets;
    ARRAY(Wall) walls;      // where they lie dozens deep, only some
    Vec land_min, land_max; // round the centres of the land near the square; crossed if it has none
} Site;

// The cells that the site of this square reads.
CellRange site_cells(Square square);

// Fills a site, which starts zeroed and may be used again. The mesh must hold its cells.
void site_survey(Arena *arena, Site *site, Square square, const Land *land, const Mesh *mesh);

// It changes whenever a bake of the square would.
uint32_t site_hash(Square square, const Land *land);

// It changes when something in the square or just beside it does, which is what shows most.
uint32_t site_core_hash(Square square, const Land *land);

// Beyond the site lies nothing.
static inline Tile site_tile(const Site *site, Cell cell) {
    const Map part = {cells_wide(site->cells), site->cells.last.row - site->cells.first.row + 1,
                      site->tiles.items};
    return map_tile(&part,
                    (Cell){cell.col - site->cells.first.col, cell.row - site->cells.first.row});
}
