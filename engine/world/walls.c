#include "engine/world/walls.h"

#include <stdlib.h>

enum { LEAF_WALLS = 4 };

static Point wall_middle(const Wall *wall) {
    return (Point){(wall->a.x + wall->b.x) / 2, (wall->a.y + wall->b.y) / 2};
}

// Splits walls in two across the longer side of the box round their middles, and returns how many
// come first. Each cut halves that box, so the tree is at most 64 cuts deep plus the ties.
static int partition(Wall *walls, int count) {
    Box field = {wall_middle(&walls[0]), wall_middle(&walls[0])};
    for (int i = 1; i < count; i++) {
        field = box_union(field, (Box){wall_middle(&walls[i]), wall_middle(&walls[i])});
    }
    const Point size = point_sub(field.max, field.min);
    const bool wide = size.x >= size.y;
    const Fixed cut = wide ? field.min.x + size.x / 2 : field.min.y + size.y / 2;
    int before = 0;
    for (int i = 0; i < count; i++) {
        const Wall wall = walls[i];
        if ((wide ? wall_middle(&wall).x : wall_middle(&wall).y) <= cut) {
            walls[i] = walls[before];
            walls[before++] = wall;
        }
    }
    return before < count ? before : count / 2;
}

static WallNode add_node(Arena *arena, Walls *walls, int first, int count) {
    Wall *own = &walls->list.items[first];
    const int index = walls->nodes.count;
    WallNode node = {.box = box_around(own->a, own->b, 0), .first = first};
    ARRAY_PUSH(arena, &walls->nodes, node);
    if (count <= LEAF_WALLS) {
        node.count = count;
        for (int i = 0; i < count; i++) {
            node.box = box_union(node.box, box_around(own[i].a, own[i].b, 0));
            node.layers |= own[i].layers;
        }
    } else {
        const int split = partition(own, count);
        const WallNode left = add_node(arena, walls, first, split);
        const WallNode right = add_node(arena, walls, first + split, count - split);
        node.box = box_union(left.box, right.box);
        node.layers = left.layers | right.layers;
    }
    node.skip = walls->nodes.count;
    walls->nodes.items[index] = node;
    return node;
}

Walls walls_index(Arena *arena, WallList list) {
    Walls walls = {.list = list};
    walls.list.count = 0;
    for (int i = 0; i < list.count; i++) {
        if (list.items[i].length > 0) {
            list.items[walls.list.count++] = list.items[i];
        }
    }
    if (walls.list.count > 0) {
        const Box bounds = add_node(arena, &walls, 0, walls.list.count).box;
        walls.occupancy = occupancy_new(arena, walls.list.items, walls.list.count, bounds);
    }
    return walls;
}

// The smallest set that can answer for a box.
static const Walls *set_for(const Walls *walls, Layers layers, Box box) {
    while (walls->whole && (layers & ~walls->layers || !box_contains(walls->box, box.min) ||
                            !box_contains(walls->box, box.max))) {
        walls = walls->whole;
    }
    return walls;
}

// Returns false if there is plainly no wall to visit, and then the cursor is not set.
static inline bool start_cursor(const Walls *walls, WallFilter filter, Point from, Point to,
                                Fixed margin, WallCursor *cursor) {
    if (walls->whole) {
        walls = set_for(walls, filter.layers, box_around(from, to, margin));
    }
    if (!walls->whole && occupancy_is_open(&walls->occupancy, from, to, margin)) {
        return false;
    }
    *cursor = (WallCursor){walls,
                           filter,
                           from,
                           point_sub(to, from),
                           margin,
                           box_around(from, to, margin),
                           .end = walls->whole ? walls->list.count : 0};
    return true;
}

WallCursor walls_along(const Walls *walls, WallFilter filter, Point from, Point to, Fixed margin) {
    WallCursor cursor;
    if (!start_cursor(walls, filter, from, to, margin, &cursor)) {
        return (WallCursor){walls, .node = walls->nodes.count};
    }
    return cursor;
}

WallCursor walls_near(const Walls *walls, WallFilter filter, Point centre, Fixed distance) {
    return walls_along(walls, filter, centre, centre, distance);
}

