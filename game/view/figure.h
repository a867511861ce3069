// The thief or a guard as shapes to draw: a puppet in its costume, outlined and shaded.
#pragma once

#include "engine/painter/draw_list.h"
#include "game/view/costumes.h"

// How far above its feet a standing figure's head ends, in hexes on screen.
#define FIGURE_HEIGHT 0.86

typedef struct Figure {
    const Actor *actor;
    Costume costume;
    Vec feet;     // in pixels
    double scale; // pixels to a hex
    double clock; // seconds, for its breathing
} Figure;

void figure_list(DrawBatch *batch, Figure figure, Shade shade);

// In one colour, for where someone was.
void figure_list_ghost(DrawBatch *batch, Figure figure, Colour colour, double opacity);

// Where the light that it has is burning, in pixels.
Vec figure_flame(Figure figure);

// Likewise one of its hands, and the middle of its head.
Vec figure_hand(Figure figure, Hand hand);
Vec figure_head(Figure figure);

// Where and when a ghost is painted straight onto a finished picture.
typedef struct FigurePlace {
    const Image *picture;
    Vec feet;
    double scale, clock;
} FigurePlace;

void figure_paint_ghost(FigurePlace place, const Actor *actor, Costume costume, Colour colour,
                        double opacity);
