// The land and the buildings on the pause map, in flat colours with a pattern for each sort of
// ground. It shows nothing that play can change, and nothing under a roof that the thief has not
// been under.
#pragma once

#include "game/hud/observations.h"

// A picture of a level from above.
typedef struct MapSheet {
    Brush brush;
    Vec origin;   // the pixel at the centre of cell 0,0
    double scale; // pixels to a hex
} MapSheet;

#define COLOUR_MAP_DOOR ((Colour){214, 146, 84})

static inline Vec map_sheet_pixel(const MapSheet *sheet, Vec point) {
    return vec_along(sheet->origin, point, sheet->scale);
}

// Lengths are in hexes, but nothing is thinner than a pixel.
void map_sheet_line(const MapSheet *sheet, Vec from, Vec to, double width, Colour colour);

// Paints the whole sheet. `beyond` is the colour of what lies off the map.
void map_land_paint(const MapSheet *sheet, const Level *level, const Observations *observations,
                    Colour beyond);

// Whether a point is under a roof that the thief has not been under.
bool map_land_hides(const Level *level, const Observations *observations, Point point);

// Whether that holds on both sides of a point on a wall, which goes along `run`.
bool map_land_hides_wall(const Level *level, const Observations *observations, Vec point, Vec run);
