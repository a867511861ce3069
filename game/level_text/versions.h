// What sets the versions of the level format apart, besides the `since` of each table's rows.
#pragma once

#include "game/level/level.h"

// Whether a word is kept from naming a place in this version.
bool version_reserves(int version, Text word);

// Reports that `word` came with a later version than the level's, and returns false.
bool scan_too_new(const Scanner *scanner, const Level *level, Text word, int since);
