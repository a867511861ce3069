// The ghosts that are drawn over all the world: of the best run, of where the player last saw each
// guard, and of where they last saw the player.
#pragma once

#include "game/view/scene.h"

void ghosts_list(Scene *scene);
