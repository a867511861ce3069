#include "game/audit/chart.h"

#include "engine/base/heap.h"
#include "game/sim/ground.h"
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

bool chart_is_clear(const Chart *chart, Point from, Point to) {
    const Body *body = &chart->body;
    return walls_sweep_clear(body->walls, body->filter, from, to, body->radius - BODY_SLOP);
}

static bool ease_off_walls(const Chart *chart, Point place, Point *eased) {
    Body body = chart->body;
    Handful room;
    body.walls = walls_gather(body.walls, body.filter.layers, place,
                              2 * (body.radius + ELBOW_ROOM + BODY_SLOP), &room);
    *eased = place;
    if (walls_sweep_clear(body.walls, body.filter, place, place, body.radius + ELBOW_ROOM)) {
        return true;
    }
    for (body.radius += ELBOW_ROOM; body.radius >= chart->body.radius; body.radius -= ELBOW_ROOM) {
        *eased = body_slide(&body, place, (Point){0, 0});
        if (walls_sweep_clear(body.walls, body.filter, *eased, *eased,
                              chart->body.radius - BODY_SLOP)) {
            return point_within(*eased, place, FURTHEST_EASING);
        }
    }
    return false;
}

static void find_footing(const Chart *chart, Cell cell, ChartNode *node) {
    const Map *map = &chart->stage->level->map;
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
    if (!map_terrain(map, ground)->solid && ease_off_walls(chart, eased, &eased) &&
        !map_terrain(map, hex_at(eased))->solid) {
        const Point offset = point_sub(eased, place);
        *node = (ChartNode){(int16_t)offset.x, (int16_t)offset.y, node->facts | HAS_FOOTING};
    }
}

