// Signs that follow things in the world: each guard's meter and mood, and the way to the goal.
#pragma once

#include "game/view/overlay.h"
#include "game/view/scene.h"

// Where a point of the world is in the window.
Vec badges_position(const Overlay *overlay, const Scene *scene, Vec point);

// Over a guard's head. A hidden guard has none, so its sign marks the very spot.
Vec badges_place_of(const Overlay *overlay, const Scene *scene, const Actor *guard);

void badges_draw_guards(const Overlay *overlay, const Scene *scene);

// Those, and the way to the goal.
void badges_draw(const Overlay *overlay, const Scene *scene);
