// Puts walls into a triangulation, by flipping away the edges that they cross.
#include "engine/sight/morton.h"
#include "engine/sight/triangulation.h"

// Flipping costs the square of the edges crossed, so a wall that crosses more is halved first.
enum { MOST_CROSSED = 64 };

// What a new vertex costs, in steps. It is dear, to bound the memory that crossings can take.
enum { SPLIT_STEPS = 100 };

// The work allowed. Short walls that do not cross take under 20 steps each.
enum { STEPS_PER_WALL = 600, SPARE_STEPS = 40000000 };

// A stretch of wall that is still to be placed.
typedef struct Piece {
    VertexId from, to;
    Layers layers;
    bool bent;
    int32_t door;
} Piece;

typedef struct WallInserter {
    Triangulation *mesh;
    ARRAY(Piece) pieces;
    ARRAY(EdgeId) crossed; // by the piece in hand, in order
} WallInserter;

static void queue_piece(WallInserter *inserter, Piece piece, VertexId from, VertexId to) {
    if (from != to) {
        ARRAY_PUSH(inserter->mesh->arena, &inserter->pieces,
                   (Piece){from, to, piece.layers, piece.bent, piece.door});
    }
}

static void mark(Triangulation *mesh, EdgeId edge, Piece piece) {
    int32_t *first = edge_barriers(mesh, edge);
    Barrier barrier = {piece.layers, piece.bent, piece.door, *first};
    if (*first != NONE && mesh->barriers.items[*first].door == piece.door) {
        barrier = mesh->barriers.items[*first];
        if ((barrier.layers | piece.layers) == barrier.layers && barrier.bent >= piece.bent) {
            return;
        }
        barrier.layers |= piece.layers;
        barrier.bent |= piece.bent;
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
static VertexId trace(WallInserter *inserter, Piece piece, EdgeId first) {
    Triangulation *mesh = inserter->mesh;
    inserter->crossed.count = 0;
    for (EdgeId edge = first;; mesh->steps++) {
        ARRAY_PUSH(inserter->mesh->arena, &inserter->crossed, edge);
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
static void split_at(WallInserter *inserter, Piece piece, EdgeId edge) {
    Triangulation *mesh = inserter->mesh;
    const VertexId a = edge_from(mesh, edge);
    const VertexId b = edge_to(mesh, edge);
    const Point crossing = crossing_of(mesh, piece, edge);
    const int32_t first_barrier = *edge_barriers(mesh, edge);
    *edge_barriers(mesh, edge) = NONE;
    const VertexId middle = triangulation_insert(mesh, crossing, a);
    mesh->steps += SPLIT_STEPS;
    piece.bent = true;
    queue_piece(inserter, piece, middle, piece.from);
    queue_piece(inserter, piece, middle, piece.to);
    for (int32_t i = first_barrier; i != NONE; i = mesh->barriers.items[i].next) {
        const Piece other = {a, b, mesh->barriers.items[i].layers, true,
                             mesh->barriers.items[i].door};
        queue_piece(inserter, other, middle, a);
        queue_piece(inserter, other, middle, b);
    }
}

// The crossed edge to split the piece at, or NONE if it can go in whole. Splitting near the middle
// keeps both the work and the bends from adding up.
static EdgeId edge_to_split(const WallInserter *inserter, Piece piece) {
    const Triangulation *mesh = inserter->mesh;
    const int count = inserter->crossed.count;
    for (int i = 0; i < count; i++) {
        const EdgeId edge =
            inserter->crossed.items[i % 2 ? count / 2 - (i + 1) / 2 : count / 2 + i / 2];
        if (*edge_barriers(mesh, edge) != NONE) {
            return edge;
        }
    }
    const EdgeId middle = inserter->crossed.items[count / 2];
    const Point crossing = crossing_of(mesh, piece, middle);
    const bool shortens = !point_equal(crossing, vertex_position(mesh, piece.from)) &&
                          !point_equal(crossing, vertex_position(mesh, piece.to));
    return count > MOST_CROSSED && shortens ? middle : NONE;
}

// Some crossed edge can always be flipped, and the last to leave the piece's path is the piece.
static void flip_into_place(WallInserter *inserter, Piece piece) {
    Triangulation *mesh = inserter->mesh;
    for (int i = 0; inserter->crossed.count > 0; i = i + 1 < inserter->crossed.count ? i + 1 : 0) {
        const EdgeId edge = inserter->crossed.items[i];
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
            inserter->crossed.items[i] = inserter->crossed.items[--inserter->crossed.count];
        }
    }
    triangulation_relax(mesh);
}

static void place(WallInserter *inserter, Piece piece) {
    Triangulation *mesh = inserter->mesh;
    const EdgeId start = edge_toward(mesh, piece);
    const bool runs_along = vertex_side(mesh, piece.from, edge_to(mesh, start), piece.to) == 0;
    // It is cut at each vertex that it touches before anything can bend it, so T-joints stay shut.
    const VertexId reached =
        runs_along ? edge_to(mesh, start) : trace(inserter, piece, edge_next(mesh, start));
    queue_piece(inserter, piece, reached, piece.to);
    piece.to = reached;
    mesh->steps++;
    if (runs_along) {
        mark(mesh, start, piece);
        return;
    }
    const EdgeId obstacle = edge_to_split(inserter, piece);
    if (obstacle != NONE) {
        split_at(inserter, piece, obstacle);
    } else {
        flip_into_place(inserter, piece);
    }
}

static bool blocks_sight(const Wall *wall) {
    return (wall->layers & LAYERS_SIGHT) != 0;
}

// Steps through 0 to count - 1 in ever finer passes: the middle, the quarters, the eighths. In a
// list that is in order on the map, each item then changes only the little that lies between two
// earlier ones, as in a random order, and memory is still read in sequence.
typedef struct Passes {
    int count, stride, index;
} Passes;

static Passes passes_over(int count) {
    return (Passes){count, 1 << 29, count};
}

static bool passes_next(Passes *passes) {
    passes->index += 2 * passes->stride;
    while (passes->index >= passes->count && passes->stride > 1) {
        passes->stride /= 2;
        passes->index = passes->stride - 1;
    }
    return passes->index < passes->count;
}

// Starts the mesh with the walls' ends, and returns their vertices: wall i has 2i and 2i + 1.
static const VertexId *add_ends(Arena *arena, const WallList *walls, Triangulation *mesh) {
    MortonEntries ends = {0};
    for (int i = 0; i < walls->count; i++) {
        if (blocks_sight(&walls->items[i])) {
            ARRAY_PUSH(arena, &ends, (MortonEntry){morton_key(walls->items[i].a), 2 * i});
            ARRAY_PUSH(arena, &ends, (MortonEntry){morton_key(walls->items[i].b), 2 * i + 1});
        }
    }
    morton_sort(&ends);
    *mesh = triangulation_start(arena, ends.count / 2);
    VertexId *vertices = ARENA_NEW(arena, VertexId, 2 * walls->count);
    for (Passes passes = passes_over(ends.count); passes_next(&passes);) {
        const int end = ends.items[passes.index].subject;
        const int earlier = passes.index - passes.stride;
        const Wall *wall = &walls->items[end / 2];
        vertices[end] =
            triangulation_insert(mesh, end % 2 ? wall->b : wall->a,
                                 earlier >= 0 ? vertices[ends.items[earlier].subject] : 0);
    }
    return vertices;
}

bool triangulation_of_walls(Arena *arena, const WallList *walls, Triangulation *mesh) {
    const VertexId *vertices = add_ends(arena, walls, mesh);
    const int64_t most_steps = (int64_t)walls->count * STEPS_PER_WALL + SPARE_STEPS;
    WallInserter inserter = {.mesh = mesh};
    for (Passes passes = passes_over(walls->count); passes_next(&passes);) {
        const Wall *wall = &walls->items[passes.index];
        const VertexId *ends = &vertices[(ptrdiff_t)2 * passes.index];
        if (blocks_sight(wall)) {
            place(&inserter, (Piece){ends[0], ends[1], wall->layers, false, wall->door});
        }
        while (inserter.pieces.count > 0 && mesh->steps <= most_steps) {
            place(&inserter, inserter.pieces.items[--inserter.pieces.count]);
        }
        if (mesh->steps > most_steps) {
            return false;
        }
    }
    return true;
}
