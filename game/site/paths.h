// Lays a site's roads and footpaths: from the start to each way in, from the way out to the exit,
// and from the gates and doors to the yard.
#pragma once

#include "game/site/site.h"

// The map must have its water. It marks in `trodden` each cell that a way crosses, paved or not,
// and returns false if there is none to an entrance.
bool paths_lay(Site *site, bool *trodden);
