// The terrace mesh: the shape of the ground, as triangles.
//
// Each cell is a flat inner hexagon. It also owns the bridges to its NE, E and SE neighbours and
// the two corners between those, so that every piece is built once.
//
// A mesh holds a block of cells that can move over the map, so its memory follows the view. It
// lives in the arena that it was made in.
#pragma once

#include "engine/base/jobs.h"
#include "engine/terrain/terrain_source.h"

// The flat's size beside its cell's.
#define MESH_INNER 0.7

// The level of cells that hold nothing: far enough down that all land ends in a cliff.
enum { VOID_LEVEL = -3 };

typedef struct MeshPoint {
    float x, y;   // from the cell's centre
    float height; // in the map's steps
    // What colours it. These two blend evenly across a slope, where the height goes in stairs.
    float altitude;
    float land; // 1 on land, and 0 in the void
} MeshPoint;

typedef enum Face { FACE_FLAT, FACE_RISER, FACE_CLIFF } Face;

// Its corners run clockwise as seen from above.
typedef struct Facet {
    MeshPoint corners[3];
    Face face;
} Facet;

// Whether it is the same all over, unlike a slope or one of a slope's treads.
static inline bool facet_is_even(const Facet *facet) {
    const MeshPoint *corners = facet->corners;
    return facet->face == FACE_FLAT && corners[0].altitude == corners[1].altitude &&
           corners[0].altitude == corners[2].altitude;
}

// The flat has 4, and each of three bridges and two corners up to 10.
enum { MOST_FACETS = 54 };

// The first is part of the cell's own flat.
typedef struct Facets {
    const Facet *items;
    int count;
} Facets;

typedef struct Mesh Mesh;

Mesh *mesh_new(Arena *arena);

// Makes the mesh hold this block of the map. It tags as dirty the cells that are new to it or whose
// heights have changed, rebuilds only those, and returns how many they were.
int mesh_update(Mesh *mesh, const Map *map, CellRange range, Workers *workers);

// The cell must be in the latest block.
Facets mesh_facets(const Mesh *mesh, Cell cell);
