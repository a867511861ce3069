// Everything that stands up from the ground, listed from back to front: plants, walls, things and
// figures.
#pragma once

#include "game/view/scene.h"

// Tufts and tall grass, which are lit and tinted afterward as the ground is.
void uprights_list_low_plants(Scene *scene);

// The rest, each lit as a whole.
void uprights_list(Scene *scene);

// Of those, only the player and the guards.
void uprights_list_figures(Scene *scene);
