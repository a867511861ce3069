// A fixed set of walls, indexed by a tree of boxes, and the exact queries that play relies on.
//
// The set lives in the arena it was built in. Queries change nothing, so any thread may make them.
#pragma once

#include "engine/base/array.h"
#include "engine/world/occupancy.h"

typedef ARRAY(Wall) WallList;

// Nodes are stored depth first, so a search needs no stack.
typedef struct WallNode {
    Box box;
    int first, count; // a leaf's walls; count is 0 for a branch
    int skip;         // the next node that is not below this one
    Layers layers;    // of all the walls below
} WallNode;

typedef struct Walls Walls;
struct Walls {
    WallList list;
    ARRAY(WallNode) nodes;
    Occupancy occupancy;

    // A local set has only a list, of the whole's walls on some layers in a box.
    const Walls *whole; // NULL unless this is one
    Layers layers;
    Box box;
};

// Takes over `list`, which is in `arena`, and reorders it. Walls with no length are dropped.
Walls walls_index(Arena *arena, WallList list);

// Visits each wall that may come within `margin` of a segment, and a few more. Nothing in play
// may depend on the order of the visit, which leaves the index free to change.
typedef struct WallCursor {
    const Walls *walls;
    WallFilter filter;
    Point from, run;
    Fixed margin;
    Box box;
    int node, next, end;
} WallCursor;

WallCursor walls_along(const Walls *walls, WallFilter filter, Point from, Point to, Fixed margin);
WallCursor walls_near(const Walls *walls, WallFilter filter, Point centre, Fixed distance);

// The next wall, or NULL when there are no more.
const Wall *walls_next(WallCursor *cursor);

// Whether such a cursor would give any wall at all.
bool walls_any_along(const Walls *walls, WallFilter filter, Point from, Point to, Fixed margin);

enum { MOST_LOCAL_WALLS = 32 };

typedef struct LocalWalls {
    Walls walls;
    Wall items[MOST_LOCAL_WALLS];
} LocalWalls;

// For many queries in one place. It gives a set that answers just as `walls` does, and lasts as
// long as `room`. Those on these layers and within `distance` need no walk down the tree.
const Walls *walls_gather(const Walls *walls, Layers layers, Point centre, Fixed distance,
                          LocalWalls *room);

// Line of sight: whether no wall touches the segment, even at an end or a corner.
bool walls_line_clear(const Walls *walls, WallFilter filter, Point from, Point to);

// The layers of the walls that do touch it. It may stop looking once it has any of `enough`.
Layers walls_layers_met(const Walls *walls, WallFilter filter, Point from, Point to, Layers enough);

// Whether every wall that touches it has one of these layers or marks.
bool walls_crosses_only(const Walls *walls, WallFilter filter, Point from, Point to, Layers layers);

// Whether a circle can travel the segment without touching a wall.
bool walls_sweep_clear(const Walls *walls, WallFilter filter, Point from, Point to, Fixed radius);
