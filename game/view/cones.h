// The guards' cones, listed by the same rules that game/sim/vision.c detects by.
#pragma once

#include "game/view/scene.h"

Colour cones_mood_colour(Mood mood);

// The cones, the tall grass under them, and the dotted outlines of those about to turn or to
// open.
void cones_list(Scene *scene);
