// The hex grid: pointy-topped cells one unit apart, with odd rows half a cell to the east.
//
// Centres and corners lie on one fixed-point lattice, so neighbours share corners bit for bit.
#pragma once

#include "engine/base/fixed.h"

enum {
    HEX_HALF_SIDE = 18919, // 1 / (2 sqrt 3)
    HEX_ROW_PITCH = 3 * HEX_HALF_SIDE,
};

// From a cell's centre to its corners, rounded up.
#define HEX_RADIUS FIXED_MILLI(580)

typedef struct Cell {
    int col, row;
} Cell;

// Side i runs clockwise from corner i to the next corner.
typedef enum HexSide { SIDE_NE, SIDE_E, SIDE_SE, SIDE_SW, SIDE_W, SIDE_NW, SIDE_COUNT } HexSide;

typedef enum HexCorner {
    CORNER_N,
    CORNER_NE,
    CORNER_SE,
    CORNER_S,
    CORNER_SW,
    CORNER_NW,
    CORNER_COUNT,
} HexCorner;

static inline bool cell_equal(Cell a, Cell b) {
    return a.col == b.col && a.row == b.row;
}

static inline HexSide hex_opposite(HexSide side) {
    return (HexSide)((side + SIDE_COUNT / 2) % SIDE_COUNT);
}

// In half cells, to the east.
static inline int hex_row_shift(int row) {
    return row % 2 != 0;
}

static inline Point hex_centre(Cell cell) {
    return (Point){cell.col * FIXED_ONE + hex_row_shift(cell.row) * FIXED_HALF,
                   cell.row * HEX_ROW_PITCH};
}

static inline Cell hex_neighbour(Cell cell, HexSide side) {
    static const Cell FROM_EVEN_ROW[SIDE_COUNT] = {{0, -1}, {1, 0},  {0, 1},
                                                   {-1, 1}, {-1, 0}, {-1, -1}};
    const Cell step = FROM_EVEN_ROW[side];
    return (Cell){cell.col + step.col + (step.row != 0 ? hex_row_shift(cell.row) : 0),
                  cell.row + step.row};
}

Point hex_corner(Cell cell, HexCorner corner);

// The cell that holds a point. A point on an edge belongs to exactly one of its cells.
Cell hex_at(Point point);

// The fewest steps between two cells.
int hex_distance(Cell a, Cell b);
