// Moves circles among walls. A body slides along what it meets and never passes through.
#pragma once

#include "engine/world/walls.h"

// How far rounding may leave a body inside a wall.
#define BODY_SLOP FIXED_MILLI(2)

// Walls push a body out of themselves no more than this many times in a step.
enum { BODY_MOST_PUSHES = 8 };

typedef struct Body {
    const Walls *walls;
    WallFilter filter;
    Fixed radius;
} Body;

// Where the body ends up if it tries to move by `step`. With no step, it is eased out of any wall
// that it overlaps.
Point body_slide(const Body *body, Point from, Point step);

// What body_steer remembers from one step to the next. Zero it when the direction changes.
typedef struct Steering {
    Fixed sidestep; // still to go to the right, or if negative to the left
    bool cornered;  // a way round has been looked for here, and there is none
} Steering;

// Like body_slide, but a body that is held up by a corner, a trunk or a notch between hexes steps
// round it. This is what makes movement under a player's hand feel smooth.
Point body_steer(const Body *body, Point from, Point step, Steering *steering);
