// A block is a short piece of something built, such as a wall. Rows of them sort among the trees
// and are lit one by one. A block may lie at any angle, so its sprite is painted when first needed.
//
// Each kind has a skin, whose upper half is the top of a row of blocks and whose lower is its face.
#pragma once

#include "engine/raster/sprite.h"
#include "engine/raster/texture.h"

// How many blocks long a skin is.
enum { SKIN_BLOCKS = 4 };

// How far below a block's top its surface lies, at a point from 0 to 1 along it and across it.
typedef double BlockRelief(Vec on_top);

// In hexes.
typedef struct BlockType {
    const char *name;
    double length; // at the most
    double half_width;
    double base, top;    // heights
    bool overhangs;      // a row runs past its ends, so that two rows close at a corner
    BlockRelief *relief; // or NULL for a box
} BlockType;

typedef struct Block {
    int kind;   // which of the types and skins
    int number; // along its row
    Vec middle;
    Vec run; // from one end of its middle line to the other
} Block;

// The part of a skin that a block's top or face shows, from 0 to 1 each way.
Vec block_skin_uv(Block block, bool top, Vec within);

// How brightly the moon lights an upright face that looks this way.
double block_face_light(Vec outward);

typedef struct BlockCache BlockCache;

// For one scale. It lives in `arena`, and refers to the types and the skins.
BlockCache *block_cache_new(Arena *arena, const BlockType *types, const Texture *skins, int scale);

// The same for any two blocks that look alike.
uint32_t block_key(const BlockCache *cache, Block block);

// Where its sprite goes. `middle` is where the block's middle is in the picture.
Rect block_bounds(const BlockCache *cache, Block block, Vec middle);

// It lasts until the cache is released. NULL if there is no room for it before then.
const Sprite *block_sprite(BlockCache *cache, Block block);
void block_cache_release(BlockCache *cache);

// For such a block: a sprite with room for any, and painting one into it. Returns that sprite.
Sprite block_sprite_new(Arena *arena, const BlockCache *cache);
const Sprite *block_paint(const BlockCache *cache, Sprite *sprite, Block block);
