// Cuts a level's walls, windows and doors into blocks.
#pragma once

#include "engine/world/walls.h"
#include "game/art/block_types.h"
#include "game/level/level.h"

typedef ARRAY(Block) BlockList;

// The level's own walls and doors, indexed, with one of any that overlap. They live in `arena`.
Walls wall_blocks_index(Arena *arena, const Level *level);

typedef struct WallBlocks {
    const Level *level;
    const Walls *walls;        // from wall_blocks_index
    const double *door_swings; // from 0, closed, to 1
} WallBlocks;

// Past this many in one picture, walls lie many deep, and the rest are left out.
enum { MOST_BLOCKS = 1 << 16 };

// Adds the blocks that are within `reach` of a centre each way, and a few more.
void wall_blocks_gather(Arena *arena, BlockList *blocks, WallBlocks wall_blocks, Vec centre,
                        double reach);

// The roofed room on a block's right (1) or left (-1), or NULL.
const Room *wall_blocks_shelter(const Rooms *rooms, Block block, int side);

// Finds the eaves that lie on a block, if it is part of the outer wall of a room with a roof.
bool wall_blocks_eaves(const Rooms *rooms, Block wall, Block *eaves);

enum { MOST_COPING = 2 * SIDE_COUNT };

// The blocks round the open edges of a masonry cell, from back to front. Returns how many.
int wall_blocks_coping(const Map *map, Cell cell, Block blocks[MOST_COPING]);

// The width and height of the ground behind a block in which it would hide a figure.
Vec wall_blocks_cover(Block block);
