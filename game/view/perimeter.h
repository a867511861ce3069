// A room's outline, turned to run clockwise, and the places just outside it. Lengths are in hexes.
#pragma once

#include "engine/base/vec.h"
#include "engine/world/polygon.h"

// What lies this far past a wall is its neighbour.
#define BEYOND_WALL 0.25

typedef struct Perimeter {
    Vec corners[POLYGON_CORNER_LIMIT];
    int count;
    double length;
} Perimeter;

void perimeter_trace(Perimeter *walls, Polygon polygon);

// Side i runs from corner i to the next. Any index wraps round.
Vec perimeter_corner(const Perimeter *walls, int index);
Vec perimeter_direction(const Perimeter *walls, int side);
double perimeter_side_length(const Perimeter *walls, int side);

// Where the sides before and after a corner meet, once each has been moved out by so much.
Vec perimeter_moved_corner(const Perimeter *walls, int corner, double before, double after);

// BEYOND_WALL outside a side, and a share of the way along it.
Vec perimeter_beyond(const Perimeter *walls, int side, double share);
