// What is lit and what is in sight: the lights of game/sim/lights.h, and the viewpoint's fan.
#pragma once

#include "game/view/scene.h"

// Each light shows wherever it falls, even if its lamp or its bearer is hidden, since it makes
// cones solid there.
void lighting_list_lights(Scene *scene);

void lighting_list_sight(Scene *scene);

// From 0 to 1, how well the player sees something that stands on this footprint.
double lighting_exposure(const Scene *scene, Footprint footprint);

// How something that stands on this footprint is lit, once the lights are listed.
Shade lighting_on(const Scene *scene, Footprint footprint);
