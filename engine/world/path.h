// Finds routes for a body among walls.
//
// The search runs on the lattice, and the result is then pulled straight.
#pragma once

#include "engine/base/budget.h"
#include "engine/world/lattice.h"

enum { ROUTE_CAPACITY = 8 };

// The first few turning points of a route. Whoever reaches the last one plans again.
typedef struct Route {
    Point points[ROUTE_CAPACITY];
    int32_t count;
    bool arrives; // whether the last point is the goal itself
    bool is_way;  // whether the whole of it would get there
} Route;

// Working memory for one thread and one set of walls. It caches what it learns of the walls, but a
// route never depends on what was asked before.
typedef struct PathFinder PathFinder;

// It lives in `arena`. Its searches spend `budget`, which may be NULL. Once that is spent they
// stop short, and mean nothing.
PathFinder *path_finder_new(Arena *arena, const Map *map, Budget *budget);

// If the goal cannot be reached, the route leads as near as it can, and is empty once there.
// Each node that it tries takes one from `effort`, and it stops at 0. It allocates nothing.
Route path_find(PathFinder *finder, const Body *body, Point from, Point goal, int *effort);
