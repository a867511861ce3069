// The lattice that routes and sounds are found on: hexes of half the map's size, whose nodes are
// the cells' centres and the middles of their edges.
//
// It remembers which neighbours are linked, except near doors, so one lattice serves filters that
// differ only in their doors. It does that for the first few sizes of body that it is asked about.
#pragma once

#include "engine/world/body.h"
#include "engine/world/map.h"

enum { LATTICE_NODES_PER_CELL = 4, LATTICE_SIZES = 4 };

typedef struct Lattice {
    int cols, rows;
    Fixed radii[LATTICE_SIZES]; // of the bodies that it remembers for
    int sizes;
    uint8_t *links[LATTICE_SIZES]; // for each node
} Lattice;

Lattice lattice_new(Arena *arena, const Map *map);

static inline bool lattice_contains(const Lattice *lattice, Cell node) {
    return node.col >= 0 && node.col < lattice->cols && node.row >= 0 && node.row < lattice->rows;
}

static inline Point lattice_position(Cell node) {
    const Point doubled = hex_centre(node);
    return (Point){doubled.x / 2, doubled.y / 2};
}

static inline Cell lattice_nearest(Point point) {
    return hex_at((Point){2 * point.x, 2 * point.y});
}

// A bit for each side by which the body can go straight to the next node.
unsigned lattice_links(Lattice *lattice, const Body *body, Cell node);
