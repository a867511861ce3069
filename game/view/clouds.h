// Clouds of smoke, drawn from the state alone. A pale line marks the outline that blocks sight, and
// the billows fill it. Before a cloud clears they thin, and the line breaks into dashes.
#pragma once

#include "game/view/scene.h"

#define COLOUR_SMOKE ((Colour){226, 230, 242})

// A cloud's outline, in hexes.
void clouds_corners(const Cloud *cloud, Vec corners[CLOUD_CORNERS]);

// The same among the list's points.
DrawPolygon clouds_polygon(Scene *scene, const Cloud *cloud);

// It comes after the uprights, and lists again the figures that a cloud would cover.
void clouds_list(Scene *scene);
