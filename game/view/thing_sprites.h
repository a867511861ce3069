// The things that a level puts on its map, each of which is one sprite.
#pragma once

#include "engine/terrain/sprites.h"
#include "game/sim/state.h"
#include "game/view/camera.h"

typedef struct ThingSprite {
    SpriteId sprite;
    Vec foot;
    double lift;   // how far above its foot it hangs
    Colour colour; // a key and its locks share one
    bool burning;
    bool is_goal; // the thief knows where it is, so it never goes quite dark
} ThingSprite;

typedef ARRAY(ThingSprite) ThingSpriteList;

// How far above its foot a lamp's flame is.
#define FLAME_HEIGHT 0.69

// Adds the loot, keys, locks, lamps and waymarks that could be in the picture.
void thing_sprites_gather(Arena *arena, ThingSpriteList *things, const Stage *stage,
                          const State *state, const Camera *camera);

// A lamp's flame and its halo, at a position in pixels.
void thing_sprites_paint_flame(const Image *picture, Vec flame, double scale, double strength);
