// Puts walls into a triangulation, by flipping away the edges that they cross.
#include "engine/sight/triangulation.h"

// Flipping costs the square of the edges crossed, so a wall that crosses more is halved first.
enum { MOST_CROSSED = 64 };

// What a new vertex costs, in steps. It is dear, to bound the memory that crossings can take.
enum { SPLIT_STEPS = 100 };

// A stretch of wall that is still to be placed.
typedef struct Piece {
    VertexId from, to;
    Layers layers;
    int32_t door;
} Piece;

typedef struct Placer {
    Triangulation *mesh;
    Arena arena;
    ARRAY(Piece) pieces;
    ARRAY(EdgeId) crossed; // by the piece in hand, in order
} Placer;

static void queue_piece(Placer *placer, Piece piece, VertexId from, VertexId to) {
    if (from != to) {
        ARRAY_PUSH(&placer->arena, &placer->pieces, (Piece){from, to, piece.layers, piece.door});
    }
}

static void mark(Triangulation *mesh, EdgeId edge, Piece piece) {
    int32_t *first = edge_barriers(mesh, edge);
    Barrier barrier = {piece.layers, piece.door, *first};
    if (*first != NONE && mesh->barriers.items[*first].door == piece.door) {
        barrier = mesh->barriers.items[*first];
        if ((barrier.layers | piece.layers) == barrier.layers) {
            return;
        }
        barrier.layers |= piece.layers;
    }
    ARRAY_PUSH(mesh->arena, &mesh->barriers, barrier);
    *first = mesh->barriers.count - 1;
}

// The half-edge from the piece's start that it runs along, or else leaves just clockwise of.
static EdgeId edge_toward(Triangulation *mesh, Piece piece) {
    EdgeId edge = mesh->vertices.items[piece.from].out;
    while (vertex_side(mesh, piece.from, edge_to(mesh, edge), piece.to) < 0 ||
           vertex_side(mesh, piece.from, edge_apex(mesh, edge), piece.to) >= 0) {
        edge = edge_twin(edge_next(mesh, edge_next(mesh, edge)));
        mesh->steps++;
    }
    return edge;
}

// Notes each edge that the piece crosses, from `first` on, and returns the next vertex on it.
static VertexId trace(Placer *placer, Piece piece, EdgeId first) {
    Triangulation *mesh = placer->mesh;
    placer->crossed.count = 0;
    for (EdgeId edge = first;; mesh->steps++) {
        ARRAY_PUSH(&placer->arena, &placer->crossed, edge);
        const EdgeId onward = edge_next(mesh, edge_twin(edge));
        const int64_t side = vertex_side(mesh, piece.from, piece.to, edge_to(mesh, onward));
        if (side == 0) {
            return edge_to(mesh, onward);
        }
        edge = side > 0 ? onward : edge_next(mesh, onward);
    }
}

// Rounded to the lattice, which bends the walls through it by less than a 65,536th of a hex.
static Point crossing_of(const Triangulation *mesh, Piece piece, EdgeId edge) {
    const VertexId a = edge_from(mesh, edge);
    const VertexId b = edge_to(mesh, edge);
    const double before = (double)vertex_side(mesh, a, b, piece.from);
    const double after = (double)vertex_side(mesh, a, b, piece.to);
    return vec_to_point(vec_mix(vec_of(vertex_position(mesh, piece.from)),
                                vec_of(vertex_position(mesh, piece.to)),
                                before / (before - after)));
}

