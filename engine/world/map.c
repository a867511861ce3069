#include "engine/world/map.h"

const TerrainType TERRAIN_TYPES[TERRAIN_COUNT] = {
    [TERRAIN_NOTHING] = {.name = "nothing", .symbol = '-', .solid = true},
    [TERRAIN_GRASS] = {.name = "grass", .symbol = '.'},
    [TERRAIN_TALL_GRASS] = {.name = "tall grass", .symbol = '*', .hides = true},
    [TERRAIN_GRAVEL] = {.name = "gravel", .symbol = ':'},
    [TERRAIN_FLOOR] = {.name = "floor", .symbol = '_'},
    [TERRAIN_WATER] = {.name = "water", .symbol = '~', .wet = true},
    [TERRAIN_BRIDGE] = {.name = "bridge", .symbol = '='},
    [TERRAIN_TREE] = {.name = "tree", .symbol = 'T', .trunk = true},
    [TERRAIN_FOREST] = {.name = "forest", .symbol = '&', .solid = true, .opaque = true},
    [TERRAIN_ROCK] = {.name = "rock", .symbol = '^', .solid = true, .opaque = true},
    [TERRAIN_MASONRY] = {.name = "masonry", .symbol = '#', .solid = true, .opaque = true},
};
