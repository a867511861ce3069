// Proves that two points are walled off from each other, without flooding the space between.
//
// Walls that touch, or nearly do, form loops. Each loop gets a random label, and a point's
// enclosure is the XOR of the labels of the loops round it. Nothing gets from one enclosure to
// another without crossing a wall or one of the gaps that were counted as closed. Two that share a
// label by chance only look like one, so a proof is never wrong.
#pragma once

#include "engine/base/budget.h"
#include "engine/world/walls.h"

typedef uint32_t EnclosureId;

// Enclosures are known at the points of a square grid, whose origin is the world's.
typedef struct GridPoint {
    int x, y;
} GridPoint;

typedef struct EnclosureRules {
    WallFilter filter;
    Layers ignored; // walls with any of these layers or marks do not count
    Fixed gap;      // a narrower one is closed
    Fixed spacing;  // of the grid
    Box box;        // the part of the grid that will be asked about
} EnclosureRules;

// Where a row of the grid passes from one enclosure into another.
typedef struct EnclosureEdge {
    GridPoint from;
    EnclosureId id;
} EnclosureEdge;

typedef ARRAY(EnclosureEdge) Enclosures;

// They live in `arena`. Once the budget is spent they mean nothing.
Enclosures enclosures_find(Arena *arena, const Walls *walls, EnclosureRules rules, Budget *budget);

EnclosureId enclosure_at(const Enclosures *enclosures, GridPoint point);
