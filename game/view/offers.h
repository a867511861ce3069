// Words on the things near the player: what `use` would do, and which key goes with which lock.
#pragma once

#include "game/view/overlay.h"
#include "game/view/scene.h"

void offers_draw(const Overlay *overlay, const Scene *scene, KeyLabel use_key);
