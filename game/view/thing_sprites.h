// The sprites of the things that a level puts on its map, as their types and styles describe them.
#pragma once

#include "engine/painter/draw_list.h"
#include "game/art/sprite_table.h"
#include "game/sim/state.h"
#include "game/view/camera.h"

// Lengths are in hexes.
typedef struct ThingSprite {
    ThingKind kind;
    int index;
    int sprite; // in the SpriteTable
    Vec place;
    Vec shift;               // from there to where it is drawn
    double height;           // at which it hangs there, or stands on a prop
    Vec foot;                // by which it is sorted: in front of whatever holds it up
    double flame;            // how far above its base a flame burns, or 0
    const ThingStyle *style; // or NULL
    Colour colour;           // a key and its locks share one
    bool glows;
    bool is_optional;
    bool is_goal;
    bool is_lock; // or the bar on a door
    bool is_bar;
    bool is_housed; // in a fireplace, so only its flame is drawn
} ThingSprite;

typedef ARRAY(ThingSprite) ThingSpriteList;

// Replaces the list with those that could be in the picture.
void thing_sprites_gather(Arena *arena, ThingSpriteList *things, const SpriteTable *table,
                          const Stage *stage, const State *state, const Camera *camera);

// A key shares its colour with the locks that it opens.
Colour thing_sprites_key_colour(int index);
Colour thing_sprites_loot_colour(bool is_optional);

typedef struct Scene Scene;

// `shade` is how its place is lit.
void thing_sprites_list(Scene *scene, const ThingSprite *thing, Shade shade);

// A key or a piece of loot that is on its way to the thief's bag, with its base at this pixel.
void thing_sprites_list_loose(Scene *scene, ThingKind kind, int index, Vec base, double opacity);

// What marks it as loot, if it is loot that lies on the ground.
void thing_sprites_list_glow(Scene *scene, const ThingSprite *thing);

// Its flame, if it has one, for a thing whose base is at this pixel.
void thing_sprites_list_flame(const Scene *scene, DrawBatch *batch, const ThingSprite *thing,
                              Vec base, double strength);
