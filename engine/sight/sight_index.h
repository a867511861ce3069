// The inside of a SightIndex: a finished triangulation, packed for walking.
// Private to engine/sight.
#pragma once

#include "engine/sight/fan.h"
#include "engine/sight/morton.h"
#include "engine/sight/triangulation.h"

typedef int32_t SideId;

// Flags among a side's layers, in bits that sight does not use.
enum {
    SIDE_MAY_BEND = 1 << 13, // part of a wall that was split at a rounded point
    SIDE_HAS_DOOR = 1 << 14,
    SIDE_ON_FRAME = 1 << 15,
};

// One side of a triangle, seen from inside it, where it runs clockwise. A triangle's three sides
// lie together, so each step of a walk reads 48 bytes in one place.
typedef struct Side {
    Point apex;                  // the corner that faces it
    SideId twin;                 // the same edge, seen from the triangle beyond
    Layers layers;               // of the walls along it that are not doors
    int8_t to_next, to_previous; // offsets to the triangle's other sides
} Side;

struct SightIndex {
    const Walls *walls;
    Side *sides;             // NULL if the walls cross too much to triangulate
    int32_t *first_barriers; // for each side; only doors are looked up here
    Barrier *barriers;
    MortonEntries entries; // a side of every few triangles, to start walks from
};

static inline const Side *side_next(const Side *side) {
    return side + side->to_next;
}

static inline const Side *side_previous(const Side *side) {
    return side + side->to_previous;
}

static inline Point side_start(const Side *side) {
    return side_next(side)->apex;
}

static inline Point side_end(const Side *side) {
    return side_previous(side)->apex;
}

// A side of the triangle that holds the point.
const Side *index_locate(const SightIndex *index, Vec point);
