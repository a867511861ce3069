#include "engine/world/path.h"

#include "engine/base/heap.h"

#include <string.h>

enum {
    FROM_START = SIDE_COUNT,
    MOST_START_RINGS = 6,
    // A node is first offered at most two steps late, so it is queued at most this often.
    MOST_OFFERS = 3,
    // Enough for the largest map.
    KEY_NODE_BITS = 23,
    KEY_DISTANCE_BITS = 18,
};

// Room that a straightened route leaves beside walls, so that bodies do not scrape them.
#define ELBOW_ROOM FIXED_MILLI(80)

// How far a route may overlap a wall: more than a body that leans on one does, and less than would
// wedge it.
#define LEANING (BODY_SLOP / 2)

typedef struct Node {
    uint32_t search; // the search that the rest belongs to
    int32_t steps;
    uint8_t came_from; // a HexSide, or FROM_START
    bool expanded;
} Node;

struct PathFinder {
    Lattice lattice;
    Node *nodes;
    uint32_t search;
    Heap heap; // keys order nodes by estimate, then nearness to the goal, then index
    Cell goal_node;
    Point *trail;
    Budget *budget; // or NULL
};

PathFinder *path_finder_new(Arena *arena, const Map *map, Budget *budget) {
    PathFinder *finder = ARENA_NEW(arena, PathFinder, 1);
    finder->lattice = lattice_new(arena, map);
    const int count = finder->lattice.cols * finder->lattice.rows;
    finder->nodes = ARENA_NEW(arena, Node, count);
    finder->heap.keys = ARENA_NEW(arena, uint64_t, count * MOST_OFFERS);
    finder->trail = ARENA_NEW(arena, Point, count + 1);
    finder->budget = budget;
    return finder;
}

static Node *node_at(const PathFinder *finder, Cell node) {
    return &finder->nodes[node.row * finder->lattice.cols + node.col];
}

static Cell take_best(PathFinder *finder) {
    const int node = (int)(heap_pop(&finder->heap) & ((1U << KEY_NODE_BITS) - 1));
    return (Cell){node % finder->lattice.cols, node / finder->lattice.cols};
}

static int64_t squared_distance(Cell node, Point goal) {
    const Point offset = point_sub(lattice_position(node), goal);
    return point_dot(offset, offset);
}

// Its square in 32nds, or beyond 78 hexes something coarser. Without it to break ties, a search
// would try every one of the equally short ways across open ground.
static uint64_t distance_key(Cell node, Point goal) {
    enum { MOST = (1 << KEY_DISTANCE_BITS) - 1, FINE = (MOST + 1) / 4 * 3 };
    const int32_t squared = (int32_t)(squared_distance(node, goal) >> 27);
    return (uint64_t)(squared < FINE ? squared : int_min(FINE + (squared - FINE) / 1024, MOST));
}

static void offer(PathFinder *finder, Cell cell, int steps, int came_from, Point goal) {
    if (!lattice_contains(&finder->lattice, cell)) {
        return;
    }
    Node *node = node_at(finder, cell);
    if (node->search == finder->search && node->steps <= steps) {
        return;
    }
    *node = (Node){finder->search, steps, (uint8_t)came_from, false};
    const int estimate = steps + hex_distance(cell, finder->goal_node);
    heap_push(&finder->heap, (uint64_t)estimate << (KEY_DISTANCE_BITS + KEY_NODE_BITS) |
                                 distance_key(cell, goal) << KEY_NODE_BITS |
                                 (uint64_t)(node - finder->nodes));
}

static void start_search(PathFinder *finder, const Body *body, Point from, Point goal) {
    if (++finder->search == 0) {
        memset(finder->nodes, 0,
               (size_t)finder->lattice.cols * (size_t)finder->lattice.rows * sizeof(Node));
        finder->search = 1;
    }
    finder->heap.count = 0;
    finder->goal_node = lattice_nearest(goal);
    // Deep in a sharp corner, the nearest node that a body can get to may be some way off.
    const Cell nearest = lattice_nearest(from);
    for (int rings = 1; rings <= MOST_START_RINGS && finder->heap.count == 0; rings++) {
        const int side = 2 * rings + 1;
        for (int i = 0; i < side * side; i++) {
            const Cell cell = {nearest.col + i % side - rings, nearest.row + i / side - rings};
            const int steps = hex_distance(nearest, cell);
            if (steps <= rings &&
                walls_sweep_clear(body->walls, body->filter, from, lattice_position(cell),
                                  body->radius - 2 * BODY_SLOP)) {
                offer(finder, cell, steps, FROM_START, goal);
            }
        }
    }
}

