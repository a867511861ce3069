// Signs that point the way to the loot, and then to the exit and any lever that it may need.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/overlay.h"

// They keep off the panels.
void goal_signs_draw(const Overlay *overlay, const Scene *scene, const Pane *panels, int count);
