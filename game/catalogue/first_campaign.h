// The levels of release 1.0 have been rebuilt under the same names. Its times still earn the stars
// that they did, but are no measure of the new levels, whose own are filed apart.
#pragma once

#include "game/catalogue/entry.h"

// Whether it is in the campaign, under the name of a level of 1.0.
bool first_campaign_has(const LevelEntry *entry);

typedef struct FirstResult {
    Rating rating;
    Times times;
} FirstResult;

// How the player did on that level. It is not won if there was none.
FirstResult first_campaign_result(const Progress *progress, const LevelEntry *entry);
