// Draws an exposure map over the ground.
#pragma once

#include "game/analysis/exposure.h"
#include "game/view/camera.h"
#include "game/widgets/overlay.h"

// As in a cone, stripes are for a player who stands, and the gaps for one who crouches.
void heat_paint(const Image *picture, const Camera *camera, const Exposure *exposure);

// From the left end of a baseline.
void heat_draw_legend(const Overlay *overlay, Vec pen);
