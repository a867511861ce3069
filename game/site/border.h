// What bounds a site's open ground: woods, rocks or the sea, and beyond those nothing.
#pragma once

#include "game/site/site.h"

// `trodden` is as paths_lay gives it.
void border_paint(Site *site, const bool *trodden);
