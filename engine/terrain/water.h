// Moves the water: glints that drift across it, and foam that laps at its banks.
#pragma once

#include "engine/terrain/baker.h"

// The ripples' sheet at one scale.
typedef struct Ripples {
    Pixel glint;
    int side;
    uint8_t *values; // each row twice over, so that a run of them never has to wrap round
} Ripples;

Ripples ripples_new(Arena *arena, const Materials *materials, int scale, Colour glint);

// Paints over the ground that the chunks have just drawn.
void water_paint(const Ripples *ripples, const ChunkList *chunks, Viewport view,
                 const Image *picture, double seconds);
