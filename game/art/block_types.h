// The blocks that walls, windows, doors, eaves and chimneys are built of. Each has a skin.
#pragma once

#include "engine/painter/block.h"
#include "game/art/roof_types.h"

// Each wall material has all of these.
typedef enum BlockPart {
    BLOCK_WALL,
    BLOCK_LOW_WALL,
    BLOCK_WINDOW,
    BLOCK_DOOR,
    BLOCK_LOCKED_DOOR,
    BLOCK_DOORPOST,
    BLOCK_PART_COUNT,
} BlockPart;

// The kinds of block start with each material's parts, so stone's kinds equal its parts.
enum {
    WALL_BLOCK_COUNT = WALL_MATERIAL_COUNT * BLOCK_PART_COUNT,
    BLOCK_COPING = WALL_BLOCK_COUNT, // round the top of masonry
    BLOCK_CHIMNEY,
    BLOCK_EAVES, // one for each RoofStyle, falling to its right
    BLOCK_SKIN_COUNT = BLOCK_EAVES + ROOF_STYLE_COUNT,
    // The materials' parts again, as they are under a roof: in summer's skins all year.
    BLOCK_SHELTERED = BLOCK_SKIN_COUNT,
    BLOCK_KIND_COUNT = BLOCK_SHELTERED + WALL_BLOCK_COUNT,
};

extern const BlockType BLOCK_TYPES[BLOCK_KIND_COUNT];

static inline int block_kind(WallMaterial material, BlockPart part) {
    return (int)material * BLOCK_PART_COUNT + (int)part;
}

// Whether a kind is this part, of any material.
static inline bool block_is(int kind, BlockPart part) {
    kind = kind < BLOCK_SHELTERED ? kind : kind - BLOCK_SHELTERED;
    return kind < WALL_BLOCK_COUNT && kind % BLOCK_PART_COUNT == (int)part;
}

// The wall of the same material, for a kind that is part of one. Any other kind stays as it is.
static inline int block_wall_of(int kind) {
    const int unsheltered = kind < BLOCK_SHELTERED ? kind : kind - BLOCK_SHELTERED;
    return unsheltered < WALL_BLOCK_COUNT ? kind - unsheltered % BLOCK_PART_COUNT : kind;
}

// The folder of assets/ that holds a kind's skin.
const char *block_folder(int kind);
