#include "game/art/block_types.h"

// A wall is three times as tall as low cover and far paler, to tell them at a glance.
const BlockType BLOCK_TYPES[BLOCK_KIND_COUNT] = {
    [BLOCK_WALL] = {"wall", 0.36, 0.12, 0, 0.42, .overhangs = true},
    [BLOCK_LOW_WALL] = {"low-wall", 0.3, 0.1, 0, 0.14, .overhangs = true},
    [BLOCK_WINDOW] = {"window", 0.26, 0.075, 0, 0.4, .overhangs = false},
    [BLOCK_DOOR] = {"door", 0.14, 0.065, 0, 0.34, .overhangs = false},
    [BLOCK_LOCKED_DOOR] = {"locked-door", 0.14, 0.065, 0, 0.34, .overhangs = false},
    [BLOCK_DOORPOST] = {"doorpost", 0.27, 0.145, 0, 0.46, .overhangs = false},
    [BLOCK_COPING] = {"coping", 0.34, 0.06, 0.4, 0.42, .overhangs = false},
};
