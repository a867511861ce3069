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

const Room *rooms_at(const Rooms *rooms, Point point) {
    const BoxIndexes near = box_grid_at(&rooms->grid, point);
    for (int i = near.count - 1; i >= 0; i--) {
        const Room *room = &rooms->list.items[near.items[i]];
        if (box_contains(room->box, point) && polygon_contains(room->outline, point)) {
            return room;
        }
    }
    return NULL;
}

FloorMaterial rooms_floor_at(const Rooms *rooms, Point point) {
    const Room *room = rooms_at(rooms, point);
    return room ? room->floor : FLOOR_NONE;
}
