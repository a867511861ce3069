// One thing that stands up from the ground, lit as a whole: a plant, a block, a prop, a thing or a
// figure.
#pragma once

#include "game/view/scene.h"

// About the part of the picture that it takes.
Extent upright_extent(const Scene *scene, const Upright *upright);

// It is more translucent still if it stands in front of a figure.
void upright_list(Scene *scene, const Upright *upright, double opacity);

// The halo round a block, if it is part of a lit window.
void upright_list_glow(Scene *scene, Block block);
