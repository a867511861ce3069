#include "engine/sight/triangulation.h"

static VertexId add_vertex(Triangulation *mesh, Point position) {
    ARRAY_PUSH(mesh->arena, &mesh->vertices, (Vertex){position, NONE});
    return mesh->vertices.count - 1;
}

static EdgeId add_edge(Triangulation *mesh, VertexId from, VertexId to) {
    ARRAY_PUSH(mesh->arena, &mesh->halves, (HalfEdge){from, NONE});
    ARRAY_PUSH(mesh->arena, &mesh->halves, (HalfEdge){to, NONE});
    ARRAY_PUSH(mesh->arena, &mesh->first_barriers, NONE);
    return mesh->halves.count - 2;
}

static void join_triangle(Triangulation *mesh, EdgeId first, EdgeId second, EdgeId third) {
    const EdgeId sides[] = {first, second, third};
    for (int i = 0; i < 3; i++) {
        mesh->halves.items[sides[i]].next = sides[(i + 1) % 3];
        mesh->vertices.items[edge_from(mesh, sides[i])].out = sides[i];
    }
}

Triangulation triangulation_start(Arena *arena, int expected) {
    const Fixed far = 2 * COORDINATE_LIMIT * FIXED_ONE;
    const Point corners[] = {{-far, -far}, {far, -far}, {far, far}, {-far, far}};
    Triangulation mesh = {.arena = arena};
    ARRAY_RESERVE(arena, &mesh.vertices, expected + 4);
    ARRAY_RESERVE(arena, &mesh.halves, 6 * expected + 10);
    ARRAY_RESERVE(arena, &mesh.first_barriers, 3 * expected + 5);
    EdgeId frame[4];
    for (int i = 0; i < 4; i++) {
        add_vertex(&mesh, corners[i]);
        frame[i] = add_edge(&mesh, i, (i + 1) % 4);
    }
    const EdgeId diagonal = add_edge(&mesh, 2, 0);
    join_triangle(&mesh, frame[0], frame[1], diagonal);
    join_triangle(&mesh, frame[2], frame[3], edge_twin(diagonal));
    return mesh;
}

static bool lies_beyond(const Triangulation *mesh, EdgeId edge, Point point) {
    const Point from = vertex_position(mesh, edge_from(mesh, edge));
    const Point to = vertex_position(mesh, edge_to(mesh, edge));
    return point_cross(point_sub(to, from), point_sub(point, from)) < 0;
}

// A half-edge of the triangle that holds the point. Ties between exits are broken at random, since
// a fixed preference can lead round in a circle.
static EdgeId locate(const Triangulation *mesh, Point point, VertexId near) {
    EdgeId edge = mesh->vertices.items[near].out;
    Rng coin = {0};
    for (int tried = 0; tried < 3;) {
        if (lies_beyond(mesh, edge, point)) {
            edge = edge_next(mesh, edge_twin(edge));
            edge = rng_next(&coin) & 1U ? edge : edge_next(mesh, edge);
            tried = 0;
        } else {
            edge = edge_next(mesh, edge);
            tried++;
        }
    }
    return edge;
}

bool triangulation_can_flip(const Triangulation *mesh, EdgeId edge) {
    const VertexId apex = edge_apex(mesh, edge);
    const VertexId opposite = edge_apex(mesh, edge_twin(edge));
    return vertex_side(mesh, apex, opposite, edge_from(mesh, edge)) < 0 &&
           vertex_side(mesh, apex, opposite, edge_to(mesh, edge)) > 0;
}

void triangulation_flip(Triangulation *mesh, EdgeId edge) {
    const EdgeId twin = edge_twin(edge);
    const EdgeId after = edge_next(mesh, edge);
    const EdgeId before = edge_next(mesh, after);
    const EdgeId twin_after = edge_next(mesh, twin);
    const EdgeId twin_before = edge_next(mesh, twin_after);
    mesh->halves.items[edge].from = edge_from(mesh, twin_before);
    mesh->halves.items[twin].from = edge_from(mesh, before);
    join_triangle(mesh, edge, before, twin_after);
    join_triangle(mesh, twin, twin_before, after);
    mesh->steps++;
}

