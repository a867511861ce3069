// A flame and its halo.
#pragma once

#include "engine/paint/shapes.h"

// `at` is in pixels.
void flame_paint(const Image *picture, Vec at, double scale, double strength);
