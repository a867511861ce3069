// The only file that calls Chipmunk.
//
// It queries a shape and not a cpSpace: a space costs some 280 bytes a wall, cannot be queried from
// two threads, and in Debian's build prints to stdout when it is made.
#include "engine/sight/fan_internal.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

struct SegmentQuery {
    cpSegmentShape segment;
};

const SegmentQuery *segment_query_new(Arena *arena) {
    SegmentQuery *segment_query = ARENA_NEW(arena, SegmentQuery, 1);
    cpSegmentShapeInit(&segment_query->segment, NULL, cpv(0, 0), cpv(1, 0), 0);
    cpShapeUpdate(&segment_query->segment.shape, cpTransformIdentity);
    return segment_query;
}

double segment_query_cast(const SegmentQuery *segment_query, Vec a, Vec b, Vec end) {
    // The ray is given in the wall's own terms, along it and across it, in which every wall is the
    // same unit segment. The share of the way to the hit is the same either way.
    const Vec run = vec_sub(b, a);
    const Vec unit = vec_scale(run, 1 / vec_dot(run, run));
    const cpVect from = cpv(-vec_dot(unit, a), -vec_cross(unit, a));
    const cpVect to = cpv(from.x + vec_dot(unit, end), from.y + vec_cross(unit, end));
    cpSegmentQueryInfo hit;
    cpShapeSegmentQuery(&segment_query->segment.shape, from, to, 0, &hit);
    return hit.alpha;
}
