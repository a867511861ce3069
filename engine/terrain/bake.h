// Bakes one square of the ground from its input, a slice at a time.
//
// Each pixel depends only on where it is in the world, so squares meet with no seam.
#pragma once

#include "engine/terrain/materials.h"
#include "engine/terrain/plants.h"

// The top five bits of a pixel's alpha say how much of it is land and not backdrop. The rest are
// set, except that open water clears GROUND_DRY.
enum { GROUND_DRY = 1 << 2, GROUND_LOW_BITS = 7 };

// From 0 to 255.
static inline uint8_t ground_coverage(Pixel pixel) {
    const uint8_t high = (uint8_t)(pixel >> 24 & ~(Pixel)GROUND_LOW_BITS);
    return high | high >> 5;
}

// Pixels to a hex come in steps of this many.
enum { SCALE_STEP = 4 };

// The kept height is measured from the cell's own level, where this is the waterline.
enum { WATERLINE = 128 };

// A texel of the light map is 16 pixels wide at 64 to a hex. LIGHT_NEUTRAL changes nothing.
enum { LIGHT_TEXELS_PER_HEX = 4, LIGHT_NEUTRAL = 128 };

// What is kept of a bake. It starts zeroed, may be baked into again, and owns its arena.
typedef struct Baked {
    Arena arena;
    int scale;                            // pixels to a hex, or 0 if it holds nothing yet
    Image diffuse;                        // lit, and multiplied by its coverage
    uint8_t *height;                      // for each pixel
    uint8_t *light;                       // row by row, with a ring of its neighbours' texels
    bool is_solid;                        // no backdrop shows through
    Rect water;                           // round the pixels that are not GROUND_DRY
    PlantList batches[PLANT_LAYER_COUNT]; // those whose feet are in the square, from back to front
} Baked;

// The working memory for one bake at a time.
typedef struct Bake Bake;

// It lives in `arena`, and must be closed before that is freed. Closed, it can still begin again.
Bake *bake_open(Arena *arena, const Materials *materials);
void bake_close(Bake *bake);

// Copies what it needs of the land and the mesh. It allocates only if the size has changed, and
// the slices never do.
void bake_begin(Bake *bake, Square square, int scale, const TerrainSource *land, const Mesh *mesh,
                Baked *result);

// Does about a fiftieth of the work. Returns false once there is none left.
bool bake_slice(Bake *bake);
