#include "engine/world/spread.h"

#include "engine/base/heap.h"

#include <assert.h>
#include <string.h>

// Nodes have slots in a square that wraps round, and is wider than any spread.
enum { SIDE = 256, SLOTS = SIDE * SIDE, WAYS_OUT = 2 * SIDE_COUNT };
static_assert(SIDE > 5 * SPREAD_LIMIT, "two nodes in reach must not share a slot");

// To the next node, and to the one that lies between two of those and beyond them.
enum { STEP = FIXED_HALF, LONG_STEP = HEX_ROW_PITCH };

typedef struct Slot {
    uint32_t flood; // that the rest belongs to
    Fixed distance;
} Slot;

struct Spread {
    Lattice lattice;
    Body body; // of no size
    Point source;
    Fixed reach;
    bool flooded; // most questions have a clear line, so this waits until one does not
    uint32_t flood;
    Slot *slots;
    Heap heap; // keys are a distance, a row and a column
};

Spread *spread_new(Arena *arena, const Map *map, const Walls *walls) {
    Spread *spread = ARENA_NEW(arena, Spread, 1);
    spread->lattice = lattice_new(arena, map);
    spread->body.walls = walls;
    spread->slots = ARENA_NEW(arena, Slot, SLOTS);
    spread->heap.keys = ARENA_NEW(arena, uint64_t, SLOTS * WAYS_OUT / 2);
    return spread;
}

void spread_from(Spread *spread, WallFilter filter, Point source, Fixed reach) {
    assert(reach <= SPREAD_LIMIT * FIXED_ONE);
    spread->body.filter = filter;
    spread->source = source;
    spread->reach = reach;
    spread->flooded = false;
}

static Slot *slot_of(const Spread *spread, Cell node) {
    return &spread->slots[(unsigned)node.row % SIDE * SIDE + (unsigned)node.col % SIDE];
}

static Fixed distance_to_node(const Spread *spread, Cell node) {
    const Slot *slot = slot_of(spread, node);
    return slot->flood == spread->flood ? slot->distance : SPREAD_BEYOND;
}

static void offer(Spread *spread, Cell node, Fixed distance) {
    if (distance <= spread->reach && distance < distance_to_node(spread, node) &&
        lattice_contains(&spread->lattice, node)) {
        *slot_of(spread, node) = (Slot){spread->flood, distance};
        heap_push(&spread->heap,
                  (uint64_t)distance << 32 | (uint64_t)node.row << 16 | (uint64_t)node.col);
    }
}

// With twelve ways out in place of six, a ring is within 4% of a circle.
static void expand(Spread *spread, Cell node, Fixed distance) {
    const unsigned links = lattice_links(&spread->lattice, &spread->body, node);
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (!(links >> side & 1)) {
            continue;
        }
        const int next_side = (side + 1) % SIDE_COUNT;
        const Cell next = hex_neighbour(node, (HexSide)side);
        const Cell beyond = hex_neighbour(next, (HexSide)next_side);
        offer(spread, next, distance + STEP);
        if (distance + LONG_STEP < distance_to_node(spread, beyond) && links >> next_side & 1 &&
            lattice_links(&spread->lattice, &spread->body, next) >> next_side & 1) {
            offer(spread, beyond, distance + LONG_STEP);
        }
    }
}

// The node nearest to a point, and then its neighbours.
static Cell node_round(Cell nearest, int index) {
    return index == 0 ? nearest : hex_neighbour(nearest, (HexSide)(index - 1));
}

static bool is_clear(const Spread *spread, Point from, Point to) {
    return walls_line_clear(spread->body.walls, spread->body.filter, from, to);
}

static void flood(Spread *spread) {
    if (++spread->flood == 0) {
        memset(spread->slots, 0, SLOTS * sizeof(Slot));
        spread->flood = 1;
    }
    spread->flooded = true;
    const Cell nearest = lattice_nearest(spread->source);
    for (int i = 0; i <= SIDE_COUNT; i++) {
        const Point position = lattice_position(node_round(nearest, i));
        if (is_clear(spread, spread->source, position)) {
            offer(spread, node_round(nearest, i), point_distance(spread->source, position));
        }
    }
    while (spread->heap.count > 0) {
        const uint64_t key = heap_pop(&spread->heap);
        const Cell node = {(int)(key & 0xFFFF), (int)(key >> 16 & 0xFFFF)};
        if ((Fixed)(key >> 32) == distance_to_node(spread, node)) {
            expand(spread, node, (Fixed)(key >> 32));
        }
    }
}

Fixed spread_distance(Spread *spread, Point point) {
    if (!point_within(spread->source, point, spread->reach)) {
        return SPREAD_BEYOND;
    }
    if (is_clear(spread, spread->source, point)) {
        return point_distance(spread->source, point);
    }
    if (!spread->flooded) {
        flood(spread);
    }
    const Cell nearest = lattice_nearest(point);
    Fixed best = spread->reach + 1;
    for (int i = 0; i <= SIDE_COUNT; i++) {
        const Point position = lattice_position(node_round(nearest, i));
        const Fixed to_node = distance_to_node(spread, node_round(nearest, i));
        if (to_node < best && point_within(position, point, best - to_node - 1) &&
            is_clear(spread, position, point)) {
            best = to_node + point_distance(position, point);
        }
    }
    return best <= spread->reach ? best : SPREAD_BEYOND;
}
