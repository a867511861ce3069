// Walls, windows and doors, as rows of short blocks that sort among the trees and are lit one by
// one.
#pragma once

#include "game/view/scene.h"

typedef enum BlockKind {
    BLOCK_WALL,
    BLOCK_LOW_WALL,
    BLOCK_WINDOW,
    BLOCK_DOOR,
    BLOCK_LOCKED_DOOR,
    BLOCK_DOORPOST,
    BLOCK_KIND_COUNT,
} BlockKind;

typedef struct Block {
    BlockKind kind;
    Vec a, b; // the ends of its middle line
} Block;

// About how long each block of a row should be.
double stonework_block_length(BlockKind kind);

// How far a row should run past its ends, so that two rows close at a corner.
double stonework_overhang(BlockKind kind);

// The width and height of the ground behind a block in which it would hide a figure.
Vec stonework_cover(Block block);

void stonework_paint_shadow(const Scene *scene, Block block);
void stonework_paint(const Scene *scene, Block block, double opacity);
