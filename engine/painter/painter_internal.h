// The painter's passes, and what they share.
#pragma once

#include "engine/painter/painter.h"

// The width of a cone's rim. Its masks reach this far past each edge of the picture.
enum { CONE_RIM = 2 };

static inline uint8_t *stencil_at(const Stencil *stencil, int x, int y) {
    return stencil->pixels + (ptrdiff_t)y * stencil->width + x;
}

void stencil_clear(Stencil *stencil);

// Call it before setting any pixel in an area.
void stencil_mark(Stencil *stencil, Rect area);

static inline void fill_polygon(Mask *mask, Rect bounds, const DrawList *list,
                                DrawPolygon polygon) {
    mask_fill(mask, bounds, list->points.items + polygon.first, polygon.count);
}

// In painter_light.c. They leave the masks `lit` and `sight`.
void paint_lights(Painter *painter, const DrawList *list, const Image *picture);
void paint_darkness(Painter *painter, const DrawList *list, const Image *picture);

// In painter_cones.c.
void make_stripes(Painter *painter, Arena *arena, int width, int scale);
void paint_cones(Painter *painter, const DrawList *list, const Image *picture);
