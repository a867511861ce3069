// The game's icon: a nightjar crossing the moon, on a hex of night sky.
#pragma once

#include "engine/raster/image.h"

Image icon_paint(Arena *arena);
