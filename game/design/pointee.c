#include "game/design/pointee.h"

#include "game/level/place.h"

#include <stdio.h>

#define CORNER_REACH FIXED_MILLI(220)

Pointee pointee_at(const Map *map, Point point, bool is_free) {
    const Cell cell = hex_at(point);
    if (is_free || !map_contains(map, cell)) {
        return (Pointee){cell, point, format_point(point)};
    }
    Pointee pointee = {cell, hex_centre(cell), format_cell(point)};
    for (int i = 0; i < CORNER_COUNT; i++) {
        const Point corner = hex_corner(cell, (HexCorner)i);
        if (point_within(point, corner, CORNER_REACH)) {
            pointee.position = corner;
            snprintf(pointee.written.chars, sizeof pointee.written.chars, "%.12s:%s",
                     format_cell(point).chars, CORNER_NAMES[i]);
        }
    }
    return pointee;
}