static Vec offset_between(const Triangulation *mesh, VertexId from, VertexId to) {
    const Point offset = point_sub(vertex_position(mesh, to), vertex_position(mesh, from));
    return (Vec){offset.x, offset.y};
}

// Whether the far corner is inside the near triangle's circle by more than rounding could explain.
// Hex corners are all on circles together, and either choice is as good there.
static bool wants_flip(const Triangulation *mesh, EdgeId edge) {
    const VertexId opposite = edge_apex(mesh, edge_twin(edge));
    const Vec corners[] = {offset_between(mesh, opposite, edge_from(mesh, edge)),
                           offset_between(mesh, opposite, edge_to(mesh, edge)),
                           offset_between(mesh, opposite, edge_apex(mesh, edge))};
    double determinant = 0;
    double magnitude = 0;
    for (int i = 0; i < 3; i++) {
        const Vec a = corners[(i + 1) % 3];
        const Vec b = corners[(i + 2) % 3];
        determinant += vec_dot(corners[i], corners[i]) * vec_cross(a, b);
        magnitude += vec_dot(corners[i], corners[i]) * (fabs(a.x * b.y) + fabs(a.y * b.x));
    }
    return determinant > 1e-14 * magnitude;
}

static void suspect_neighbours(Triangulation *mesh, EdgeId edge) {
    for (int half = 0; half < 2; half++) {
        const EdgeId after = edge_next(mesh, edge ^ half);
        ARRAY_PUSH(mesh->arena, &mesh->suspects, after);
        ARRAY_PUSH(mesh->arena, &mesh->suspects, edge_next(mesh, after));
    }
}

void triangulation_relax(Triangulation *mesh) {
    while (mesh->suspects.count > 0) {
        const EdgeId edge = mesh->suspects.items[--mesh->suspects.count];
        const bool on_frame = edge_next(mesh, edge_twin(edge)) == NONE;
        if (!on_frame && *edge_barriers(mesh, edge) == NONE && wants_flip(mesh, edge)) {
            triangulation_flip(mesh, edge);
            suspect_neighbours(mesh, edge);
        }
    }
}

VertexId triangulation_insert(Triangulation *mesh, Point point, VertexId near) {
    EdgeId sides[3] = {locate(mesh, point, near)};
    sides[1] = edge_next(mesh, sides[0]);
    sides[2] = edge_next(mesh, sides[1]);
    for (int i = 0; i < 3; i++) {
        if (point_equal(vertex_position(mesh, edge_from(mesh, sides[i])), point)) {
            return edge_from(mesh, sides[i]);
        }
    }
    const VertexId vertex = add_vertex(mesh, point);
    EdgeId spokes[3];
    for (int i = 0; i < 3; i++) {
        spokes[i] = add_edge(mesh, vertex, edge_from(mesh, sides[i]));
    }
    for (int i = 0; i < 3; i++) {
        join_triangle(mesh, spokes[i], sides[i], edge_twin(spokes[(i + 1) % 3]));
        ARRAY_PUSH(mesh->arena, &mesh->suspects, sides[i]);
    }
    for (int i = 0; i < 3; i++) {
        // A point on an edge leaves a flat triangle. Flipping that edge away splits it in two.
        if (vertex_side(mesh, edge_from(mesh, sides[i]), edge_to(mesh, sides[i]), vertex) == 0) {
            *edge_barriers(mesh, spokes[i]) = *edge_barriers(mesh, sides[i]);
            *edge_barriers(mesh, spokes[(i + 1) % 3]) = *edge_barriers(mesh, sides[i]);
            *edge_barriers(mesh, sides[i]) = NONE;
            triangulation_flip(mesh, sides[i]);
            suspect_neighbours(mesh, sides[i]);
        }
    }
    triangulation_relax(mesh);
    return vertex;
}
