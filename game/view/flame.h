// A flame and its halo.
#pragma once

#include "engine/painter/draw_list.h"

// `at` is in pixels.
void flame_list(DrawBatch *batch, Vec at, double scale, double strength);
