// How far an all-round fan reaches in each direction, for lighting things that stand up.
//
// A wall or a tree is lit as a whole by how much of its foot is in view, so that no shadow's edge
// slices through it.
#pragma once

#include "engine/sight/fan.h"
#include "engine/world/map.h"

typedef struct Horizon Horizon;

// The patch of ground that a thing stands on.
typedef struct Footprint {
    Vec centre;
    double radius;
    // A solid thing hides its own centre. It still counts as in view when that is this far behind
    // the outline, and fades out over as far again. Only the edge of a solid cell lets light so
    // deep: a wood is not lit through a wall.
    double depth;
} Footprint;

Horizon *horizon_new(Arena *arena);
void horizon_trace(Horizon *horizon, const Fan *fan, const Map *map);

// From 0, hidden, to 1, in view. It changes smoothly as the eye moves.
double horizon_exposure(const Horizon *horizon, Footprint footprint);
