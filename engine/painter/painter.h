// Paints a DrawList into a picture on the CPU. It knows only what the list holds, and nothing of
// what that stands for.
//
// The picture is cut into square tiles that are fixed to the world. Each is painted from start to
// finish by one worker, from only what touches it, so the pixels are the same with any number of
// workers. painter_paint also keeps the tiles, and paints again only those whose inputs differ.
#pragma once

#include "engine/base/jobs.h"
#include "engine/painter/draw_list.h"

// Of the latest picture.
typedef struct TileCounts {
    int all;
    int painted; // the rest were kept
} TileCounts;

// The working memory for pictures of one size and scale.
typedef struct Painter {
    Arena *arena;
    BlockCache *blocks;
    Workers *workers; // may be NULL, and may be changed between pictures
    int stripe_period;
    TileCounts tiles;
    struct Plan *plan;
    struct Scratch *scratches[MOST_WORKERS + 1]; // one for each thread that has painted
    struct TileCache *cache;                     // made when first needed
} Painter;

// It lives and grows in `arena`, and refers to the blocks.
Painter painter_new(Arena *arena, int scale, BlockCache *blocks);

// The whole picture. It never reads the picture, so the caller may draw on that afterward.
// `backdrop` shows past the land. Neither its pixels nor the atlas's may change between calls.
void painter_paint(Painter *painter, const DrawList *list, const Image *picture,
                   const Image *backdrop);

// Drops the kept tiles, so that the next picture is painted afresh.
void painter_forget(Painter *painter);

// Or a picture takes these two calls, which keep nothing, and the caller may tint the ground
// between them.
//
// The ground and its water, the flat batch, the lights and the darkness. `backdrop` may be the
// picture itself. Alpha is left as ground_coverage reads it.
void painter_paint_ground(Painter *painter, const DrawList *list, const Image *picture,
                          const Image *backdrop);

// The cones, and the batch above them.
void painter_paint_above(Painter *painter, const DrawList *list, const Image *picture);

// A batch that holds only shapes needs no painter. Nothing in it is dimmed.
void painter_paint_shapes(const DrawBatch *batch, const Image *picture);
