// The only file that calls Chipmunk.
//
// It queries a shape and not a cpSpace: a space costs some 280 bytes a wall, cannot be queried from
// two threads, and in Debian's build prints to stdout when it is made.
#include "engine/sight/work.h"

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

struct Probe {
    cpSegmentShape segment;
};

const Probe *probe_new(Arena *arena) {
    Probe *probe = ARENA_NEW(arena, Probe, 1);
    cpSegmentShapeInit(&probe->segment, NULL, cpv(0, 0), cpv(1, 0), 0);
    cpShapeUpdate(&probe->segment.shape, cpTransformIdentity);
    return probe;
}

double probe_cast(const Probe *probe, Vec a, Vec b, Vec end) {
    // The ray is given in the wall's own terms, along it and across it, in which every wall is the
    // same unit segment. The share of the way to the hit is the same either way.
    const Vec run = vec_sub(b, a);
    const Vec unit = vec_scale(run, 1 / vec_dot(run, run));
    const cpVect from = cpv(-vec_dot(unit, a), -vec_cross(unit, a));
    const cpVect to = cpv(from.x + vec_dot(unit, end), from.y + vec_cross(unit, end));
    cpSegmentQueryInfo hit;
    cpShapeSegmentQuery(&probe->segment.shape, from, to, 0, &hit);
    return hit.alpha;
}
