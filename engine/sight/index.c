#include "engine/sight/index.h"

// Building gives up after this much work. Walls that do not cross take under 20 steps each.
enum { STEPS_PER_WALL = 600, SPARE_STEPS = 40000000 };

static uint64_t spread_bits(Fixed coordinate) {
    uint64_t bits = (uint64_t)((int64_t)coordinate - INT32_MIN);
    bits = (bits | bits << 16) & UINT64_C(0x0000FFFF0000FFFF);
    bits = (bits | bits << 8) & UINT64_C(0x00FF00FF00FF00FF);
    bits = (bits | bits << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    bits = (bits | bits << 2) & UINT64_C(0x3333333333333333);
    return (bits | bits << 1) & UINT64_C(0x5555555555555555);
}

static uint64_t key_of(Point point) {
    return spread_bits(point.x) | spread_bits(point.y) << 1;
}

// The last landmark at or before a point on the curve, or else the first.
static int landmark_at(const SightIndex *index, Point point) {
    const uint64_t key = key_of(point);
    int first = 0;
    for (int count = index->landmarks.count; count > 1; count -= count / 2) {
        first += index->landmarks.items[first + count / 2].key <= key ? count / 2 : 0;
    }
    return first;
}

static VertexId vertex_at(const SightIndex *index, Point point) {
    return index->landmarks.items[landmark_at(index, point)].vertex;
}

typedef struct Corner {
    uint64_t key;
    Point position;
} Corner;

static int compare_corners(const void *left, const void *right) {
    return COMPARE(((const Corner *)left)->key, ((const Corner *)right)->key);
}

static bool blocks_sight(const Wall *wall) {
    return (wall->layers & LAYERS_SIGHT) != 0;
}

// Gives the walls' ends in order along the curve, each once, and returns how many there are.
static int gather_corners(const WallList *walls, Corner *corners) {
    int count = 0;
    for (int i = 0; i < walls->count; i++) {
        const Wall *wall = &walls->items[i];
        if (blocks_sight(wall)) {
            corners[count++] = (Corner){key_of(wall->a), wall->a};
            corners[count++] = (Corner){key_of(wall->b), wall->b};
        }
    }
    array_sort(corners, count, sizeof(Corner), compare_corners);
    int distinct = 0;
    for (int i = 0; i < count; i++) {
        if (distinct == 0 || corners[i].key != corners[distinct - 1].key) {
            corners[distinct++] = corners[i];
        }
    }
    return distinct;
}

// Goes along the curve in ever finer passes. Each point then starts from a neighbour, and changes
// few edges, whatever order the walls came in.
static void add_corners(Arena *arena, SightIndex *index) {
    Arena scratch = {0};
    Corner *corners = ARENA_NEW(&scratch, Corner, 2 * index->walls->list.count);
    const int count = gather_corners(&index->walls->list, corners);
    index->mesh = triangulation_start(arena, count);
    ARRAY_RESERVE(arena, &index->landmarks, count);
    index->landmarks.count = count;
    Landmark *landmarks = index->landmarks.items;
    for (int stride = 1 << 29; stride > 0; stride /= 2) {
        for (int i = stride - 1; i < count; i += 2 * stride) {
            const VertexId near = i >= stride ? landmarks[i - stride].vertex : 0;
            landmarks[i] = (Landmark){
                corners[i].key, triangulation_insert(&index->mesh, corners[i].position, near)};
        }
    }
    arena_free(&scratch);
}

static bool add_walls(SightIndex *index) {
    const WallList *walls = &index->walls->list;
    const int64_t most_steps = (int64_t)walls->count * STEPS_PER_WALL + SPARE_STEPS;
    for (int i = 0; i < walls->count; i++) {
        const Wall *wall = &walls->items[i];
        if (blocks_sight(wall) &&
            !triangulation_add_wall(&index->mesh, vertex_at(index, wall->a),
                                    vertex_at(index, wall->b), wall, most_steps)) {
            return false;
        }
    }
    return true;
}

Crossing index_crossing(const SightIndex *index, EdgeId edge) {
    const Triangulation *mesh = &index->mesh;
    const bool stops =
        *edge_barriers(mesh, edge) != NONE || edge_next(mesh, edge_twin(edge)) == NONE;
    return (Crossing)edge | (stops ? CROSSING_STOP : 0);
}

static void add_portals(Arena *arena, SightIndex *index) {
    const Triangulation *mesh = &index->mesh;
    index->portals = ARENA_NEW(arena, Portal, mesh->halves.count);
    for (EdgeId edge = 0; edge < mesh->halves.count; edge++) {
        const EdgeId first = edge_next(mesh, edge_twin(edge));
        if (first != NONE) {
            index->portals[edge] =
                (Portal){vertex_position(mesh, edge_to(mesh, first)), index_crossing(index, first),
                         index_crossing(index, edge_next(mesh, first))};
        }
    }
}

const SightIndex *sight_index_build(Arena *arena, const Walls *walls) {
    SightIndex *index = ARENA_NEW(arena, SightIndex, 1);
    index->walls = walls;
    add_corners(arena, index);
    index->complete = add_walls(index);
    if (index->complete) {
        add_portals(arena, index);
    }
    return index;
}

bool sight_index_is_fast(const SightIndex *index) {
    return index->complete;
}

EdgeId index_locate(const SightIndex *index, Vec point) {
    const Point nearest = vec_to_point(point);
    VertexId start = 0;
    if (index->landmarks.count > 0) {
        // The curve has long jumps, so the landmark after may be much nearer than the one before.
        const int before = landmark_at(index, nearest);
        const VertexId a = index->landmarks.items[before].vertex;
        const VertexId b =
            index->landmarks.items[int_min(before + 1, index->landmarks.count - 1)].vertex;
        const Point to_a = point_sub(vertex_position(&index->mesh, a), nearest);
        const Point to_b = point_sub(vertex_position(&index->mesh, b), nearest);
        start = point_dot(to_a, to_a) <= point_dot(to_b, to_b) ? a : b;
    }
    return triangulation_locate(&index->mesh, nearest,
                                vec_scale(vec_sub(point, vec_of(nearest)), FIXED_ONE), start);
}
