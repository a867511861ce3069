// What the ways of casting a fan share. Nothing outside engine/sight includes it.
#pragma once

#include "engine/sight/fan.h"

// The edge of the range is drawn as a polygon with this many sides.
enum { ARC_STEPS = 128 };

// One Chipmunk segment shape, which stands for every wall.
typedef struct SegmentQuery SegmentQuery;

// A ray that the plain or the rough method will cast.
typedef struct Ray {
    double turn; // from the query's first edge
    double length;
} Ray;

// A part of the fast method's view that is still to be followed: through a side, up to a
// direction.
typedef struct Portal {
    const struct Side *side;
    Vec to;
} Portal;

// Each list has room for as many items as the fan has for points.
struct FanWork {
    const SegmentQuery *segment_query;
    Vec arc[ARC_STEPS]; // directions
    Ray *rays;
    int ray_count;
    Portal *portals;
};

// How far clockwise of the query's first edge an angle is. Measured this way, a cone that lies
// across due west needs no care.
double fan_query_turn_to(const FanQuery *query, double angle);

// Empties the fan and takes the query, with its eye moved off any wall or corner.
void fan_begin(Fan *fan, FanQuery query);

static inline void fan_add(Fan *fan, Vec point) {
    if (fan->count < fan->capacity) {
        fan->points[fan->count++] = point;
    } else {
        fan->incomplete = true;
    }
}

// The fast method alone. Returns false if it cannot cast this fan truly.
bool fan_try_fast(Fan *fan, const SightIndex *index, FanQuery query);

// Where the line through `a` and `b` enters and leaves a circle round the origin, as shares of the
// way from `a` to `b`. Returns false if it passes outside.
bool line_meets_circle(Vec a, Vec b, double radius, double *enters, double *leaves);

const SegmentQuery *segment_query_new(Arena *arena);

// Casts a Chipmunk segment query from the origin to `end`, at the wall from `a` to `b`. Returns the
// share of the way at which it hits, or 1 if it misses.
double segment_query_cast(const SegmentQuery *segment_query, Vec a, Vec b, Vec end);
