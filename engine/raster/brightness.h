// The player's choice of brightness.
#pragma once

#include "engine/raster/image.h"

// Multiplies the darkest tones by a factor from 0 to 2, and brighter ones by less: black and white
// stay as they are, so nothing is lost at either end.
void image_brighten(const Image *image, double factor);
