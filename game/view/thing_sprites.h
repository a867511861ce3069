// The sprites of the things that a level puts on its map, as THING_TYPES describes them.
#pragma once

#include "engine/raster/shade.h"
#include "game/art/sprite_table.h"
#include "game/sim/state.h"
#include "game/view/camera.h"

// Lengths are in hexes.
typedef struct ThingSprite {
    int sprite; // in the SpriteTable
    Vec foot;
    double lift;   // how far above its foot it hangs
    double flame;  // how far above its foot a flame burns, or 0
    Colour colour; // a key and its locks share one
    bool glows;
    bool is_goal;
} ThingSprite;

typedef ARRAY(ThingSprite) ThingSpriteList;

// Replaces the list with those that could be in the picture.
void thing_sprites_gather(Arena *arena, ThingSpriteList *things, const SpriteTable *table,
                          const Stage *stage, const State *state, const Camera *camera);

typedef struct Scene Scene;

// `shade` is how its place is lit.
void thing_sprites_list(Scene *scene, const ThingSprite *thing, Shade shade);
