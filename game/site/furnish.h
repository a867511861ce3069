// Puts in each area of a site the props and lamps that its purpose lists, leaving room to pass.
#pragma once

#include "game/site/site.h"

void furnish_site(Site *site);

// A lamp on the wall beside a doorway, on the side of one of its areas. Returns false if there is
// no wall for it.
bool furnish_light_doorway(Site *site, const Doorway *doorway, int area);
