#include "engine/sight/sight_index.h"

enum { TRIANGLES_PER_MORTON_ENTRY = 8 };

// Each triangle once, by its lowest half-edge, in order along the curve.
static MortonEntries list_triangles(const Triangulation *mesh) {
    MortonEntries triangles = {0};
    for (EdgeId edge = 0; edge < mesh->halves.count; edge++) {
        const EdgeId next = edge_next(mesh, edge);
        if (edge < next && edge < edge_next(mesh, next)) {
            const Point sum = point_add(point_add(vertex_position(mesh, edge_from(mesh, edge)),
                                                  vertex_position(mesh, edge_to(mesh, edge))),
                                        vertex_position(mesh, edge_apex(mesh, edge)));
            ARRAY_PUSH(mesh->arena, &triangles,
                       (MortonEntry){morton_key(point_scale(sum, 1, 3)), edge});
        }
    }
    morton_sort(&triangles);
    return triangles;
}

static Layers layers_of(const Triangulation *mesh, EdgeId edge) {
    Layers layers = edge_next(mesh, edge_twin(edge)) == NONE ? SIDE_ON_FRAME : 0;
    for (int32_t i = *edge_barriers(mesh, edge); i != NONE; i = mesh->barriers.items[i].next) {
        const Barrier *barrier = &mesh->barriers.items[i];
        layers |=
            barrier->door == NO_DOOR ? (Layers)(barrier->layers & LAYERS_SIGHT) : SIDE_HAS_DOOR;
        layers |= barrier->bent ? SIDE_MAY_BEND : 0;
    }
    return layers;
}

static void pack(Arena *arena, SightIndex *index, const Triangulation *mesh) {
    const MortonEntries triangles = list_triangles(mesh);
    const int side_count = 3 * triangles.count;
    EdgeId *edges = ARENA_NEW(mesh->arena, EdgeId, side_count);
    SideId *side_ids = ARENA_NEW(mesh->arena, SideId, mesh->halves.count);
    for (SideId id = 0; id < side_count; id++) {
        edges[id] = id % 3 == 0 ? triangles.items[id / 3].subject : edge_next(mesh, edges[id - 1]);
        side_ids[edges[id]] = id;
        if (id % (3 * TRIANGLES_PER_MORTON_ENTRY) == 0) {
            ARRAY_PUSH(arena, &index->entries, (MortonEntry){triangles.items[id / 3].key, id});
        }
    }

    index->sides = ARENA_NEW(arena, Side, side_count);
    index->first_barriers = ARENA_NEW(arena, int32_t, side_count);
    for (SideId id = 0; id < side_count; id++) {
        const EdgeId edge = edges[id];
        index->sides[id] = (Side){.apex = vertex_position(mesh, edge_apex(mesh, edge)),
                                  .twin = side_ids[edge_twin(edge)],
                                  .layers = layers_of(mesh, edge),
                                  .to_next = id % 3 == 2 ? -2 : 1,
                                  .to_previous = id % 3 == 0 ? 2 : -1};
        index->first_barriers[id] = *edge_barriers(mesh, edge);
    }
    index->barriers = ARENA_NEW(arena, Barrier, mesh->barriers.count);
    for (int i = 0; i < mesh->barriers.count; i++) {
        index->barriers[i] = mesh->barriers.items[i];
    }
}

const SightIndex *sight_index_build(Arena *arena, const Walls *walls) {
    SightIndex *index = ARENA_NEW(arena, SightIndex, 1);
    index->walls = walls;
    Arena scratch = {0};
    Triangulation mesh;
    if (triangulation_of_walls(&scratch, &walls->list, &mesh)) {
        pack(arena, index, &mesh);
    }
    arena_free(&scratch);
    return index;
}

bool sight_index_is_fast(const SightIndex *index) {
    return index->sides != NULL;
}

static bool lies_beyond(const Side *side, Vec point) {
    return vec_cross(vec_sub(vec_of(side_start(side)), point),
                     vec_sub(vec_of(side_end(side)), point)) < 0;
}

const Side *index_locate(const SightIndex *index, Vec point) {
    // The curve has long jumps, so the entry after may be much nearer than the one before.
    const MortonEntries *entries = &index->entries;
    const int found = morton_find(entries, vec_to_point(point));
    const Side *before = &index->sides[entries->items[found].subject];
    const Side *after =
        &index->sides[entries->items[int_min(found + 1, entries->count - 1)].subject];
    const Side *entry =
        vec_distance(vec_of(before->apex), point) <= vec_distance(vec_of(after->apex), point)
            ? before
            : after;
    if (lies_beyond(entry, point)) {
        entry = &index->sides[entry->twin];
    }
    // Among walls, a walk that always prefers the same side can go round in a circle.
    for (Rng coin = {0};;) {
        const Side *exits[] = {side_next(entry), side_previous(entry)};
        const uint32_t first = rng_next(&coin) & 1U;
        if (lies_beyond(exits[first], point)) {
            entry = &index->sides[exits[first]->twin];
        } else if (lies_beyond(exits[1 - first], point)) {
            entry = &index->sides[exits[1 - first]->twin];
        } else {
            return entry;
        }
    }
}
