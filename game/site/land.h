// Paints a site's map: water, roads, heights, trees and tall grass, and its border.
#pragma once

#include "game/site/site.h"

// Returns false if there is no way from the start or the exit to an entrance.
bool land_paint(Site *site);
