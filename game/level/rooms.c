#include "game/level/rooms.h"

static int compare_rooms(const void *left, const void *right) {
    const Room *a = left;
    const Room *b = right;
    return a->area != b->area ? COMPARE(b->area, a->area) : text_compare(a->name, b->name);
}

void rooms_index(Arena *arena, Rooms *rooms, const Map *map) {
    ARRAY_SORT(&rooms->list, compare_rooms);
    Box *boxes = ARENA_NEW(arena, Box, rooms->list.count);
    for (int i = 0; i < rooms->list.count; i++) {
        boxes[i] = rooms->list.items[i].box;
    }
    rooms->grid = box_grid_new(arena, map, boxes, rooms->list.count);
}

static const Room *smallest_at(const Rooms *rooms, Point point, bool needs_floor) {
    const BoxIndexes near = box_grid_at(&rooms->grid, point);
    for (int i = near.count - 1; i >= 0; i--) {
        const Room *room = &rooms->list.items[near.items[i]];
        if (box_contains(room->box, point) && !(needs_floor && room->floor == FLOOR_NONE) &&
            polygon_contains(room->outline, point)) {
            return room;
        }
    }
    return NULL;
}

const Room *rooms_at(const Rooms *rooms, Point point) {
    return smallest_at(rooms, point, false);
}

FloorMaterial rooms_floor_at(const Rooms *rooms, Point point) {
    const Room *room = smallest_at(rooms, point, true);
    return room ? room->floor : FLOOR_NONE;
}
