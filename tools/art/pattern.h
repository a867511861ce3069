// Seeded patterns over the unit square. Each repeats there, so a picture made of them tiles.
//
// `cells` is how many features fit along a side.
#pragma once

#include "engine/base/vec.h"

// From -1 to 1.
double pattern_noise(uint32_t seed, Vec uv, int columns, int rows);

// Three octaves of it.
double pattern_clouds(uint32_t seed, Vec uv, int cells);

// The piece that a point is in, among pieces that fill the square. Lengths are in cells.
typedef struct Piece {
    uint32_t id;
    Vec offset; // from its middle
    double to_edge;
} Piece;

Piece pattern_pieces(uint32_t seed, Vec uv, int cells);

// From 0 to 1: one of a piece's own random numbers.
double piece_trait(uint32_t id, int which);

// Ellipses scattered at all angles: blades, leaves or pebbles. Radii are in cells, and at most 1.
typedef struct Fleck {
    uint32_t id;
    double depth; // from 0, at its rim or outside any, to 1 at its middle
} Fleck;

Fleck pattern_flecks(uint32_t seed, Vec uv, int cells, Vec radii);

// From 0 in a joint to 1 well inside a piece of a grid of whole numbers, such as a stone. Each is
// `size` across in the units of `joint`.
double inside_piece(Vec at, Vec size, double joint);
