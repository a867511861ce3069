// Anti-aliased shapes, painted into an image. Positions and sizes are in pixels.
#pragma once

#include "engine/raster/mask.h"

typedef struct Brush {
    Image image;
    Mask *mask; // working memory, made for an image of this size
} Brush;

// A line with round ends, which may taper. With both ends the same it is a disc.
typedef struct Capsule {
    Vec a, b;
    double a_radius, b_radius;
} Capsule;

// Fills the brush's mask with the part of a polygon that is in the image, and returns its bounds.
Rect brush_cover(const Brush *brush, const Vec *points, int count);

void paint_polygon(const Brush *brush, const Vec *points, int count, Colour colour, double opacity);

// `relief` from 0 to 1 shades it as a rounded body under the moon, which is in the north-east.
void paint_capsule(const Image *image, Capsule capsule, Colour colour, double opacity,
                   double relief);

// A rectangle with round corners, of a radius up to half its shorter side.
void paint_panel(const Image *image, Rect rect, int radius, Colour colour, double opacity);

// Through a stencil, which has a byte of coverage for each pixel of `place`.
void paint_stencil(const Image *image, Rect place, const uint8_t *coverage, int stride,
                   Colour colour, double opacity);

// One pixel wide.
void paint_line(const Image *image, Vec from, Vec to, Colour colour);

// An ellipse that fades toward its rim: a shadow or a glow.
void paint_blot(const Image *image, Vec centre, Vec radii, Colour colour, double opacity);

void paint_ring(const Image *image, Vec centre, double radius, double width, Colour colour,
                double opacity);

// A billow of smoke under the moon. None of its lobes reaches past its radius.
typedef struct Puff {
    Vec centre;
    double radius;
    double turn;     // of its lobes, in radians
    double softness; // of its edge, from 0 to 1
} Puff;

void paint_puff(const Image *image, Puff puff, Colour colour, double opacity);
