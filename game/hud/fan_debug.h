// The view behind F3: how the player's fan was made, and what this frame's fans cost.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/overlay.h"

// The rays, triangles and walls, over the picture that the scene has just painted.
void debug_paint(const Scene *scene);

// The counts and times.
void debug_draw(const Overlay *overlay, const Scene *scene);
