#include "engine/world/path.h"

#include <string.h>

enum {

    LINKS_KNOWN = 1 << SIDE_COUNT,
    FROM_START = SIDE_COUNT,
    // Enough for the largest map, with distances in 128ths of a hex.
    KEY_NODE_BITS = 23,
    KEY_DISTANCE_BITS = 18,
};

// Room that a straightened route leaves beside walls, so that bodies do not scrape them.
#define ELBOW_ROOM FIXED_MILLI(80)

// How far a route may overlap a wall: more than a body that leans on one does, and less than would
// wedge it.
#define LEANING (BODY_SLOP / 2)

typedef struct Node {
    uint32_t search; // the search that the next three fields belong to
    int32_t steps;
    uint8_t came_from; // a HexSide, or FROM_START
    bool expanded;
    uint8_t links; // a bit for each side that is open, and LINKS_KNOWN
} Node;

struct PathFinder {
    int cols, rows;
    Node *nodes;
    uint32_t search;
    uint64_t *heap; // keys that order nodes by estimate, then nearness to the goal, then index
    int heap_count;
    Point *trail;
};

PathFinder *path_finder_new(Arena *arena, const Map *map) {
    PathFinder *finder = ARENA_NEW(arena, PathFinder, 1);
    finder->cols = 2 * map->cols + 1;
    finder->rows = 2 * map->rows;
    finder->nodes = ARENA_NEW(arena, Node, finder->cols * finder->rows);
    finder->heap = ARENA_NEW(arena, uint64_t, (finder->cols * finder->rows + 2) * SIDE_COUNT);
    finder->trail = ARENA_NEW(arena, Point, finder->cols * finder->rows + 1);
    return finder;
}

static Point node_position(Cell node) {
    return point_scale(hex_centre(node), 1, 2);
}

static Cell node_nearest(Point point) {
    return hex_at(point_scale(point, 2, 1));
}

static Node *node_at(const PathFinder *finder, Cell node) {
    return &finder->nodes[node.row * finder->cols + node.col];
}

static void heap_push(PathFinder *finder, uint64_t key) {
    int index = finder->heap_count++;
    for (; index > 0 && finder->heap[(index - 1) / 2] > key; index = (index - 1) / 2) {
        finder->heap[index] = finder->heap[(index - 1) / 2];
    }
    finder->heap[index] = key;
}

static Cell heap_pop(PathFinder *finder) {
    uint64_t *heap = finder->heap;
    const int node = (int)(heap[0] & ((1U << KEY_NODE_BITS) - 1));
    const uint64_t last = heap[--finder->heap_count];
    int index = 0;
    for (int child = 1; child < finder->heap_count; child = 2 * index + 1) {
        child += child + 1 < finder->heap_count && heap[child + 1] < heap[child];
        if (heap[child] >= last) {
            break;
        }
        heap[index] = heap[child];
        index = child;
    }
    heap[index] = last;
    return (Cell){node % finder->cols, node / finder->cols};
}

static bool door_is_near(const Body *body, Point position) {
    const WallFilter closed_or_not = {body->filter.layers, NULL};
    WallCursor cursor = walls_near(body->walls, closed_or_not, position, FIXED_ONE + body->radius);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR) {
            return true;
        }
    }
    return false;
}

static unsigned links_of(const PathFinder *finder, const Body *body, Cell cell) {
    Node *node = node_at(finder, cell);
    if (node->links & LINKS_KNOWN) {
        return node->links;
    }
    const Point position = node_position(cell);
    unsigned links = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Point next = node_position(hex_neighbour(cell, (HexSide)side));
        if (walls_sweep_clear(body->walls, body->filter, position, next, body->radius)) {
            links |= 1U << side;
        }
    }
    if (!door_is_near(body, position)) {
        node->links = (uint8_t)(links | LINKS_KNOWN);
    }
    return links;
}

