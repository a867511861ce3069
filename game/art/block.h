// Walls, windows and doors are rows of short blocks, which sort among the trees and are lit one by
// one. A block may lie at any angle, so its sprite is painted when first needed, and kept.
//
// Each kind has a skin in assets/stonework. The upper half of a skin is the top of a row of blocks,
// and the lower half is its face.
#pragma once

#include "engine/paint/sprite.h"
#include "engine/paint/texture.h"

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

// How many blocks long a skin is.
enum { SKIN_BLOCKS = 4 };

// In hexes.
typedef struct BlockType {
    const char *name;
    double length; // at the most
    double half_width;
    double base, top; // heights
    bool overhangs;   // a row runs past its ends, so that two rows close at a corner
} BlockType;

extern const BlockType BLOCK_TYPES[BLOCK_KIND_COUNT];

typedef struct Block {
    BlockKind kind;
    int number; // along its row
    Vec middle;
    Vec run; // from one end of its middle line to the other
} Block;

// The part of a skin that a block's top or face shows, from 0 to 1 each way.
Vec block_skin_uv(Block block, bool top, Vec spot);

// How brightly the moon lights an upright face that looks this way.
double block_face_light(Vec outward);

typedef struct BlockCache BlockCache;

// For one scale. It lives in `arena`, and refers to the skins.
BlockCache *block_cache_new(Arena *arena, const Texture skins[BLOCK_KIND_COUNT], int scale);

// `middle` is where the block's middle is in the picture.
void block_draw(BlockCache *cache, const Image *picture, Block block, Vec middle, Shade shade);
