// Signs that follow things in the world: each guard's meter and mood, and the way to the goal.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/overlay.h"

// Over a guard's head. A hidden guard has none, so its sign marks the very spot.
Vec guard_icons_place_of(const Overlay *overlay, const Scene *scene, const Actor *guard);

void guard_icons_draw_guards(const Overlay *overlay, const Scene *scene);

// Those, and the way to the goal, which keeps off the panels.
void guard_icons_draw(const Overlay *overlay, const Scene *scene, const Pane *panels, int count);
