// Keeps the ground round the camera baked, in square chunks.
//
// Memory follows the size of the picture, not of the map. The oven lives in its arena and serves
// one picture size and one scale.
#pragma once

#include "engine/terrain/land.h"

typedef struct Oven Oven;

Oven *oven_new(Arena *arena, const Land *land, int width, int height);

// Fills the picture with the ground whose top left is at `left`, `top`, in pixels from the centre
// of cell 0,0. It also bakes a little of what lies just outside, so that walking there is smooth.
void oven_draw(Oven *oven, const Image *picture, int left, int top);
