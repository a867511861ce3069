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

Probe *probe_new(Arena *arena) {
    Probe *probe = ARENA_NEW(arena, Probe, 1);
    cpSegmentShapeInit(&probe->segment, NULL, cpv(0, 0), cpv(1, 0), 0);
    return probe;
}

void probe_place(Probe *probe, Vec a, Vec b) {
    // The transform lays the unit segment on the wall. It scales the normal too, which a query of
    // radius 0 uses only in a ratio.
    const Vec run = vec_sub(b, a);
    cpShapeUpdate(&probe->segment.shape, cpTransformNew(run.x, run.y, -run.y, run.x, a.x, a.y));
}

double probe_cast(const Probe *probe, Vec end) {
    cpSegmentQueryInfo hit;
    cpShapeSegmentQuery(&probe->segment.shape, cpvzero, cpv(end.x, end.y), 0, &hit);
    return hit.alpha;
}