static void offer(PathFinder *finder, Cell cell, int steps, int came_from, Point goal) {
    if (cell.col < 0 || cell.col >= finder->cols || cell.row < 0 || cell.row >= finder->rows) {
        return;
    }
    Node *node = node_at(finder, cell);
    if (node->search == finder->search && node->steps <= steps) {
        return;
    }
    *node = (Node){finder->search, steps, (uint8_t)came_from, false, node->links};
    const int estimate = steps + hex_distance(cell, node_nearest(goal));
    const Fixed distance =
        int_min(point_distance(node_position(cell), goal) / 512, (1 << KEY_DISTANCE_BITS) - 1);
    heap_push(finder, (uint64_t)estimate << (KEY_DISTANCE_BITS + KEY_NODE_BITS) |
                          (uint64_t)distance << KEY_NODE_BITS | (uint64_t)(node - finder->nodes));
}

static void start_search(PathFinder *finder, const Body *body, Point from, Point goal) {
    if (++finder->search == 0) {
        memset(finder->nodes, 0, (size_t)finder->cols * (size_t)finder->rows * sizeof(Node));
        finder->search = 1;
    }
    finder->heap_count = 0;
    const Cell nearest = node_nearest(from);
    for (int side = 0; side <= SIDE_COUNT; side++) {
        const Cell cell = side < SIDE_COUNT ? hex_neighbour(nearest, (HexSide)side) : nearest;
        if (walls_sweep_clear(body->walls, body->filter, from, node_position(cell),
                              body->radius - 2 * BODY_SLOP)) {
            offer(finder, cell, side < SIDE_COUNT, FROM_START, goal);
        }
    }
}

static bool leads_to_goal(const Body *body, Point position, Point goal) {
    return point_within(position, goal, FIXED_MILLI(600)) &&
           walls_line_clear(body->walls, body->filter, position, goal);
}

// Fills the trail backward from the goal, or from the node nearest it, and returns its length.
static int search(PathFinder *finder, const Body *body, Point goal, int effort) {
    Cell best = {0};
    Fixed best_distance = INT32_MAX;
    bool found = false;
    for (int expansions = 0; !found && finder->heap_count > 0 && expansions < effort;) {
        const Cell cell = heap_pop(finder);
        Node *node = node_at(finder, cell);
        if (node->expanded) {
            continue;
        }
        node->expanded = true;
        expansions++;
        found = leads_to_goal(body, node_position(cell), goal);
        if (found || point_within(node_position(cell), goal, best_distance - 1)) {
            best = cell;
            best_distance = point_distance(node_position(cell), goal);
        }
        const unsigned links = links_of(finder, body, cell);
        for (int side = 0; side < SIDE_COUNT; side++) {
            if (links & 1U << side) {
                offer(finder, hex_neighbour(cell, (HexSide)side), node->steps + 1,
                      (int)hex_opposite((HexSide)side), goal);
            }
        }
    }
    if (best_distance == INT32_MAX) {
        return 0;
    }
    int length = 0;
    if (found) {
        finder->trail[length++] = goal;
    }
    finder->trail[length++] = node_position(best);
    while (node_at(finder, best)->came_from != FROM_START) {
        best = hex_neighbour(best, (HexSide)node_at(finder, best)->came_from);
        finder->trail[length++] = node_position(best);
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

Route path_find(PathFinder *finder, const Body *body, Point from, Point goal, int effort) {
    if (walls_sweep_clear(body->walls, body->filter, from, goal, body->radius - LEANING)) {
        return (Route){.points = {goal}, .count = 1, .arrives = true};
    }
    start_search(finder, body, from, goal);
    Route route = {0};
    for (int next = search(finder, body, goal, effort) - 1;
         next >= 0 && route.count < ROUTE_CAPACITY; next--) {
        while (next > 0 && has_room(body, from, finder->trail[next - 1])) {
            next--;
        }
        route.arrives = point_equal(finder->trail[next], goal);
        if (route.arrives || !point_within(from, finder->trail[next], body->radius / 2)) {
            from = finder->trail[next];
            route.points[route.count++] = from;
        }
    }
    return route;
}
