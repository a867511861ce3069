// Draws an exposure map over the ground.
#pragma once

#include "game/sim/exposure.h"
#include "game/view/camera.h"
#include "game/view/overlay.h"

// As in a cone, stripes are for a player who stands, and the gaps for one who crouches.
void heat_paint(const Image *picture, const Camera *camera, const Exposure *exposure);

// The legend is a strip along the bottom of the window, this many units tall.
#define HEAT_LEGEND_HEIGHT 40.0

void heat_draw_legend(const Overlay *overlay);
