#include "engine/terrain/materials.h"

const char *const STAMP_IMAGE_NAMES[STAMP_IMAGE_COUNT] = {"diffuse", "height", "mixer"};

const char *const SHEET_NAMES[SHEET_COUNT] = {"earth", "cliff", "ripples"};

const char *const FLOOR_PICTURE_NAMES[FLOOR_PICTURE_COUNT] = {
    "flags", "boards", "rug", "earth", "straw", "rug-border", "litter"};

const TerrainStyle TERRAIN_STYLES[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = {"grass", .growth = GROWTH_TUFTS, .road = 2, .walled_in = true},
    [TERRAIN_TALL_GRASS] = {"tall-grass", .growth = GROWTH_TALL_GRASS, .road = 2},
    [TERRAIN_GRAVEL] = {"gravel", .road = 3, .joins = true},
    [TERRAIN_FLOOR] = {"floor", .turning = TURN_BY_HALVES, .road = 3, .paved = true,
                       .walled_in = true, .roofed = true},
    [TERRAIN_WATER] = {"water", .layer = STAMP_LAYER_WATER},
    [TERRAIN_BRIDGE] = {"bridge", .layer = STAMP_LAYER_DECK, .turning = TURN_ALONG_ROAD, .road = 4},
    [TERRAIN_TREE] = {"tree", .growth = GROWTH_TREE, .walled_in = true},
    [TERRAIN_FOREST] = {"forest", .growth = GROWTH_WOOD},
    [TERRAIN_ROCK] = {"rock", .growth = GROWTH_ROCKS},
    [TERRAIN_MASONRY] = {"masonry", .growth = GROWTH_MASONRY, .paved = true},
};
