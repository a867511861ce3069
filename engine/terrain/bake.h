// Bakes a piece of the ground: its colour, its light and shadow, and the plants too low to sort.
//
// Each pixel depends only on where it is in the world, so pieces meet with no seam.
#pragma once

#include "engine/terrain/land.h"

// The ground is opaque, so its alpha carries what the view needs to know of each pixel.
enum {
    GROUND_PLAIN = 0xFC,         // always set
    GROUND_IN_THE_OPEN = 1 << 0, // not in a cell that hides a crouch
    GROUND_UNLIT = 1 << 1,       // the view clears this where a lamp shines
};

// Working memory for baking pieces up to this size.
Relief *bake_scratch_new(Arena *arena, int size, int scale);

// `left` and `top` are in pixels from the centre of cell 0,0, at the sprites' scale.
void bake_ground(const Land *land, const Image *image, int left, int top, Relief *scratch);
