#include "engine/terrain/materials.h"

const char *const STAMP_IMAGE_NAMES[STAMP_IMAGE_COUNT] = {"diffuse", "height", "mixer"};

const char *const SHEET_NAMES[SHEET_COUNT] = {"earth", "cliff", "ripples"};

const StampType STAMP_TYPES[TERRAIN_COUNT] = {
    [TERRAIN_GRASS] = {.name = "grass", .walled_in = true},
    [TERRAIN_TALL_GRASS] = {.name = "tall-grass"},
    [TERRAIN_GRAVEL] = {.name = "gravel", .joins = true},
    [TERRAIN_FLOOR] = {.name = "floor",
                       .turning = TURN_BY_HALVES,
                       .paved = true,
                       .walled_in = true},
    [TERRAIN_WATER] = {.name = "water", .coat = COAT_WATER},
    [TERRAIN_BRIDGE] = {.name = "bridge", .coat = COAT_DECK, .turning = TURN_ALONG_ROAD},
    [TERRAIN_TREE] = {.name = "tree", .walled_in = true},
    [TERRAIN_FOREST] = {.name = "forest"},
    [TERRAIN_ROCK] = {.name = "rock"},
    [TERRAIN_MASONRY] = {.name = "masonry", .paved = true},
};
