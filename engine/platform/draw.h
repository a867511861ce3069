// Anti-aliased shapes over the canvas, drawn by SDL2_gfx. Positions are in the window's pixels.
#pragma once

#include "engine/platform/window.h"

typedef struct Ink {
    uint8_t r, g, b, a;
} Ink;

static inline Ink ink_faded(Ink ink, double opacity) {
    ink.a = (uint8_t)(ink.a * real_clamp(opacity, 0, 1));
    return ink;
}

void draw_disc(Window *window, Vec centre, double radius, Ink ink);

// A slice of a disc, clockwise from the top; `share` runs from 0 to 1.
void draw_pie(Window *window, Vec centre, double radius, double share, Ink ink);

void draw_polygon(Window *window, const Vec *points, int count, Ink ink);
void draw_panel(Window *window, Vec top_left, Vec size, double corner_radius, Ink ink);
