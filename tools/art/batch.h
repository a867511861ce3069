// One run of the generator: where its pictures go, and which season is in hand.
#pragma once

#include "engine/raster/image.h"
#include "game/level/theme.h"
#include "tools/art/quantise.h"

typedef struct Batch {
    Arena arena;
    const char *folder;
    uint32_t seed;
    Season season;
    bool failed;
} Batch;

// Writes NAME.png in the subfolder, which for any season but summer is under seasons/.
void batch_save(Batch *batch, const char *subfolder, const char *name, const Image *image);

// The same, in at most this many colours, which makes a far smaller file.
void batch_save_small(Batch *batch, const char *subfolder, const char *name, const Image *image,
                      int colours);

// Smaller still, for a picture that is bold enough to bear it.
void batch_save_quantised(Batch *batch, const char *subfolder, const char *name, const Image *image,
                          Quantising how);

// The middle of a pixel, from 0 to 1 each way. They are counted row by row.
Vec uv_of(const Image *image, int index);
