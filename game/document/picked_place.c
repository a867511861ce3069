#include "game/document/picked_place.h"

#include "game/level_text/place.h"

#include <stdio.h>

#define CORNER_REACH FIXED_MILLI(220)

PickedPlace picked_place_at(const Map *map, Point point, bool is_free) {
    const Cell cell = hex_at(point);
    if (is_free || !map_contains(map, cell)) {
        return (PickedPlace){cell, point, format_point(point)};
    }
    PickedPlace picked = {cell, hex_centre(cell), format_cell(point)};
    for (int i = 0; i < CORNER_COUNT; i++) {
        const Point corner = hex_corner(cell, (HexCorner)i);
        if (point_within(point, corner, CORNER_REACH)) {
            picked.position = corner;
            snprintf(picked.written.chars, sizeof picked.written.chars, "%.12s:%s",
                     format_cell(point).chars, CORNER_NAMES[i]);
        }
    }
    return picked;
}
