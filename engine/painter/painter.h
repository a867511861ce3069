// Paints a DrawList into a picture. It knows shapes, sprites and masks, and nothing of what they
// stand for.
#pragma once

#include "engine/painter/draw_list.h"

// A mask of the whole picture, in which a pixel is 0 or 255.
typedef struct Stencil {
    uint8_t *pixels;
    int width;
    Rect marked; // all is 0 outside this
} Stencil;

// The working memory for pictures of one size and scale.
typedef struct Painter {
    BlockCache *blocks;
    Mask sight; // faded toward its range
    Stencil lit, hiding;
    Mask outline, inner; // of the light or the cone in hand
    uint8_t *stripes;    // the tint of each pixel along a row, for a period more than its width
    int stripe_period;
    uint8_t *tints; // of the row in hand
} Painter;

// It lives in `arena`, and refers to the blocks.
Painter painter_new(Arena *arena, int width, int height, int scale, BlockCache *blocks);

// A picture takes these two calls in order, and the caller may tint the ground between them.
//
// The ground and its water, the flat batch, the lights and the darkness. `backdrop` shows past the
// land, and may be the picture itself. Alpha is left as ground_coverage reads it.
void painter_paint_ground(Painter *painter, const DrawList *list, const Image *picture,
                          const Image *backdrop);

// The cones, and the batch above them.
void painter_paint_above(Painter *painter, const DrawList *list, const Image *picture);

// One batch more, over a picture that is finished.
void painter_paint_batch(const Painter *painter, const Atlas *atlas, const DrawBatch *batch,
                         const Image *picture);

// A batch that holds only shapes needs no painter. Nothing in it is dimmed.
void painter_paint_shapes(const DrawBatch *batch, const Image *picture);
