// The inside of a SightIndex. Private to engine/sight.
#pragma once

#include "engine/sight/fan.h"
#include "engine/sight/triangulation.h"

// A half-edge, with STOP added if a walk must look at it before crossing: it is a wall or the
// frame.
typedef uint32_t Crossing;

#define CROSSING_STOP 0x80000000U

// All that a walk needs on crossing a half-edge, in 16 bytes: the far corner of the triangle
// beyond, and that triangle's other two sides in order of angle.
typedef struct Portal {
    Point apex;
    Crossing first, second;
} Portal;

// A vertex by its place on a Z-shaped curve through the plane, on which near points are mostly
// near.
typedef struct Landmark {
    uint64_t key;
    VertexId vertex;
} Landmark;

struct SightIndex {
    const Walls *walls;
    bool complete; // false if the walls cross too much to triangulate
    Triangulation mesh;
    Portal *portals; // for each half-edge
    ARRAY(Landmark) landmarks;
};

Crossing index_crossing(const SightIndex *index, EdgeId edge);

// A half-edge of the triangle that holds the point.
EdgeId index_locate(const SightIndex *index, Vec point);
