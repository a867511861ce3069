// Ties an overlay to the scene that it is drawn over.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/overlay.h"

// The same overlay, giving way to the scene's figures where they now are.
Overlay overlay_over(const Overlay *overlay, const Scene *scene);

// Where a point of the world is in the window.
Vec overlay_world_point(const Overlay *overlay, const Scene *scene, Vec point);
