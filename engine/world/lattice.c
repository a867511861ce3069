#include "engine/world/lattice.h"

enum { ALL_SIDES = (1 << SIDE_COUNT) - 1, KNOWN = 1 << SIDE_COUNT, NEAR_DOOR = KNOWN << 1 };

Lattice lattice_new(Arena *arena, const Map *map) {
    Lattice lattice = {2 * map->cols + 1, .rows = 2 * map->rows};
    for (int i = 0; i < LATTICE_SIZES; i++) {
        lattice.links[i] = ARENA_NEW(arena, uint8_t, lattice.cols * lattice.rows);
    }
    return lattice;
}

static bool has_door_within(const Walls *walls, Point position, Fixed reach) {
    WallCursor cursor = walls_near(walls, (WallFilter){LAYERS_MOVEMENT, NULL}, position, reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR && point_length(wall_offset_to(wall, position)) <= reach) {
            return true;
        }
    }
    return false;
}

static unsigned find_links(const Body *body, Cell node, uint8_t *remembered) {
    const Point position = lattice_position(node);
    const Fixed reach = FIXED_HALF + body->radius + BODY_SLOP;
    LocalWalls room;
    const Walls *near = walls_gather(body->walls, LAYERS_MOVEMENT, position, reach, &room);
    unsigned links = ALL_SIDES;
    for (int side = 0; side < SIDE_COUNT && near->list.count > 0; side++) {
        const Point next = lattice_position(hex_neighbour(node, (HexSide)side));
        if (!walls_sweep_clear(near, body->filter, position, next, body->radius)) {
            links &= ~(1U << side);
        }
    }
    if (*remembered == 0) {
        *remembered =
            (uint8_t)(links | (has_door_within(near, position, reach) ? NEAR_DOOR : KNOWN));
    }
    return links;
}

unsigned lattice_links(Lattice *lattice, const Body *body, Cell node) {
    if (!lattice_contains(lattice, node)) {
        return 0;
    }
    int size = 0;
    while (size < lattice->sizes && lattice->radii[size] != body->radius) {
        size++;
    }
    if (size == LATTICE_SIZES) {
        return find_links(body, node, &(uint8_t){NEAR_DOOR});
    }
    if (size == lattice->sizes) {
        lattice->radii[lattice->sizes++] = body->radius;
    }
    uint8_t *remembered = &lattice->links[size][node.row * lattice->cols + node.col];
    return *remembered & KNOWN ? *remembered & ALL_SIDES : find_links(body, node, remembered);
}
