#include "game/navigation/nav_graph.h"

#include "engine/base/heap.h"
#include "game/sim/movement.h"
#include "game/sim/player.h"

// A node's facts. The lowest bits are its links: six short ones, and then twelve long.
enum {
    SHORT_LINKS = (1 << SIDE_COUNT) - 1,
    KNOWS_FOOTING = 1 << MOST_LINKS,
    HAS_FOOTING = KNOWS_FOOTING << 1,
    KNOWS_SHORT_LINKS = HAS_FOOTING << 1,
    KNOWS_LONG_LINKS = KNOWS_SHORT_LINKS << 1,
    HAS_PASSAGES = KNOWS_LONG_LINKS << 1,
};

enum { NODE_BITS = 23 }; // enough for the largest map

// Where there is room, a node stands this much further off a wall than it must.
#define ELBOW_ROOM FIXED_MILLI(60)
#define FURTHEST_EASING FIXED_MILLI(490)

bool nav_is_clear(const NavGraph *nav, Point from, Point to) {
    const Body *body = &nav->body;
    return walls_sweep_clear(body->walls, body->filter, from, to, body->radius - BODY_SLOP);
}

static bool ease_off_walls(const NavGraph *nav, Point place, Point *eased) {
    Body body = nav->body;
    LocalWalls room;
    body.walls = walls_gather(body.walls, body.filter.layers, place,
                              2 * (body.radius + ELBOW_ROOM + BODY_SLOP), &room);
    *eased = place;
    if (walls_sweep_clear(body.walls, body.filter, place, place, body.radius + ELBOW_ROOM)) {
        return true;
    }
    for (body.radius += ELBOW_ROOM; body.radius >= nav->body.radius; body.radius -= ELBOW_ROOM) {
        *eased = body_slide(&body, place, (Point){0, 0});
        if (walls_sweep_clear(body.walls, body.filter, *eased, *eased,
                              nav->body.radius - BODY_SLOP)) {
            return point_within(*eased, place, FURTHEST_EASING);
        }
    }
    return false;
}

static void find_footing(const NavGraph *nav, Cell cell, NavNode *node) {
    const Map *map = &nav->stage->level->map;
    const Point place = lattice_position(cell);
    Point eased = place;
    Cell ground = hex_at(place);
    node->facts |= KNOWS_FOOTING;
    // A node on the edge of a solid cell is as much in the cell beside it.
    if (map_terrain(map, ground)->solid) {
        const Point inward = point_sub(hex_centre(ground), place);
        eased = point_sub(place, point_scale(inward, 1, 64));
        ground = hex_at(eased);
    }
    if (!map_terrain(map, ground)->solid && ease_off_walls(nav, eased, &eased) &&
        !level_is_solid_at(nav->stage->level, eased)) {
        const Point offset = point_sub(eased, place);
        *node = (NavNode){(int16_t)offset.x, (int16_t)offset.y, node->facts | HAS_FOOTING};
    }
}

NodeId nav_node(NavGraph *nav, Cell cell) {
    if (cell.col < 0 || cell.col >= nav->cols || cell.row < 0 || cell.row >= nav->rows) {
        return NO_NODE;
    }
    const NodeId node = cell.row * nav->cols + cell.col;
    if (!(nav->nodes[node].facts & KNOWS_FOOTING)) {
        find_footing(nav, cell, &nav->nodes[node]);
    }
    return nav->nodes[node].facts & HAS_FOOTING ? node : NO_NODE;
}

NodeId nav_known_node(const NavGraph *nav, Cell cell) {
    const NodeId node = cell.row * nav->cols + cell.col;
    return nav->nodes[node].facts & HAS_FOOTING ? node : NO_NODE;
}

// A long link is two steps, the second of them straight on or a side further round.
static HexSide first_step(int link) {
    return (HexSide)(link % SIDE_COUNT);
}

static HexSide second_step(int link) {
    return (HexSide)((link + (link >= 2 * SIDE_COUNT)) % SIDE_COUNT);
}

static Cell link_end(Cell cell, int link) {
    const Cell next = hex_neighbour(cell, first_step(link));
    return link < SIDE_COUNT ? next : hex_neighbour(next, second_step(link));
}

