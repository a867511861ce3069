// Times that were won on a level outside the campaign, but are not filed under its present name.
#pragma once

#include "game/catalogue/entry.h"

// Adds to the entry's record those that release 1.0 filed, those won before the level was put in a
// pack, and that of a best run which still wins.
void earlier_times_adopt(const Catalogue *catalogue, const LevelEntry *entry, const Level *level);
