// What the ways of casting a fan share. Nothing outside engine/sight includes it.
#pragma once

#include "engine/sight/fan.h"

// The edge of the range is drawn as a polygon with this many sides.
enum { ARC_STEPS = 128 };

// One Chipmunk segment shape, moved onto each wall that a ray is tested against.
typedef struct Probe Probe;

struct FanWork {
    Probe *probe;
    double *angles; // as many as the fan has room for points
    int angle_count;
};

// Empties the fan and takes the gaze, with its eye moved off any wall or corner.
void fan_begin(Fan *fan, Gaze gaze);

static inline void fan_add(Fan *fan, Vec point) {
    if (fan->count < fan->capacity) {
        fan->points[fan->count++] = point;
    } else {
        fan->incomplete = true;
    }
}

// Where the line through `a` and `b` enters and leaves a circle round the origin, as shares of the
// way from `a` to `b`. Returns false if it passes outside.
bool line_meets_circle(Vec a, Vec b, double radius, double *enters, double *leaves);

Probe *probe_new(Arena *arena);

// Casts a Chipmunk segment query from the origin to `end` at the wall from `a` to `b`. Returns the
// share of the way at which it hits, or 1 if it misses.
double probe_cast(Probe *probe, Vec a, Vec b, Vec end);
