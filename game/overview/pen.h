// Lines for plans and routes, drawn over the world with a dark casing so that they show on
// anything.
#pragma once

#include "engine/raster/shapes.h"
#include "game/view/camera.h"
#include "game/widgets/overlay.h"

enum { MOST_PLACED_LABELS = 128 };

// Where the labels of one frame are, in the window.
typedef struct PlacedLabels {
    Rect boxes[MOST_PLACED_LABELS];
    int count;
} PlacedLabels;

// A picture of the world from above, at any scale.
typedef struct MapPicture {
    Image image;
    Vec origin;           // the pixel at the centre of cell 0,0
    double scale;         // pixels to a hex
    double unit;          // pixels to one of the overlay's units
    Vec corner;           // of the picture, in the window
    PlacedLabels *labels; // or NULL, to let them overlap
} MapPicture;

// Sizes are in units.
typedef struct Pen {
    Colour colour;
    double width;
    double dash, gap; // with no gap the line is solid, and with no dash it is dots
} Pen;

MapPicture map_picture_of(const Image *picture, const Camera *camera, double unit);

static inline Vec map_picture_pixel(const MapPicture *sheet, Vec point) {
    return vec_along(sheet->origin, point, sheet->scale);
}

// Points are in hexes.
void pen_draw(const MapPicture *sheet, Pen pen, const Vec *points, int count);
void pen_dot(const MapPicture *sheet, Colour colour, Vec point, double radius);

// An arrowhead halfway along a line, if there is room for one.
void pen_arrow(const MapPicture *sheet, Colour colour, Vec from, Vec to);

// A sample of a line and its name, from the left end of a baseline. Returns where they end.
double pen_draw_legend(const Overlay *overlay, Vec origin, Pen pen, const char *name);

typedef enum LabelSide { LABEL_ABOVE = -1, LABEL_OVER, LABEL_BELOW } LabelSide;

// A word or two on a small panel, by a point of the sheet, unless it would be off that. It moves
// up or down a line or two, if that keeps it off the labels that are placed.
void pen_label(const Overlay *overlay, const MapPicture *sheet, Vec point, LabelSide side,
               Text text, Ink ink);
