// Packs the sprites into an atlas for one scale.
#pragma once

#include "game/art/art.h"

typedef struct SpriteSet {
    bool has[MOST_SPRITES];
} SpriteSet;

// The atlas lives in `arena`, refers to the art, and is at most `most_height` pixels tall. A sprite
// that finds no room in it is not drawn. It gets a warning unless it is in `warned`, and is added
// to that.
const Atlas *atlas_build(Arena *arena, const Art *art, int scale, int most_height,
                         SpriteSet *warned, Report *report);
