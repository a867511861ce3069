// Cuts a drawing out of the white that surrounds it, for a picture saved with no transparency.
#pragma once

#include "engine/raster/image.h"

// It does nothing unless the two top corners are white, and leaves any white that is enclosed.
void white_paper_clear(const Image *picture);
