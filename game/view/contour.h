// Finds the outline of any area of ground, knowing only whether each point is in it. So a rule of
// the simulation can be drawn with no copy of the rule.
//
// It asks at samples that are fixed to the world, and then closes in on the edge between each pair
// that disagree. A corner, or anything thinner than their spacing, may be cut short.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/vec.h"
#include "engine/world/hex.h"

// The samples are the centres of a hex grid that is this many times finer than the map's.
enum { SAMPLES_PER_HEX = 5 };

static inline Point sample_position(Cell sample) {
    const Point centre = hex_centre((Cell){0, sample.row & 1});
    return (Point){(Fixed)(((int64_t)sample.col * FIXED_ONE + centre.x) / SAMPLES_PER_HEX),
                   (Fixed)((int64_t)sample.row * HEX_ROW_PITCH / SAMPLES_PER_HEX)};
}

// Both ends are included.
typedef struct SampleRange {
    Cell first, last;
} SampleRange;

// All that are within `reach` of a centre, with a border of those that are not.
SampleRange samples_round(Point centre, Fixed reach);

// Put it first in a struct that has whatever `holds` needs.
typedef struct Area {
    bool (*holds)(const struct Area *area, Point point);
    Point centre;
    Fixed reach; // it holds nothing further from the centre
} Area;

typedef struct Contour Contour;

// Working memory in `arena`, for areas of up to this reach.
Contour *contour_new(Arena *arena, Fixed reach);

// Samples an area, which must last while its loops are read.
void contour_trace(Contour *contour, const Area *area);

// Whether a sample is in that area.
bool contour_holds(const Contour *contour, Cell sample);

// A closed line, in hexes, with the area on its right.
typedef struct ContourLoop {
    const Vec *points;
    int count;
} ContourLoop;

// Each lasts until the next. Returns false when there are no more.
bool contour_next_loop(Contour *contour, ContourLoop *loop);
