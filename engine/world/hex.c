#include "engine/world/hex.h"

#include <stdlib.h>

Point hex_corner(Cell cell, HexCorner corner) {
    static const Point OFFSETS[CORNER_COUNT] = {
        {0, -2 * HEX_HALF_SIDE}, {FIXED_HALF, -HEX_HALF_SIDE}, {FIXED_HALF, HEX_HALF_SIDE},
        {0, 2 * HEX_HALF_SIDE},  {-FIXED_HALF, HEX_HALF_SIDE}, {-FIXED_HALF, -HEX_HALF_SIDE},
    };
    return point_add(hex_centre(cell), OFFSETS[corner]);
}

// Adding this many rows or columns makes any coordinate positive, so that dividing rounds down.
enum { BIAS = 1 << 16 };

Cell hex_at(Point point) {
    // Each row owns a band from its cells' north corners down to their lower shoulders. The two
    // triangles beside each north corner belong to the row above.
    const uint64_t south =
        (uint64_t)(point.y + (int64_t)BIAS * HEX_ROW_PITCH + 2 * (int64_t)HEX_HALF_SIDE);
    const int row = (int)(south / HEX_ROW_PITCH) - BIAS;
    const int shift = (int)(south / HEX_ROW_PITCH % 2);
    const uint64_t east = (uint64_t)(point.x + (int64_t)(2 * BIAS + 1 - shift) * FIXED_HALF);
    const int col = (int)(east / FIXED_ONE) - BIAS;
    const Point from_tip = {(Fixed)(east % FIXED_ONE) - FIXED_HALF, (Fixed)(south % HEX_ROW_PITCH)};
    const int is_above = from_tip.y * FIXED_HALF < abs(from_tip.x) * HEX_HALF_SIDE;
    return (Cell){col + is_above * (shift - (from_tip.x < 0)), row - is_above};
}

int hex_distance(Cell a, Cell b) {
    const int rows = abs(a.row - b.row);
    const int half_cols = abs(2 * (a.col - b.col) + hex_row_shift(a.row) - hex_row_shift(b.row));
    return rows + int_max(half_cols - rows, 0) / 2;
}
