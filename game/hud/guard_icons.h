// Signs that follow the guards: each guard's meter and mood.
#pragma once

#include "game/view/scene.h"
#include "game/widgets/overlay.h"

// Over a guard's head. A hidden guard has none, so its sign marks the very spot.
Vec guard_icons_place_of(const Overlay *overlay, const Scene *scene, const Actor *guard);

void guard_icons_draw(const Overlay *overlay, const Scene *scene);
