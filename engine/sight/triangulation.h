// A triangulation of lattice points in which some edges are walls and stay put, and the rest are
// kept Delaunay so that a walk across it meets few of them. Private to engine/sight.
//
// Every decision about which side of a line a vertex lies on is exact.
#pragma once

#include "engine/base/vec.h"
#include "engine/world/walls.h"

// Each edge is two half-edges, numbered 2n and 2n + 1. Those of a triangle run clockwise on screen.
typedef int32_t EdgeId;
typedef int32_t VertexId;

enum { NONE = -1 };

typedef struct HalfEdge {
    VertexId from;
    EdgeId next; // in its triangle, or NONE on the outside of the frame
} HalfEdge;

// One of the walls that lie along an edge. Lists of them only grow at the front, so edges that come
// of splitting another can share its list.
typedef struct Barrier {
    Layers layers;
    bool bent; // it was split at a rounded point
    int32_t door;
    int32_t next; // or NONE
} Barrier;

typedef struct Vertex {
    Point position;
    EdgeId out; // one of the half-edges that start here
} Vertex;

typedef struct Triangulation {
    Arena *arena;
    ARRAY(Vertex) vertices;
    ARRAY(HalfEdge) halves;
    ARRAY(int32_t) first_barriers; // for each whole edge, or NONE
    ARRAY(Barrier) barriers;
    ARRAY(EdgeId) suspects; // edges that may not be Delaunay
    int64_t steps;          // of work done so far
} Triangulation;

static inline EdgeId edge_twin(EdgeId edge) {
    return edge ^ 1;
}

static inline EdgeId edge_next(const Triangulation *mesh, EdgeId edge) {
    return mesh->halves.items[edge].next;
}

static inline VertexId edge_from(const Triangulation *mesh, EdgeId edge) {
    return mesh->halves.items[edge].from;
}

static inline VertexId edge_to(const Triangulation *mesh, EdgeId edge) {
    return edge_from(mesh, edge_twin(edge));
}

// The third corner of a half-edge's triangle.
static inline VertexId edge_apex(const Triangulation *mesh, EdgeId edge) {
    return edge_to(mesh, edge_next(mesh, edge));
}

static inline int32_t *edge_barriers(const Triangulation *mesh, EdgeId edge) {
    return &mesh->first_barriers.items[edge / 2];
}

static inline Point vertex_position(const Triangulation *mesh, VertexId vertex) {
    return mesh->vertices.items[vertex].position;
}

// Positive if `c` is to the right of the line from `a` to `b`, as seen on screen.
static inline int64_t vertex_side(const Triangulation *mesh, VertexId a, VertexId b, VertexId c) {
    const Point origin = vertex_position(mesh, a);
    return point_cross(point_sub(vertex_position(mesh, b), origin),
                       point_sub(vertex_position(mesh, c), origin));
}

// Two triangles that frame every point within COORDINATE_LIMIT, with room for `expected` vertices.
Triangulation triangulation_start(Arena *arena, int expected);

// Returns the vertex at `point`, adding it if there is none. The search starts from `near`.
VertexId triangulation_insert(Triangulation *mesh, Point point, VertexId near);

// Whether the two triangles beside an edge make a strictly convex shape.
bool triangulation_can_flip(const Triangulation *mesh, EdgeId edge);

// Turns an edge to join the other two corners of that shape. It keeps its id.
void triangulation_flip(Triangulation *mesh, EdgeId edge);

// Flips the suspect edges, and their neighbours in turn, until all are Delaunay or walls.
void triangulation_relax(Triangulation *mesh);

// Triangulates the walls that block sight, splitting them where they cross. Returns false if they
// cross so often that this would take too long.
bool triangulation_of_walls(Arena *arena, const WallList *walls, Triangulation *mesh);
