// The colours that the backdrop takes.
#pragma once

#include "engine/raster/image.h"

typedef struct Fog {
    Colour colour; // what a mid-grey texture looks like
    Colour glow;   // and what is added to that in the north-east, where the light comes from
} Fog;
