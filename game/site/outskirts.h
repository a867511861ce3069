// What lies outside a site's wall: water, hills, plots and outbuildings, the start and the exit.
#pragma once

#include "game/site/places.h"

// The bearings are from its centre to the start and to the exit.
void outskirts_add(Site *site, const SiteType *type, Bearing arrival, Bearing departure);
