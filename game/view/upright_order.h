// Finds what stands up in the picture, and the order in which to draw it.
#pragma once

#include "game/view/scene.h"

// Fills the scene's blocks in view and its uprights.
void upright_order_gather(Scene *scene);
