// The thief and the guards: puppets of rounded limbs, posed for any facing, stance and gait.
#pragma once

#include "engine/paint/shade.h"
#include "game/view/actor.h"

typedef enum Costume { COSTUME_THIEF, COSTUME_GUARD } Costume;

// How far above its feet a standing figure's head ends, in hexes on screen.
#define FIGURE_HEIGHT 0.86

// Where and when a figure is painted.
typedef struct FigurePlace {
    const Image *picture;
    Vec feet;     // in pixels
    double scale; // pixels to a hex
    double clock; // seconds, for its breathing
} FigurePlace;

void figure_paint(FigurePlace stand, const Actor *actor, Costume costume, Shade shade);

// In one colour, for where someone was.
void figure_paint_ghost(FigurePlace stand, const Actor *actor, Costume costume, Colour colour,
                        double opacity);
