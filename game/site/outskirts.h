// What lies outside a site's wall: water, hills, plots and outbuildings, the start and the exit.
#pragma once

#include "game/site/places.h"

// The site must have its bearings. A crag is for a lookout to stand on.
void outskirts_add(Site *site, const SiteType *type, bool wants_crag);