// Replaces the piece, and any walls on the edge, with halves that meet where they crossed.
static void split_at(Placer *placer, Piece piece, EdgeId edge) {
    Triangulation *mesh = placer->mesh;
    const VertexId a = edge_from(mesh, edge);
    const VertexId b = edge_to(mesh, edge);
    const Point crossing = crossing_of(mesh, piece, edge);
    const int32_t first_barrier = *edge_barriers(mesh, edge);
    *edge_barriers(mesh, edge) = NONE;
    const VertexId middle = triangulation_insert(mesh, crossing, a);
    mesh->steps += SPLIT_STEPS;
    queue_piece(placer, piece, middle, piece.from);
    queue_piece(placer, piece, middle, piece.to);
    for (int32_t i = first_barrier; i != NONE; i = mesh->barriers.items[i].next) {
        const Piece other = {a, b, mesh->barriers.items[i].layers, mesh->barriers.items[i].door};
        queue_piece(placer, other, middle, a);
        queue_piece(placer, other, middle, b);
    }
}

// The crossed edge to split the piece at, or NONE if it can go in whole. Splitting near the middle
// keeps both the work and the bends from adding up.
static EdgeId edge_to_split(const Placer *placer, Piece piece) {
    const Triangulation *mesh = placer->mesh;
    const int count = placer->crossed.count;
    for (int i = 0; i < count; i++) {
        const EdgeId edge =
            placer->crossed.items[i % 2 ? count / 2 - (i + 1) / 2 : count / 2 + i / 2];
        if (*edge_barriers(mesh, edge) != NONE) {
            return edge;
        }
    }
    const EdgeId middle = placer->crossed.items[count / 2];
    const Point crossing = crossing_of(mesh, piece, middle);
    const bool shortens = !point_equal(crossing, vertex_position(mesh, piece.from)) &&
                          !point_equal(crossing, vertex_position(mesh, piece.to));
    return count > MOST_CROSSED && shortens ? middle : NONE;
}

// Some crossed edge can always be flipped, and the last to leave the piece's path is the piece.
static void flip_into_place(Placer *placer, Piece piece) {
    Triangulation *mesh = placer->mesh;
    for (int i = 0; placer->crossed.count > 0; i = i + 1 < placer->crossed.count ? i + 1 : 0) {
        const EdgeId edge = placer->crossed.items[i];
        if (!triangulation_can_flip(mesh, edge)) {
            continue;
        }
        triangulation_flip(mesh, edge);
        const int64_t from_side = vertex_side(mesh, piece.from, piece.to, edge_from(mesh, edge));
        const int64_t to_side = vertex_side(mesh, piece.from, piece.to, edge_to(mesh, edge));
        if (from_side == 0 && to_side == 0) {
            mark(mesh, edge, piece);
        }
        if (COMPARE(from_side, 0) * COMPARE(to_side, 0) >= 0) {
            ARRAY_PUSH(mesh->arena, &mesh->suspects, edge);
            placer->crossed.items[i] = placer->crossed.items[--placer->crossed.count];
        }
    }
    triangulation_relax(mesh);
}

static void place(Placer *placer, Piece piece) {
    Triangulation *mesh = placer->mesh;
    const EdgeId start = edge_toward(mesh, piece);
    const bool runs_along = vertex_side(mesh, piece.from, edge_to(mesh, start), piece.to) == 0;
    // It is cut at each vertex that it touches before anything can bend it, so T-joints stay shut.
    const VertexId reached =
        runs_along ? edge_to(mesh, start) : trace(placer, piece, edge_next(mesh, start));
    queue_piece(placer, piece, reached, piece.to);
    piece.to = reached;
    mesh->steps++;
    if (runs_along) {
        mark(mesh, start, piece);
        return;
    }
    const EdgeId obstacle = edge_to_split(placer, piece);
    if (obstacle != NONE) {
        split_at(placer, piece, obstacle);
    } else {
        flip_into_place(placer, piece);
    }
}

bool triangulation_add_wall(Triangulation *mesh, VertexId a, VertexId b, const Wall *wall,
                            int64_t most_steps) {
    Placer placer = {.mesh = mesh};
    place(&placer, (Piece){a, b, wall->layers, wall->door});
    while (placer.pieces.count > 0 && mesh->steps <= most_steps) {
        place(&placer, placer.pieces.items[--placer.pieces.count]);
    }
    arena_free(&placer.arena);
    return mesh->steps <= most_steps;
}
