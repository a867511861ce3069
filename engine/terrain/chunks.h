// Draws the baker's chunks: their ground, and their plants in order.
#pragma once

#include "engine/terrain/baker.h"

// Fills a picture of the view's size. `backdrop` has that size too, and may be the picture itself.
// Each pixel's alpha is left as the bake made it.
void chunks_draw_ground(const ChunkList *chunks, Viewport view, const Image *picture,
                        const Image *backdrop);

// Enough for the widest view.
enum { MOST_CHUNKS_IN_A_ROW = 64 };

// Visits the plants of one layer from back to front, across the chunks' borders.
typedef struct PlantCursor {
    const ChunkList *chunks;
    PlantLayer layer;
    int first, end; // the row of chunks in hand
    int taken[MOST_CHUNKS_IN_A_ROW];
} PlantCursor;

static inline PlantCursor chunks_plants(const ChunkList *chunks, PlantLayer layer) {
    return (PlantCursor){.chunks = chunks, .layer = layer};
}

// The next plant, or NULL when there are no more.
const Plant *plants_next(PlantCursor *cursor);