static bool can_link(NavGraph *nav, NodeId node, NodeId other) {
    return other != NO_NODE && nav_is_clear(nav, nav_position(nav, node), nav_position(nav, other));
}

static uint32_t short_links(NavGraph *nav, NodeId node) {
    uint32_t *facts = &nav->nodes[node].facts;
    const Cell cell = nav_cell(nav, node);
    for (int side = 0; side < SIDE_COUNT && !(*facts & KNOWS_SHORT_LINKS); side++) {
        const NodeId other = nav_node(nav, link_end(cell, side));
        const uint32_t theirs = other == NO_NODE ? 0 : nav->nodes[other].facts;
        const bool linked = theirs & KNOWS_SHORT_LINKS ? theirs >> hex_opposite((HexSide)side) & 1
                                                       : can_link(nav, node, other);
        *facts |= (uint32_t)linked << side;
    }
    *facts |= KNOWS_SHORT_LINKS;
    return *facts & SHORT_LINKS;
}

static bool has_two_steps(NavGraph *nav, NodeId node, HexSide first, HexSide second) {
    return short_links(nav, node) >> first & 1 &&
           short_links(nav, nav_node(nav, hex_neighbour(nav_cell(nav, node), first))) >> second & 1;
}

// They are only for where short ones will not do, as along a narrow corridor.
static void find_long_links(NavGraph *nav, NodeId node) {
    for (int link = SIDE_COUNT; link < MOST_LINKS; link++) {
        if (!has_two_steps(nav, node, first_step(link), second_step(link)) &&
            !has_two_steps(nav, node, second_step(link), first_step(link)) &&
            can_link(nav, node, nav_node(nav, link_end(nav_cell(nav, node), link)))) {
            nav->nodes[node].facts |= 1U << link;
        }
    }
}

static bool may_need_long_links(const NavGraph *nav, NodeId node) {
    const Point position = nav_position(nav, node);
    const Fixed reach = FIXED_ONE + nav->body.radius + ELBOW_ROOM;
    return !occupancy_is_open(&nav->body.walls->occupancy, position, position, reach);
}

int nav_links(NavGraph *nav, NodeId node, NodeId links[MOST_LINKS]) {
    uint32_t *facts = &nav->nodes[node].facts;
    const Cell cell = nav_cell(nav, node);
    if (!(*facts & KNOWS_LONG_LINKS)) {
        short_links(nav, node);
        if (may_need_long_links(nav, node)) {
            find_long_links(nav, node);
        }
        *facts |= KNOWS_LONG_LINKS;
    }
    int count = 0;
    for (int link = 0; (*facts & (KNOWS_FOOTING - 1)) >> link != 0; link++) {
        if (*facts >> link & 1) {
            const Cell end = link_end(cell, link);
            links[count++] = end.row * nav->cols + end.col;
        }
    }
    return count;
}

int nav_diagonals(NavGraph *nav, NodeId node, NodeId diagonals[SIDE_COUNT]) {
    int count = 0;
    for (int link = 2 * SIDE_COUNT; link < MOST_LINKS; link++) {
        if (has_two_steps(nav, node, first_step(link), second_step(link)) &&
            has_two_steps(nav, node, second_step(link), first_step(link))) {
            diagonals[count++] = nav_node(nav, link_end(nav_cell(nav, node), link));
        }
    }
    return count;
}

int nav_links_beyond(NavGraph *nav, NodeId node, const int32_t *marks, NodeId links[MOST_LINKS]) {
    const Cell cell = nav_cell(nav, node);
    const int kinds = may_need_long_links(nav, node) ? MOST_LINKS : SIDE_COUNT;
    int count = 0;
    for (int link = 0; link < kinds; link++) {
        const NodeId other = nav_node(nav, link_end(cell, link));
        if (other != NO_NODE && marks[other] == 0 && can_link(nav, node, other)) {
            links[count++] = other;
        }
    }
    return count;
}

