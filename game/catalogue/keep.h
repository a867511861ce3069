// Keeping a level as one of the player's own.
#pragma once

#include "game/catalogue/catalogue.h"

// Copies it, with its best run, into the player's folder of levels, unless a copy is there already.
// It never replaces a level. `news` is told where the copy is, or why there is none.
bool keep_level(const Catalogue *catalogue, LevelEntry *entry, Buffer *news);
