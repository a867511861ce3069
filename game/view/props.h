// Everything that stands up from the ground, painted from back to front.
#pragma once

#include "game/view/scene.h"

Props *props_new(Arena *arena);

// Tufts and tall grass, which are lit and tinted afterward as the ground is.
void props_paint_low(const Scene *scene);

// The rest, each lit as a whole.
void props_paint_upright(const Scene *scene);

// The player and the guards once more, over whatever has been drawn on them since.
void props_paint_figures(const Scene *scene);
