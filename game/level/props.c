#include "game/level/props.h"

#include <string.h>

#define FACING_STEP (DEGREES(360) / PROP_FACINGS)

int prop_facing_of(Bearing bearing) {
    return (bearing + FACING_STEP / 2) / FACING_STEP % PROP_FACINGS;
}

Polygon prop_outline(const Prop *prop, Point corners[MOST_PROP_CORNERS]) {
    const Fixed half_width = FIXED_MILLI(prop->kind->width) / 2;
    if (prop->kind->depth == 0) {
        for (int i = 0; i < MOST_PROP_CORNERS; i++) {
            const Bearing bearing = DEGREES(360 / MOST_PROP_CORNERS * i);
            corners[i] = point_add(prop->position, bearing_offset(bearing, half_width));
        }
        return (Polygon){corners, MOST_PROP_CORNERS};
    }
    const Bearing facing = prop->facing * FACING_STEP;
    const Point ahead = bearing_offset(facing, FIXED_MILLI(prop->kind->depth) / 2);
    const Point right = point_right(bearing_offset(facing, half_width));
    corners[0] = point_add(prop->position, point_sub(ahead, right));
    corners[1] = point_add(prop->position, point_add(ahead, right));
    corners[2] = point_sub(prop->position, point_sub(ahead, right));
    corners[3] = point_sub(prop->position, point_add(ahead, right));
    return (Polygon){corners, 4};
}

static int compare_props(const void *left, const void *right) {
    const Prop *a = left;
    const Prop *b = right;
    if (!point_equal(a->position, b->position)) {
        return point_compare(a->position, b->position);
    }
    return a->kind != b->kind ? strcmp(a->kind->name, b->kind->name)
                              : COMPARE(a->facing, b->facing);
}

void props_index(Arena *arena, Props *props, const Map *map) {
    ARRAY_SORT(&props->list, compare_props);
    Box *boxes = ARENA_NEW(arena, Box, props->list.count);
    for (int i = 0; i < props->list.count; i++) {
        Point corners[MOST_PROP_CORNERS];
        boxes[i] = polygon_box(prop_outline(&props->list.items[i], corners));
    }
    props->grid = box_grid_new(arena, map, boxes, props->list.count);
}

const Prop *props_at(const Props *props, Point point) {
    const BoxIndexes near = box_grid_at(&props->grid, point);
    const Prop *tallest = NULL;
    for (int i = 0; i < near.count; i++) {
        const Prop *prop = &props->list.items[near.items[i]];
        const Fixed reach = FIXED_MILLI(prop->kind->width + prop->kind->depth) / 2;
        Point corners[MOST_PROP_CORNERS];
        if (prop->kind->play > (tallest ? tallest->kind->play : PROP_FLAT) &&
            point_within(prop->position, point, reach) &&
            polygon_contains(prop_outline(prop, corners), point)) {
            tallest = prop;
        }
    }
    return tallest;
}

const Prop *props_nearest(const Props *props, Point point) {
    const Prop *nearest = props_at(props, point);
    Fixed least = nearest ? 0 : INT32_MAX;
    for (int i = 0; i < props->list.count; i++) {
        const Prop *prop = &props->list.items[i];
        Point corners[MOST_PROP_CORNERS];
        const Fixed distance = polygon_distance(prop_outline(prop, corners), point);
        if (prop->kind->play != PROP_FLAT && distance < least) {
            nearest = prop;
            least = distance;
        }
    }
    return nearest;
}
