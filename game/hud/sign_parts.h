// What the round signs for guards and for goals are made of.
#pragma once

#include "game/widgets/overlay.h"

#define SIGN_BACKING ((Ink){14, 16, 30, 255})

// In units, from the sides of the window.
#define SIGN_EDGE_MARGIN 34.0

// Keeps a sign in the window. Returns whether it had to be moved.
bool sign_pin_to_edge(const Overlay *overlay, Vec *position, double units_down);

void sign_draw_pointer(const Overlay *overlay, Vec from, Vec toward, Ink ink);
void sign_draw_symbol(const Overlay *overlay, Vec centre, const char *symbol, Ink ink);

// The radius is in units.
Pane sign_pane(const Overlay *overlay, Vec centre, double radius);
