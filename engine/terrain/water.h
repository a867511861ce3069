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

// Where the water has got to at some time. Two copies of the sheet drift, by whole pixels.
typedef struct WaterPhase {
    struct {
        int across, down;
    } drifts[2];
    int foam_height;
} WaterPhase;

WaterPhase water_phase(const Ripples *ripples, double seconds);

// Paints over the ground that the chunks have just drawn.
void water_paint(const Ripples *ripples, WaterPhase phase, const ChunkList *chunks, Viewport view,
                 const Image *picture);
