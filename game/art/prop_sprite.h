// One view of a prop, at one scale.
#pragma once

#include "engine/raster/sprite.h"
#include "game/art/prop_pictures.h"

typedef struct PropSprite {
    const PropView *view;
    int scale;
    Rect place; // in pixels from the prop's own
    Sprite sprite;
    bool is_painted;
} PropSprite;

// It only sets the memory aside, so that one which is never seen costs no time.
PropSprite prop_sprite_new(Arena *arena, const PropView *view, int scale);

// Paints it the first time, without allocating.
const Sprite *prop_sprite_painted(PropSprite *sprite);
