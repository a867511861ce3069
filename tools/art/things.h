// How the sprites of things are painted, if they have no model. They are the same in every season.
#pragma once

#include "tools/art/sprite_canvas.h"

typedef struct ThingRecipe {
    const char *name;
    SpriteRecipe recipe;
} ThingRecipe;

// A row's number seeds its picture, so a new one goes last.
extern const ThingRecipe THING_RECIPES[];
extern const int THING_RECIPE_COUNT;
