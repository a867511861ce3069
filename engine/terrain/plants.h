// What grows or stands in each cell, drawn from the level's seed and the cell's position.
//
// Whatever looks like cover is cover: anything taller than a tuft is in a cell that blocks or
// hides.
#pragma once

#include "engine/terrain/bake_input.h"
#include "engine/terrain/materials.h"
#include "engine/terrain/sprites.h"

enum { MOST_PLANTS = 16 };

// No plant's picture reaches further than this from its foot.
#define PLANT_REACH 1.7

typedef enum PlantLayer {
    PLANT_LAYER_LOW,     // lies under the darkness and the cones, like the ground
    PLANT_LAYER_UPRIGHT, // sorts among the figures, and is lit as a whole by its foot
    PLANT_LAYER_COUNT,
} PlantLayer;

// A quad from the atlas.
typedef struct Plant {
    Vec position; // of its pivot
    SpriteId sprite;
    int variant; // its scale, and whether it is flipped
    PlantLayer layer;
    bool is_cover; // it blocks or hides, so it is drawn wherever it stands
    float tint;
    float depth; // how far inside the cell's sight-blocking outline its foot may be
} Plant;

typedef ARRAY(Plant) PlantList;

// Returns how many. All stand inside the cell.
int plants_of_cell(const BakeInput *input, Climate climate, Cell cell, Plant plants[MOST_PLANTS]);

// From back to front. No two plants tie.
int plant_compare(const Plant *a, const Plant *b);
