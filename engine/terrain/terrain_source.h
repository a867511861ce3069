// What the terrain is drawn from. Whoever made these parts owns them.
#pragma once

#include "engine/base/vec.h"
#include "engine/terrain/materials.h"
#include "engine/world/polygon.h"
#include "engine/world/walls.h"

// It covers any ground inside its outline. Its picture runs with the longest side.
typedef struct Floor {
    Polygon outline;
    Box box;
    FloorPicture picture;
    bool is_roofed;
} Floor;

// The ground that something stands or lies on. Nothing grows there. Lengths are in hexes.
typedef struct Plot {
    Vec centre;
    Vec along;     // a unit vector
    Vec half;      // along that, and across it
    double radius; // of its corners
    double height; // of what casts a shadow there, or 0
} Plot;

// How far a point is outside a plot, and negative inside it.
static inline double plot_distance(const Plot *plot, Vec point) {
    const Vec offset = vec_sub(point, plot->centre);
    const Vec past = {fabs(vec_dot(offset, plot->along)) - plot->half.x + plot->radius,
                      fabs(vec_cross(offset, plot->along)) - plot->half.y + plot->radius};
    return vec_length((Vec){real_max(past.x, 0), real_max(past.y, 0)}) +
           real_min(real_max(past.x, past.y), 0) - plot->radius;
}

typedef ARRAY(Floor) FloorList;
typedef ARRAY(Plot) PlotList;

typedef struct TerrainSource {
    const Map *map;
    // What is built on the map. The terrain called floor ends at any of these. One that blocks all
    // sight casts a long shadow, a door none, and any other a short one.
    const Walls *walls;
    uint32_t seed;
    FloorList floors; // a later one lies over an earlier
    PlotList plots;
} TerrainSource;

// A block of cells, on the map or not. Both ends are included.
typedef struct CellRange {
    Cell first, last;
} CellRange;

// It holds every cell whose centre is in the box.
static inline CellRange cells_in(Vec min, Vec max) {
    const double pitch = real_of(HEX_ROW_PITCH);
    return (CellRange){{real_floor(min.x), real_floor(min.y / pitch)},
                       {real_floor(max.x), real_floor(max.y / pitch)}};
}

// It holds every cell within so many steps of one.
static inline CellRange cells_about(Cell middle, int steps) {
    return (CellRange){{middle.col - steps, middle.row - steps},
                       {middle.col + steps, middle.row + steps}};
}

static inline int cells_wide(CellRange range) {
    return range.last.col - range.first.col + 1;
}

static inline int cells_count(CellRange range) {
    return cells_wide(range) * (range.last.row - range.first.row + 1);
}

// The cells of a range are numbered in reading order.
static inline Cell cells_at(CellRange range, int index) {
    return (Cell){range.first.col + index % cells_wide(range),
                  range.first.row + index / cells_wide(range)};
}

static inline Vec cell_centre(Cell cell) {
    return vec_of(hex_centre(cell));
}

// Whether the cell under a position is in a range.
static inline bool cells_hold(CellRange range, Vec position) {
    const Cell cell = hex_at(vec_to_point(position));
    return cell.col >= range.first.col && cell.col <= range.last.col &&
           cell.row >= range.first.row && cell.row <= range.last.row;
}

// A cell's own stream of random numbers. `purpose` keeps streams apart.
static inline Rng cell_rng(uint32_t seed, Cell cell, int purpose) {
    return (Rng){hash_add(hash_add(hash_add(seed, purpose), cell.col), cell.row)};
}
