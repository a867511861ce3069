// The guards' cones, painted by the same rules that game/sim/vision.c detects by.
#pragma once

#include "game/view/scene.h"

Colour cones_mood_colour(Mood mood);

// The ground's alpha must still hold its flags.
void cones_paint(Scene *scene);
