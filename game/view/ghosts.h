// What is drawn over all the world: stones in the air, a throw being aimed, and the ghosts of
// the best run, of where the player last saw each guard, and of where they last saw the player.
#pragma once

#include "game/view/scene.h"

void ghosts_list(Scene *scene);
