// Every picture in assets/sprites: the terrain's, by SpriteId, then those that THING_TYPES names.
#pragma once

#include "engine/terrain/sprites.h"
#include "game/level/things.h"

// A kind of thing has a look for each of its two states, and one for its lock.
enum { MOST_SPRITES = SPRITE_COUNT + 3 * THING_KIND_COUNT, NO_SPRITE = -1 };

typedef struct SpriteTable {
    SpriteType types[MOST_SPRITES];
    int count;
} SpriteTable;

SpriteTable sprite_table_make(void);

// NO_SPRITE if there is none, or `name` is NULL.
int sprite_table_find(const SpriteTable *table, const char *name);
