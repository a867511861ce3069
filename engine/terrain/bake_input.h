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

typedef struct BakeInput {
    Square square;
    uint32_t seed;
    CellRange cells; // the square's, and enough round them
    ARRAY(Tile) tiles;
    // The mesh is level ground at the height of the square's middle, with these laid over it.
    MeshPoint plain;
    ARRAY(PlacedFacet) facets;
    ARRAY(Wall) walls;    // where they lie dozens deep, only some
    FloorList floors;     // the same, from the top one down
    ARRAY(Point) corners; // of those
    PlotList plots;
    Vec land_min, land_max; // round the centres of the land near the square; crossed if it has none
} BakeInput;

// The cells that the input of this square reads.
CellRange bake_input_cells(Square square);

// Fills an input, which starts zeroed and may be used again. The mesh must hold its cells.
void bake_input_fill(Arena *arena, BakeInput *input, Square square, const TerrainSource *land,
                     const Mesh *mesh);

// It changes whenever a bake of the square would.
uint32_t bake_input_hash(Square square, const TerrainSource *land);

// It changes when something in the square or just beside it does, which is what shows most.
uint32_t bake_input_core_hash(Square square, const TerrainSource *land);

// Beyond the input lies nothing.
static inline Tile bake_input_tile(const BakeInput *input, Cell cell) {
    const Map part = {cells_wide(input->cells), input->cells.last.row - input->cells.first.row + 1,
                      input->tiles.items};
    return map_tile(&part,
                    (Cell){cell.col - input->cells.first.col, cell.row - input->cells.first.row});
}
