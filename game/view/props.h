// Everything that stands up from the ground, painted from back to front.
#pragma once

#include "game/view/scene.h"

Props *props_new(Arena *arena);
void props_paint(const Scene *scene);
