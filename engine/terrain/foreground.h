// What grows or stands in each cell, drawn from the level's seed and the cell's position.
//
// Whatever looks like cover is cover: anything taller than a tuft is in a cell that blocks or
// hides.
#pragma once

#include "engine/terrain/land.h"

enum { MOST_PLANTS = 16 };

// No plant's picture or shadow reaches further than this from its cell's centre.
#define PLANT_REACH 2.2

typedef struct Plant {
    SpriteId sprite;
    int variant;
    Vec position;
    float brightness;
    bool upright; // sorted among the figures; the rest are baked into the ground
    float depth;  // how far inside the cell's sight-blocking outline its foot may be
} Plant;

// Returns how many, from back to front.
int foreground_plants(const Land *land, Cell cell, Plant plants[MOST_PLANTS]);
