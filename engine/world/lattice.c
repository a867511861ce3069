#include "engine/world/lattice.h"

enum { ALL_SIDES = (1 << SIDE_COUNT) - 1, KNOWN = 1 << SIDE_COUNT, NEAR_DOOR = KNOWN << 1 };

Lattice lattice_new(Arena *arena, const Map *map) {
    const int cols = 2 * map->cols + 1;
    const int rows = 2 * map->rows;
    return (Lattice){cols, rows, ARENA_NEW(arena, uint8_t, cols * rows)};
}

static unsigned door_flag(const Body *body, Point position) {
    const WallFilter closed_or_not = {LAYERS_MOVEMENT, NULL};
    const Fixed reach = FIXED_HALF + body->radius + BODY_SLOP;
    WallCursor cursor = walls_near(body->walls, closed_or_not, position, reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR && point_length(wall_offset_to(wall, position)) <= reach) {
            return NEAR_DOOR;
        }
    }
    return KNOWN;
}

unsigned lattice_links(const Lattice *lattice, const Body *body, Cell node) {
    if (!lattice_contains(lattice, node)) {
        return 0;
    }
    uint8_t *remembered = &lattice->links[node.row * lattice->cols + node.col];
    if (*remembered & KNOWN) {
        return *remembered & ALL_SIDES;
    }
    const Point position = lattice_position(node);
    unsigned links = 0;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Point next = lattice_position(hex_neighbour(node, (HexSide)side));
        if (walls_sweep_clear(body->walls, body->filter, position, next, body->radius)) {
            links |= 1U << side;
        }
    }
    if (*remembered == 0) {
        *remembered = (uint8_t)(links | door_flag(body, position));
    }
    return links;
}