NodeId chart_node(Chart *chart, Cell cell) {
    if (cell.col < 0 || cell.col >= chart->cols || cell.row < 0 || cell.row >= chart->rows) {
        return NO_NODE;
    }
    const NodeId node = cell.row * chart->cols + cell.col;
    if (!(chart->nodes[node].facts & KNOWS_FOOTING)) {
        find_footing(chart, cell, &chart->nodes[node]);
    }
    return chart->nodes[node].facts & HAS_FOOTING ? node : NO_NODE;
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

static bool can_link(Chart *chart, NodeId node, NodeId other) {
    return other != NO_NODE &&
           chart_is_clear(chart, chart_position(chart, node), chart_position(chart, other));
}

static uint32_t short_links(Chart *chart, NodeId node) {
    uint32_t *facts = &chart->nodes[node].facts;
    const Cell cell = chart_cell(chart, node);
    for (int side = 0; side < SIDE_COUNT && !(*facts & KNOWS_SHORT_LINKS); side++) {
        const NodeId other = chart_node(chart, link_end(cell, side));
        const uint32_t theirs = other == NO_NODE ? 0 : chart->nodes[other].facts;
        const bool linked = theirs & KNOWS_SHORT_LINKS ? theirs >> hex_opposite((HexSide)side) & 1
                                                       : can_link(chart, node, other);
        *facts |= (uint32_t)linked << side;
    }
    *facts |= KNOWS_SHORT_LINKS;
    return *facts & SHORT_LINKS;
}

static bool has_two_steps(Chart *chart, NodeId node, HexSide first, HexSide second) {
    return short_links(chart, node) >> first & 1 &&
           short_links(chart, chart_node(chart, hex_neighbour(chart_cell(chart, node), first))) >>
                   second &
               1;
}

// They are only for where short ones will not do, as along a narrow corridor.
static void find_long_links(Chart *chart, NodeId node) {
    for (int link = SIDE_COUNT; link < MOST_LINKS; link++) {
        if (!has_two_steps(chart, node, first_step(link), second_step(link)) &&
            !has_two_steps(chart, node, second_step(link), first_step(link)) &&
            can_link(chart, node, chart_node(chart, link_end(chart_cell(chart, node), link)))) {
            chart->nodes[node].facts |= 1U << link;
        }
    }
}

static bool may_need_long_links(const Chart *chart, NodeId node) {
    const Point position = chart_position(chart, node);
    const Fixed reach = FIXED_ONE + chart->body.radius + ELBOW_ROOM;
    return !clearance_is_open(&chart->body.walls->clearance, position, position, reach);
}

int chart_links(Chart *chart, NodeId node, NodeId links[MOST_LINKS]) {
    uint32_t *facts = &chart->nodes[node].facts;
    const Cell cell = chart_cell(chart, node);
    if (!(*facts & KNOWS_LONG_LINKS)) {
        short_links(chart, node);
        if (may_need_long_links(chart, node)) {
            find_long_links(chart, node);
        }
        *facts |= KNOWS_LONG_LINKS;
    }
    int count = 0;
    for (int link = 0; (*facts & (KNOWS_FOOTING - 1)) >> link != 0; link++) {
        if (*facts >> link & 1) {
            const Cell end = link_end(cell, link);
            links[count++] = end.row * chart->cols + end.col;
        }
    }
    return count;
}

int chart_links_beyond(Chart *chart, NodeId node, const int32_t *marks, NodeId links[MOST_LINKS]) {
    const Cell cell = chart_cell(chart, node);
    const int kinds = may_need_long_links(chart, node) ? MOST_LINKS : SIDE_COUNT;
    int count = 0;
    for (int link = 0; link < kinds; link++) {
        const NodeId other = chart_node(chart, link_end(cell, link));
        if (other != NO_NODE && marks[other] == 0 && can_link(chart, node, other)) {
            links[count++] = other;
        }
    }
    return count;
}

int chart_nearby(Chart *chart, WallFilter filter, Point point, NodeId *nearby, int most) {
    enum { RINGS = 3, SIDE = 2 * RINGS + 1 };
    const Cell middle = lattice_nearest(point);
    // Each key is a squared distance and then a node. Most are never tried.
    uint64_t keys[SIDE * SIDE];
    Heap queue = {keys, 0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const Cell cell = {middle.col + i % SIDE - RINGS, middle.row + i / SIDE - RINGS};
        const NodeId node = hex_distance(middle, cell) <= RINGS ? chart_node(chart, cell) : NO_NODE;
        if (node != NO_NODE) {
            const Point offset = point_sub(chart_position(chart, node), point);
            heap_push(&queue, (uint64_t)point_dot(offset, offset) << NODE_BITS | (uint64_t)node);
        }
    }
    int count = 0;
    while (count < most && queue.count > 0) {
        const NodeId node = (NodeId)(heap_pop(&queue) & ((1U << NODE_BITS) - 1));
        if (walls_sweep_clear(chart->body.walls, filter, point, chart_position(chart, node),
                              chart->body.radius - 2 * BODY_SLOP)) {
            nearby[count++] = node;
        }
    }
    return count;
}

NodeId chart_nearest(Chart *chart, WallFilter filter, Point point) {
    NodeId nearest = NO_NODE;
    chart_nearby(chart, filter, point, &nearest, 1);
    return nearest;
}

NodeId chart_start(Chart *chart) {
    const Point start = player_start_position(chart->stage, chart->state);
    return chart_nearest(chart, chart->body.filter, start);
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

void chart_index_passages(Arena *arena, Chart *chart) {
    ARRAY_SORT(&chart->passages, compare_by_from);
    ARRAY_COPY(arena, &chart->arrivals, &chart->passages);
    ARRAY_SORT(&chart->arrivals, compare_by_to);
    for (int i = 0; i < chart->passages.count; i++) {
        chart->nodes[chart->passages.items[i].from].facts |= HAS_PASSAGES;
        chart->nodes[chart->passages.items[i].to].facts |= HAS_PASSAGES;
    }
}

Chart *chart_new(Arena *arena, const Stage *stage) {
    const Map *map = &stage->level->map;
    const State *state = state_new(arena, stage);
    Chart *chart = ARENA_NEW(arena, Chart, 1);
    *chart = (Chart){stage, state, ground_body(stage, state, stage->tuning.player_radius),
                     2 * map->cols + 1, .rows = 2 * map->rows};
    chart->nodes = ARENA_NEW(arena, ChartNode, chart_node_count(chart));
    return chart;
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

static PassageRange passages_at(const Chart *chart, bool by_to, NodeId node) {
    const PassageList *list = by_to ? &chart->arrivals : &chart->passages;
    return chart->nodes[node].facts & HAS_PASSAGES
               ? (PassageRange){first_not_before(list, by_to, node),
                                first_not_before(list, by_to, node + 1)}
               : (PassageRange){0};
}

PassageRange chart_passages_from(const Chart *chart, NodeId node) {
    return passages_at(chart, false, node);
}

PassageRange chart_passages_to(const Chart *chart, NodeId node) {
    return passages_at(chart, true, node);
}
