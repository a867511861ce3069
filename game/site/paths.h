// Lays a site's roads and footpaths: from the start to each way in, from the way out to the exit,
// and from the gates and doors to the yard.
#pragma once

#include "game/site/site.h"

// The map must have its water. It gives a flag for each cell, of whether a way crosses it, paved or
// not; or NULL if there is none to an entrance.
const bool *paths_lay(Site *site);
