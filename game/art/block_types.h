// The blocks that walls, windows and doors are built of. Each has a skin in assets/stonework.
#pragma once

#include "engine/painter/block.h"

typedef enum BlockKind {
    BLOCK_WALL,
    BLOCK_LOW_WALL,
    BLOCK_WINDOW,
    BLOCK_DOOR,
    BLOCK_LOCKED_DOOR,
    BLOCK_DOORPOST,
    BLOCK_COPING, // round the top of masonry
    BLOCK_KIND_COUNT,
} BlockKind;

extern const BlockType BLOCK_TYPES[BLOCK_KIND_COUNT];
