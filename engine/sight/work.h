// What the ways of casting a fan share. Nothing outside engine/sight includes it.
#pragma once

#include "engine/sight/fan.h"

// The edge of the range is drawn as a polygon with this many sides.
enum { ARC_STEPS = 128 };

// One Chipmunk segment shape, moved onto each wall that a ray is tested against.
typedef struct Probe Probe;

// A ray that the plain method will cast.
typedef struct Ray {
    double turn; // from the gaze's first edge
    double length;
} Ray;

// A part of the fast method's view that is still to be followed: through an edge, up to a
// direction.
typedef struct View {
    uint32_t crossing;
    Vec to;
} View;

// Each list has room for as many items as the fan has for points.
struct FanWork {
    Probe *probe;
    Vec arc[ARC_STEPS]; // directions
    Ray *rays;
    int ray_count;
    View *views;
};

// How far clockwise of the gaze's first edge an angle is. Measured this way, a cone that lies
// across due west needs no care.
double gaze_turn_to(const Gaze *gaze, double angle);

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

void probe_place(Probe *probe, Vec a, Vec b);

// Casts a Chipmunk segment query from the origin to `end`. Returns the share of the way at which it
// hits the probe, or 1 if it misses.
double probe_cast(const Probe *probe, Vec end);