static bool leads_to_goal(const Body *body, Point position, Point goal) {
    return point_within(position, goal, FIXED_MILLI(600)) &&
           walls_line_clear(body->walls, body->filter, position, goal);
}

// Fills the trail backward from the goal, or from the node nearest it, and returns its length.
static int search(PathFinder *finder, const Body *body, Point goal, int *effort) {
    Cell best = {0};
    int64_t best_distance = INT64_MAX;
    bool found = false;
    while (!found && finder->heap.count > 0 && *effort > 0 &&
           (!finder->budget || budget_spend(finder->budget, 2))) {
        const Cell cell = take_best(finder);
        Node *node = node_at(finder, cell);
        if (node->expanded) {
            continue;
        }
        node->expanded = true;
        --*effort;
        found = leads_to_goal(body, lattice_position(cell), goal);
        if (found || squared_distance(cell, goal) < best_distance) {
            best = cell;
            best_distance = squared_distance(cell, goal);
        }
        const unsigned links = lattice_links(&finder->lattice, body, cell);
        for (int side = 0; side < SIDE_COUNT; side++) {
            if (links & 1U << side) {
                offer(finder, hex_neighbour(cell, (HexSide)side), node->steps + 1,
                      (int)hex_opposite((HexSide)side), goal);
            }
        }
    }
    if (best_distance == INT64_MAX) {
        return 0;
    }
    int length = 0;
    if (found) {
        finder->trail[length++] = goal;
    }
    finder->trail[length++] = lattice_position(best);
    while (node_at(finder, best)->came_from != FROM_START) {
        best = hex_neighbour(best, (HexSide)node_at(finder, best)->came_from);
        finder->trail[length++] = lattice_position(best);
    }
    return length;
}

static bool has_room(const Body *body, Point from, Point to) {
    // The ends may be against a wall already, so only the way between them needs elbow room.
    const Point run = point_sub(to, from);
    const Point inset = point_with_length(run, int_min(point_length(run) / 2, FIXED_HALF));
    return walls_sweep_clear(body->walls, body->filter, from, to, body->radius - LEANING) &&
           walls_sweep_clear(body->walls, body->filter, point_add(from, inset),
                             point_sub(to, inset), body->radius + ELBOW_ROOM);
}

// Goes on along the trail for as long as the body could get there straight. Each look costs as much
// as it is long, so far ahead it takes strides.
static int furthest_with_room(const PathFinder *finder, const Body *body, Point from, int first) {
    enum { ONE_AT_A_TIME = 128, PASSED_PER_STRIDE = 16 };
    int next = first;
    while (next > 0) {
        const int stride = 1 + int_max(first - next - ONE_AT_A_TIME, 0) / PASSED_PER_STRIDE;
        const int beyond = int_max(next - stride, 0);
        if (!has_room(body, from, finder->trail[beyond])) {
            break;
        }
        next = beyond;
    }
    return next;
}

Route path_find(PathFinder *finder, const Body *body, Point from, Point goal, int *effort) {
    if (walls_sweep_clear(body->walls, body->filter, from, goal, body->radius - LEANING)) {
        return (Route){.points = {goal}, .count = 1, .arrives = true, .is_way = true};
    }
    start_search(finder, body, from, goal);
    const int length = search(finder, body, goal, effort);
    Route route = {.is_way = length > 0 && point_equal(finder->trail[0], goal)};
    for (int next = length - 1; next >= 0 && route.count < ROUTE_CAPACITY; next--) {
        next = furthest_with_room(finder, body, from, next);
        route.arrives = point_equal(finder->trail[next], goal);
        if (route.arrives || !point_within(from, finder->trail[next], body->radius / 2)) {
            from = finder->trail[next];
            route.points[route.count++] = from;
        }
    }
    return route;
}
