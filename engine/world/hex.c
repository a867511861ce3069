#include "engine/world/hex.h"

#include <stdlib.h>

Point hex_corner(Cell cell, HexCorner corner) {
    static const Point OFFSETS[CORNER_COUNT] = {
        {0, -2 * HEX_HALF_SIDE}, {FIXED_HALF, -HEX_HALF_SIDE}, {FIXED_HALF, HEX_HALF_SIDE},
        {0, 2 * HEX_HALF_SIDE},  {-FIXED_HALF, HEX_HALF_SIDE}, {-FIXED_HALF, -HEX_HALF_SIDE},
    };
    return point_add(hex_centre(cell), OFFSETS[corner]);
}

Cell hex_at(Point point) {
    // Each row owns a band from its cells' north corners down to their lower shoulders. The two
    // triangles beside each north corner belong to the row above.
    const int row = int_floor_div(point.y + 2 * HEX_HALF_SIDE, HEX_ROW_PITCH);
    const int col = int_floor_div(point.x + (1 - hex_row_shift(row)) * FIXED_HALF, FIXED_ONE);
    const Cell cell = {col, row};
    const Point from_tip = point_sub(point, hex_corner(cell, CORNER_N));
    if ((int64_t)from_tip.y * FIXED_HALF < (int64_t)abs(from_tip.x) * HEX_HALF_SIDE) {
        return hex_neighbour(cell, from_tip.x < 0 ? SIDE_NW : SIDE_NE);
    }
    return cell;
}

int hex_distance(Cell a, Cell b) {
    const int rows = abs(a.row - b.row);
    const int half_cols = abs(2 * (a.col - b.col) + hex_row_shift(a.row) - hex_row_shift(b.row));
    return rows + int_max(half_cols - rows, 0) / 2;
}
