// The fleeting marks that make a deed felt: the notes of a whistle, the crack of a cosh, a prize in
// flight, the blast of a horn, and the stir of a hiding place. All are drawn from the state.
#pragma once

#include "game/view/scene.h"

// They go over all that stands up.
void flourishes_list(Scene *scene);

// How far a prop is shaken from its place, in hexes, by whoever gets in, gets out or opens it.
Vec flourishes_prop_shake(const Scene *scene, const Prop *prop);

// A fan of short strokes, as a cartoon draws a knock or a noise.
typedef struct Burst {
    Vec centre;             // in pixels
    double bearing, spread; // radians: of the middle stroke, and from that to the last
    int strokes;
    double inner, outer; // radii, in hexes
    double opacity;
} Burst;

void flourishes_list_burst(Scene *scene, Burst burst);
