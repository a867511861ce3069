#include "engine/world/hex.h"

#include <stdlib.h>

static int row_shift(int row) {
    return row % 2 != 0;
}

Point hex_centre(Cell cell) {
    return (Point){cell.col * FIXED_ONE + row_shift(cell.row) * FIXED_HALF,
                   cell.row * HEX_ROW_PITCH};
}

Point hex_corner(Cell cell, HexCorner corner) {
    static const Point OFFSETS[CORNER_COUNT] = {
        {0, -2 * HEX_HALF_SIDE}, {FIXED_HALF, -HEX_HALF_SIDE}, {FIXED_HALF, HEX_HALF_SIDE},
        {0, 2 * HEX_HALF_SIDE},  {-FIXED_HALF, HEX_HALF_SIDE}, {-FIXED_HALF, -HEX_HALF_SIDE},
    };
    return point_add(hex_centre(cell), OFFSETS[corner]);
}

Cell hex_neighbour(Cell cell, HexSide side) {
    static const Cell FROM_EVEN_ROW[SIDE_COUNT] = {{0, -1}, {1, 0},  {0, 1},
                                                   {-1, 1}, {-1, 0}, {-1, -1}};
    const Cell step = FROM_EVEN_ROW[side];
    return (Cell){cell.col + step.col + (step.row != 0 ? row_shift(cell.row) : 0),
                  cell.row + step.row};
}

Cell hex_at(Point point) {
    // Each row owns a band from its cells' north corners down to their lower shoulders. The two
    // triangles beside each north corner belong to the row above.
    const int row = int_floor_div(point.y + 2 * HEX_HALF_SIDE, HEX_ROW_PITCH);
    const int col = int_floor_div(point.x + (1 - row_shift(row)) * FIXED_HALF, FIXED_ONE);
    const Cell cell = {col, row};
    const Point from_tip = point_sub(point, hex_corner(cell, CORNER_N));
    if ((int64_t)from_tip.y * FIXED_HALF < (int64_t)abs(from_tip.x) * HEX_HALF_SIDE) {
        return hex_neighbour(cell, from_tip.x < 0 ? SIDE_NW : SIDE_NE);
    }
    return cell;
}

int hex_distance(Cell a, Cell b) {
    const int rows = abs(a.row - b.row);
    const int half_cols = abs(2 * (a.col - b.col) + row_shift(a.row) - row_shift(b.row));
    return rows + int_max(half_cols - rows, 0) / 2;
}