int nav_nearby(NavGraph *nav, WallFilter filter, Point point, NodeId *nearby, int most) {
    enum { RINGS = 3, SIDE = 2 * RINGS + 1 };
    const Cell middle = lattice_nearest(point);
    // Each key is a squared distance and then a node. Most are never tried.
    uint64_t keys[SIDE * SIDE];
    Heap queue = {keys, 0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Cell cell = {middle.col + i % SIDE - RINGS, middle.row + i / SIDE - RINGS};
        const NodeId node = hex_distance(middle, cell) <= RINGS ? nav_node(nav, cell) : NO_NODE;
        if (node != NO_NODE) {
            const Point offset = point_sub(nav_position(nav, node), point);
            heap_push(&queue, (uint64_t)point_dot(offset, offset) << NODE_BITS | (uint64_t)node);
        }
    }
    int count = 0;
    while (count < most && queue.count > 0) {
        const NodeId node = (NodeId)(heap_pop(&queue) & ((1U << NODE_BITS) - 1));
        if (walls_sweep_clear(nav->body.walls, filter, point, nav_position(nav, node),
                              nav->body.radius - 2 * BODY_SLOP)) {
            nearby[count++] = node;
        }
    }
    return count;
}

NodeId nav_nearest(NavGraph *nav, WallFilter filter, Point point) {
    NodeId nearest = NO_NODE;
    nav_nearby(nav, filter, point, &nearest, 1);
    return nearest;
}

NodeId nav_start(NavGraph *nav) {
    const Point start = player_start_position(nav->stage, nav->state);
    return nav_nearest(nav, nav->body.filter, start);
}

static int compare_by_from(const void *left, const void *right) {
    const Passage *a = left;
    const Passage *b = right;
    const int orders[] = {COMPARE(a->from, b->from),         COMPARE(a->to, b->to),
                          COMPARE(a->kind, b->kind),         COMPARE(a->doors[0], b->doors[0]),
                          COMPARE(a->doors[1], b->doors[1]), point_compare(a->stand, b->stand)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return point_compare(a->onward, b->onward);
}

static int compare_by_to(const void *left, const void *right) {
    const int order = COMPARE(((const Passage *)left)->to, ((const Passage *)right)->to);
    return order != 0 ? order : compare_by_from(left, right);
}

void nav_index_passages(Arena *arena, NavGraph *nav) {
    ARRAY_SORT(&nav->passages, compare_by_from);
    ARRAY_COPY(arena, &nav->arrivals, &nav->passages);
    ARRAY_SORT(&nav->arrivals, compare_by_to);
    for (int i = 0; i < nav->passages.count; i++) {
        nav->nodes[nav->passages.items[i].from].facts |= HAS_PASSAGES;
        nav->nodes[nav->passages.items[i].to].facts |= HAS_PASSAGES;
    }
}

NavGraph *nav_new(Arena *arena, const Stage *stage) {
    const Map *map = &stage->level->map;
    const State *state = state_new(arena, stage);
    NavGraph *nav = ARENA_NEW(arena, NavGraph, 1);
    *nav = (NavGraph){stage, state, movement_body(stage, state, stage->tuning.player_radius),
                      2 * map->cols + 1, .rows = 2 * map->rows};
    nav->nodes = ARENA_NEW(arena, NavNode, nav_node_count(nav));
    return nav;
}

static const Passage *first_not_before(const PassageList *list, bool by_to, NodeId node) {
    int low = 0;
    for (int high = list->count; low < high;) {
        const int middle = low + (high - low) / 2;
        if ((by_to ? list->items[middle].to : list->items[middle].from) < node) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return list->items + low;
}

static PassageRange passages_at(const NavGraph *nav, bool by_to, NodeId node) {
    const PassageList *list = by_to ? &nav->arrivals : &nav->passages;
    return nav->nodes[node].facts & HAS_PASSAGES
               ? (PassageRange){first_not_before(list, by_to, node),
                                first_not_before(list, by_to, node + 1)}
               : (PassageRange){0};
}

PassageRange nav_passages_from(const NavGraph *nav, NodeId node) {
    return passages_at(nav, false, node);
}

PassageRange nav_passages_to(const NavGraph *nav, NodeId node) {
    return passages_at(nav, true, node);
}
