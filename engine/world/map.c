#include "engine/world/map.h"

#include "engine/base/bearing.h"

#include <stddef.h>

const TerrainType TERRAIN_TYPES[TERRAIN_COUNT] = {
    [TERRAIN_NOTHING] = {.name = "nothing",
                         .obstacle = "an empty cell",
                         .symbol = '-',
                         .solid = true},
    [TERRAIN_GRASS] = {.name = "grass", .symbol = '.'},
    [TERRAIN_TALL_GRASS] = {.name = "tall grass", .symbol = '*', .hides = true},
    [TERRAIN_GRAVEL] = {.name = "gravel", .symbol = ':', .loud = true},
    [TERRAIN_FLOOR] = {.name = "floor", .symbol = '_'},
    [TERRAIN_WATER] = {.name = "water", .symbol = '~', .wet = true, .loud = true},
    [TERRAIN_BRIDGE] = {.name = "bridge", .symbol = '='},
    [TERRAIN_TREE] = {.name = "tree", .obstacle = "a tree", .symbol = 'T', .trunk = true},
    [TERRAIN_FOREST] = {.name = "forest", .symbol = '&', .solid = true, .opaque = true},
    [TERRAIN_ROCK] = {.name = "rock", .symbol = '^', .solid = true, .opaque = true},
    [TERRAIN_MASONRY] = {.name = "masonry", .symbol = '#', .solid = true, .opaque = true},
};

enum { PROBES = 7 };

// The cell that holds a point, and then those a hair away in six directions.
static Cell cell_near(Point point, int probe) {
    return hex_at(
        point_add(point, bearing_offset(DEGREES(60 * probe), probe > 0 ? FIXED_MILLI(2) : 0)));
}

bool map_touches(const Map *map, Point point) {
    for (int probe = 0; probe < PROBES; probe++) {
        if (map_contains(map, cell_near(point, probe))) {
            return true;
        }
    }
    return false;
}

bool map_find_footing(const Map *map, Point point, Cell *footing) {
    for (int probe = 0; probe < PROBES; probe++) {
        *footing = cell_near(point, probe);
        const TerrainType *terrain = map_terrain(map, *footing);
        if (!terrain->solid &&
            !(terrain->trunk && point_within(point, hex_centre(*footing), TRUNK_RADIUS))) {
            return true;
        }
    }
    return false;
}

const char *map_obstacle_at(const Map *map, Point point) {
    Cell footing;
    if (map_find_footing(map, point, &footing)) {
        return NULL;
    }
    const TerrainType *terrain = map_terrain(map, hex_at(point));
    return terrain->obstacle ? terrain->obstacle : terrain->name;
}
