// Reads a `.poly` map and lists of points, the plain formats that visibility libraries are tested
// on.
//
// Each returns false if it reported an error.
#pragma once

#include "engine/base/vec.h"
#include "engine/text/report.h"
#include "engine/world/walls.h"

typedef struct NotedPoint {
    Vec position;
    Text x, y; // as written
} NotedPoint;

typedef ARRAY(NotedPoint) PointList;

// Whether a source starts as a `.poly` does.
bool poly_is_meant(const Source *source);

// `poly 1`, the number of rings, then each ring's count and points. Every edge is a wall.
bool poly_read(Arena *arena, const Source *source, Report *report, WallList *walls);

// One `x y` a line.
bool poly_read_points(Arena *arena, const Source *source, Report *report, PointList *points);

// A decimal number, which may have an exponent, as other programs write them.
bool poly_parse_number(Text word, double *value);
