// Draws the baker's chunks: their ground, and their plants in order.
#pragma once

#include "engine/terrain/baker.h"

static inline bool chunk_shows_in(const Chunk *chunk, Viewport view) {
    const Rect place = viewport_place(view, chunk->square);
    return !rect_is_empty(
        rect_intersect(rect_shift(place, view.pixels.left, view.pixels.top), view.pixels));
}

// The part of a list in reading order that is level with the view. They share their items.
ChunkList chunks_across(const ChunkList *chunks, Viewport view);

// Fills a picture of the view's size. `backdrop` has that size too, and may be the picture itself.
// With NULL the ground is left over black. Each pixel's alpha is left as the bake made it.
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
