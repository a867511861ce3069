#include "engine/world/outline.h"

#include "engine/base/bearing.h"

#include <stdlib.h>

enum { SAMPLE_SPACING = FIXED_ONE / 8 };

// The sight layers that a tile fills.
static Layers filled_layers(Tile tile) {
    return TERRAIN_TYPES[tile.terrain].opaque ? LAYERS_SIGHT : sight_layers_below(tile.height);
}

// An edge blocks whatever one side blocks and the other does not.
static Layers edge_layers(Tile here, Tile there) {
    const bool here_solid = TERRAIN_TYPES[here.terrain].solid;
    const bool there_solid = TERRAIN_TYPES[there.terrain].solid;
    const bool cliff = !here_solid && abs(here.height - there.height) >= CLIFF_HEIGHT;
    const Layers sight = filled_layers(here) ^ filled_layers(there);
    const bool ledge = cliff && !there_solid && abs(here.height - there.height) == CLIFF_HEIGHT;
    const Layers mark = ledge ? MARK_LEDGE : 0;
    return here_solid != there_solid || cliff ? (Layers)(sight | LAYERS_MOVEMENT | mark) : sight;
}

static void outline_trunk(Arena *arena, WallList *walls, Point centre) {
    for (int degrees = 0; degrees < 360; degrees += 60) {
        const Point a = point_add(centre, bearing_offset(DEGREES(degrees), TRUNK_RADIUS));
        const Point b = point_add(centre, bearing_offset(DEGREES(degrees + 60), TRUNK_RADIUS));
        ARRAY_PUSH(arena, walls, wall_between(a, b, LAYERS_ALL));
    }
}

static void outline_cell(Arena *arena, WallList *walls, const Map *map, Cell cell) {
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Cell neighbour = hex_neighbour(cell, (HexSide)side);
        const bool left_to_neighbour = side > SIDE_SE && map_contains(map, neighbour);
        const Layers layers = edge_layers(map_tile(map, cell), map_tile(map, neighbour));
        if (layers != 0 && !left_to_neighbour) {
            const Point a = hex_corner(cell, (HexCorner)side);
            const Point b = hex_corner(cell, (HexCorner)((side + 1) % CORNER_COUNT));
            ARRAY_PUSH(arena, walls, wall_between(a, b, layers));
        }
    }
    if (map_terrain(map, cell)->trunk) {
        outline_trunk(arena, walls, hex_centre(cell));
    }
}

void outline_map(Arena *arena, WallList *walls, const Map *map) {
    for (int row = 0; row < map->rows; row++) {
        for (int col = 0; col < map->cols; col++) {
            outline_cell(arena, walls, map, (Cell){col, row});
        }
    }
}

// A wall along the edge between two heights stands on the higher.
static int ground_under(const Map *map, Point point, Point across) {
    return int_max(map_height_at(map, point_add(point, across)),
                   map_height_at(map, point_sub(point, across)));
}

// At most the distance to the nearest cell. All the ground within it is level.
static Fixed distance_off_map(const Map *map, Point point) {
    const Point beyond = point_sub(point, hex_centre((Cell){map->cols, map->rows}));
    return int_max(int_max(int_max(-point.x, -point.y), int_max(beyond.x, beyond.y)) - FIXED_ONE,
                   0);
}

void outline_low_wall(Arena *arena, WallList *walls, const Map *map, Point a, Point b) {
    const Wall whole = wall_between(a, b, 0);
    const Point run = point_sub(whole.b, whole.a);
    const Point across = point_with_length(point_right(run), FIXED_MILLI(10));
    const int samples = whole.length / SAMPLE_SPACING + 1;
    Point start = whole.a;
    int ground = ground_under(map, point_add(whole.a, point_scale(run, 1, 2 * samples)), across);
    for (int i = 1; i <= samples; i++) {
        const Point middle = point_add(whole.a, point_scale(run, 2 * i + 1, 2 * samples));
        const int next_ground = i < samples ? ground_under(map, middle, across) : -1;
        if (next_ground != ground) {
            const Point end = point_add(whole.a, point_scale(run, i, samples));
            const Layers layers = sight_layers_below(ground + 1) | LAYERS_MOVEMENT | MARK_LOW_WALL;
            ARRAY_PUSH(arena, walls, wall_between(start, end, layers));
            start = end;
            ground = next_ground;
        }
        i = int_max(i, int_min(i + distance_off_map(map, middle) / SAMPLE_SPACING, samples - 1));
    }
}
