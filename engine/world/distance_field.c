#include "engine/world/distance_field.h"

#include "engine/base/heap.h"

#include <assert.h>
#include <string.h>

// Nodes have slots in a square that wraps round, and is wider than any flood.
enum { SIDE = 256, SLOTS = SIDE * SIDE, WAYS_OUT = 2 * SIDE_COUNT };
static_assert(SIDE > 5 * DISTANCE_FIELD_LIMIT, "two nodes in reach must not share a slot");

// To the next node, and to the one that lies between two of those and beyond them.
enum { STEP = FIXED_HALF, LONG_STEP = HEX_ROW_PITCH };

typedef struct Slot {
    uint32_t flood; // that the rest belongs to
    Fixed distance;
} Slot;

struct DistanceField {
    Lattice lattice;
    Body body; // of no size
    Point source;
    Fixed reach;
    bool flooded; // most questions have a clear line, so this waits until one does not
    uint32_t flood;
    Slot *slots;
    Heap heap; // keys are a distance, a row and a column
};

DistanceField *distance_field_new(Arena *arena, const Map *map, const Walls *walls) {
    DistanceField *field = ARENA_NEW(arena, DistanceField, 1);
    field->lattice = lattice_new(arena, map);
    field->body.walls = walls;
    field->slots = ARENA_NEW(arena, Slot, SLOTS);
    field->heap.keys = ARENA_NEW(arena, uint64_t, SLOTS * WAYS_OUT / 2);
    return field;
}

void distance_field_from(DistanceField *field, WallFilter filter, Point source, Fixed reach) {
    assert(reach <= DISTANCE_FIELD_LIMIT * FIXED_ONE);
    field->body.filter = filter;
    field->source = source;
    field->reach = reach;
    field->flooded = false;
}

static Slot *slot_of(const DistanceField *field, Cell node) {
    return &field->slots[(unsigned)node.row % SIDE * SIDE + (unsigned)node.col % SIDE];
}

static Fixed distance_to_node(const DistanceField *field, Cell node) {
    const Slot *slot = slot_of(field, node);
    return slot->flood == field->flood ? slot->distance : OUT_OF_REACH;
}

static void offer(DistanceField *field, Cell node, Fixed distance) {
    if (distance <= field->reach && distance < distance_to_node(field, node) &&
        lattice_contains(&field->lattice, node)) {
        *slot_of(field, node) = (Slot){field->flood, distance};
        heap_push(&field->heap,
                  (uint64_t)distance << 32 | (uint64_t)node.row << 16 | (uint64_t)node.col);
    }
}

// With twelve ways out in place of six, a ring is within 4% of a circle.
static void expand(DistanceField *field, Cell node, Fixed distance) {
    const unsigned links = lattice_links(&field->lattice, &field->body, node);
    for (int side = 0; side < SIDE_COUNT; side++) {
        if (!(links >> side & 1)) {
            continue;
        }
        const int next_side = (side + 1) % SIDE_COUNT;
        const Cell next = hex_neighbour(node, (HexSide)side);
        const Cell beyond = hex_neighbour(next, (HexSide)next_side);
        offer(field, next, distance + STEP);
        if (distance + LONG_STEP < distance_to_node(field, beyond) && links >> next_side & 1 &&
            lattice_links(&field->lattice, &field->body, next) >> next_side & 1) {
            offer(field, beyond, distance + LONG_STEP);
        }
    }
}

// The node nearest to a point, and then its neighbours.
static Cell node_round(Cell nearest, int index) {
    return index == 0 ? nearest : hex_neighbour(nearest, (HexSide)(index - 1));
}

static bool is_clear(const DistanceField *field, Point from, Point to) {
    return walls_line_clear(field->body.walls, field->body.filter, from, to);
}

static void flood(DistanceField *field) {
    if (++field->flood == 0) {
        memset(field->slots, 0, SLOTS * sizeof(Slot));
        field->flood = 1;
    }
    field->flooded = true;
    const Cell nearest = lattice_nearest(field->source);
    for (int i = 0; i <= SIDE_COUNT; i++) {
        const Point position = lattice_position(node_round(nearest, i));
        if (is_clear(field, field->source, position)) {
            offer(field, node_round(nearest, i), point_distance(field->source, position));
        }
    }
    while (field->heap.count > 0) {
        const uint64_t key = heap_pop(&field->heap);
        const Cell node = {(int)(key & 0xFFFF), (int)(key >> 16 & 0xFFFF)};
        if ((Fixed)(key >> 32) == distance_to_node(field, node)) {
            expand(field, node, (Fixed)(key >> 32));
        }
    }
}

Fixed distance_field_at(DistanceField *field, Point point) {
    if (!point_within(field->source, point, field->reach)) {
        return OUT_OF_REACH;
    }
    if (is_clear(field, field->source, point)) {
        return point_distance(field->source, point);
    }
    if (!field->flooded) {
        flood(field);
    }
    const Cell nearest = lattice_nearest(point);
    Fixed best = field->reach + 1;
    for (int i = 0; i <= SIDE_COUNT; i++) {
        const Point position = lattice_position(node_round(nearest, i));
        const Fixed to_node = distance_to_node(field, node_round(nearest, i));
        if (to_node < best && point_within(position, point, best - to_node - 1) &&
            is_clear(field, position, point)) {
            best = to_node + point_distance(position, point);
        }
    }
    return best <= field->reach ? best : OUT_OF_REACH;
}
