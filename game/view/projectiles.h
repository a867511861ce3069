// What the player throws: stones and pots of smoke in the air, and the arc that one would take.
#pragma once

#include "game/view/scene.h"

#define COLOUR_STONE ((Colour){226, 228, 236})

void projectiles_list(Scene *scene);

// As a row of dots. The ends are on the ground, in hexes.
void projectiles_list_arc(Scene *scene, Vec from, Vec to);
