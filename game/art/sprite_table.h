// Every picture in assets/sprites: the terrain's, by SpriteId, then those of the things.
#pragma once

#include "engine/terrain/sprites.h"
#include "game/level/thing_styles.h"

// A kind of thing has a look for each of its two states and one for its lock, and a style has two.
// Three more are of no state.
enum {
    MOST_SPRITES = SPRITE_COUNT + 3 * THING_KIND_COUNT + 2 * MOST_THING_STYLES + 3,
    NO_SPRITE = -1
};

typedef struct SpriteTable {
    SpriteType types[MOST_SPRITES];
    int count;
} SpriteTable;

SpriteTable sprite_table_make(void);

// NO_SPRITE if there is none, or `name` is NULL.
int sprite_table_find(const SpriteTable *table, const char *name);
