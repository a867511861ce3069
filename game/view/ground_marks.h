// Signs on the ground that show through the darkness: exits, loot, and unseen guards' footsteps.
#pragma once

#include "game/view/scene.h"

#define COLOUR_LOOT ((Colour){255, 208, 84})
#define COLOUR_EXIT ((Colour){128, 236, 200})

// A hidden guard can be heard within this many hexes of the player.
#define EARSHOT 8.0

// Whether a guard's sign is shown: it is in view, or is alerted and gives itself away by its noise.
bool ground_marks_guard_is_known(const Scene *scene, int index);

void ground_marks_list(Scene *scene);

// How a line on the ground is drawn. Its width is in hexes.
typedef struct Stroke {
    double width;
    Colour colour;
    double opacity;
    double gaps; // the share of each side that is left out, half at each end
} Stroke;

// A line through points that are given in hexes, edged if the season needs it.
void ground_marks_list_path(Scene *scene, const Vec *points, int count, Stroke stroke);

// The same, and back to the first.
void ground_marks_list_loop(Scene *scene, const Vec *points, int count, Stroke stroke);

// A polygon in hexes, put among the list's points.
DrawPolygon ground_marks_polygon(Scene *scene, const Vec *points, int count);

// A ring on the ground, edged if the season needs it. Lengths are in hexes.
void ground_marks_list_ring(Scene *scene, Vec position, double radius, double width, Colour colour,
                            double opacity);
