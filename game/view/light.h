// Lamplight, and the darkness outside the player's fan.
#pragma once

#include "game/view/scene.h"

// Warms the ground that each lamp's fan covers, and marks it as lit for the cones.
void light_paint_lamps(Scene *scene);

// Fades the sight mask toward its range, and darkens all that it does not cover.
void light_paint_darkness(const Scene *scene);

// From 0 to 1, how well the player sees something that stands on this footprint.
double light_exposure(const Scene *scene, Footprint footprint);

// How something that stands on this footprint is lit.
Shade light_on(const Scene *scene, Footprint footprint);
