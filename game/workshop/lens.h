// A camera that is panned and zoomed by hand.
#pragma once

#include "game/view/camera.h"

// A zeroed Lens fits the map once it is placed.
typedef struct Lens {
    Camera camera;
    Vec corner;     // of its picture, in the window's pixels
    double stretch; // window pixels to one of the picture's
    bool is_moved;  // by hand, so a new size does not fit the map again
} Lens;

// `area` is of the canvas.
void lens_place(Lens *lens, const Map *map, Rect area, double stretch);

void lens_fit(Lens *lens, const Map *map);

// Positions and offsets are in the window's pixels.
void lens_pan(Lens *lens, const Map *map, Vec offset);
// One step in (1) or out (-1), keeping what is at `anchor` there.
void lens_zoom(Lens *lens, const Map *map, int direction, Vec anchor);
Vec lens_to_world(const Lens *lens, Vec position);
bool lens_contains(const Lens *lens, Vec position);
Vec lens_middle(const Lens *lens);
