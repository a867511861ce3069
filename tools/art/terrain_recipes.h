// How each of the terrain's sprites is painted in each season.
#pragma once

#include "game/level/theme.h"
#include "tools/art/sprite_canvas.h"

// One with no painter means that the season has no picture of its own, and uses summer's.
SpriteRecipe sprite_recipe(Season season, SpriteId id);