// Whether a line passes within `margin` of a box, which may be wider than a Fixed can say. The
// extra 1 covers rounding the box's centre.
static inline bool line_meets(Point from, Point run, Box box, Fixed margin) {
    const int64_t half_x = ((int64_t)box.max.x - box.min.x) / 2;
    const int64_t half_y = ((int64_t)box.max.y - box.min.y) / 2;
    const Point centre = {(Fixed)(box.min.x + half_x), (Fixed)(box.min.y + half_y)};
    const int64_t reach =
        llabs(run.x) * (half_y + margin + 1) + llabs(run.y) * (half_x + margin + 1);
    return llabs(point_cross(run, point_sub(centre, from))) <= reach;
}

// Moves on to the next leaf that may hold a wall for the cursor. Returns false if there is none.
static bool find_leaf(WallCursor *cursor) {
    const WallNode *nodes = cursor->walls->nodes.items;
    const int count = cursor->walls->nodes.count;
    const Box box = cursor->box;
    // A short segment all but fills its box, so its line would rule out little more.
    const bool is_long = abs(cursor->run.x) > FIXED_ONE && abs(cursor->run.y) > FIXED_ONE;
    for (int index = cursor->node; index < count;) {
        const WallNode *node = &nodes[index];
        if (!boxes_overlap(box, node->box) || (node->layers & cursor->filter.layers) == 0 ||
            (is_long && !line_meets(cursor->from, cursor->run, node->box, cursor->margin))) {
            index = node->skip;
        } else if (node->count == 0) {
            index++;
        } else {
            cursor->next = node->first;
            cursor->end = node->first + node->count;
            cursor->node = index + 1;
            return true;
        }
    }
    cursor->node = count;
    return false;
}

// A long wall's box says little of where it is.
static bool cursor_meets_wall(const WallCursor *cursor, const Wall *wall) {
    return boxes_overlap(cursor->box, box_around(wall->a, wall->b, 0)) &&
           line_meets(wall->a, point_sub(wall->b, wall->a), cursor->box, 0);
}

const Wall *walls_next(WallCursor *cursor) {
    while (cursor->next < cursor->end || find_leaf(cursor)) {
        const Wall *wall = &cursor->walls->list.items[cursor->next++];
        if (wall_counts(wall, cursor->filter) && cursor_meets_wall(cursor, wall)) {
            return wall;
        }
    }
    return NULL;
}

const Walls *walls_gather(const Walls *walls, Layers layers, Point centre, Fixed distance,
                          LocalWalls *room) {
    WallCursor cursor = walls_near(walls, (WallFilter){layers, NULL}, centre, distance);
    room->walls = (Walls){{room->items, .capacity = MOST_LOCAL_WALLS},
                          .whole = walls,
                          layers,
                          box_around(centre, centre, distance)};
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (room->walls.list.count == MOST_LOCAL_WALLS) {
            return walls;
        }
        room->items[room->walls.list.count++] = *wall;
    }
    return &room->walls;
}

bool walls_any_along(const Walls *walls, WallFilter filter, Point from, Point to, Fixed margin) {
    WallCursor cursor;
    return start_cursor(walls, filter, from, to, margin, &cursor) && walls_next(&cursor);
}

Layers walls_layers_met(const Walls *walls, WallFilter filter, Point from, Point to,
                        Layers enough) {
    Layers met = 0;
    WallCursor cursor;
    if (!start_cursor(walls, filter, from, to, 0, &cursor)) {
        return met;
    }
    for (const Wall *wall; !(met & enough) && (wall = walls_next(&cursor));) {
        met |= wall_touches(wall, from, to) ? wall->layers : 0;
    }
    return met;
}

bool walls_line_clear(const Walls *walls, WallFilter filter, Point from, Point to) {
    return walls_layers_met(walls, filter, from, to, filter.layers) == 0;
}

bool walls_crosses_only(const Walls *walls, WallFilter filter, Point from, Point to,
                        Layers layers) {
    WallCursor cursor = walls_along(walls, filter, from, to, 0);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (!(wall->layers & layers) && wall_touches(wall, from, to)) {
            return false;
        }
    }
    return true;
}

bool walls_sweep_clear(const Walls *walls, WallFilter filter, Point from, Point to, Fixed radius) {
    // Distances are good to a few units, and the search must not be what rounds them.
    WallCursor cursor;
    if (!start_cursor(walls, filter, from, to, radius + FIXED_MILLI(1), &cursor)) {
        return true;
    }
    const Wall *wall = walls_next(&cursor);
    const Wall track = wall ? wall_between(from, to, 0) : (Wall){0};
    while (wall && !wall_meets_sweep(wall, &track, radius)) {
        wall = walls_next(&cursor);
    }
    return wall == NULL;
}
