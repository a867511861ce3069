// Draws an exposure map over the ground.
#pragma once

#include "game/analysis/exposure.h"
#include "game/view/camera.h"
#include "game/widgets/overlay.h"

// As in a cone, stripes are for a player who stands, and the gaps for one who crouches. Over
// those, dots are for smell and crosses for a lantern's light, each larger the longer it is there.
void heat_paint(const Image *picture, const Camera *camera, const Exposure *exposure);

// From the left end of a baseline. It names only the marks that this exposure can have.
void heat_draw_legend(const Overlay *overlay, const Exposure *exposure, Vec pen);
