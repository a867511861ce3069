// Cuts the shadow of something that comes and goes out of a finished fan, so that the index of the
// walls need never change.
//
// All positions and directions here are measured from the eye.
#include "engine/sight/fan_internal.h"

#include <string.h>

// A shadow is this much wider than its side, so that no sliver is left between two that meet.
#define OVERLAP 1e-9

// What lies behind one side of a blocker, which runs clockwise from `a` to `b`.
typedef struct Shadow {
    Fan *fan;
    Vec a, b;
    Vec first, last; // the directions of those, of length 1
} Shadow;

// How far a point is within each of a shadow's bounds: the rays at its corners, and its side.
typedef struct Depths {
    double within[3];
} Depths;

static Depths depths_of(const Shadow *shadow, Vec point) {
    return (Depths){{vec_cross(shadow->first, point) + OVERLAP,
                     vec_cross(point, shadow->last) + OVERLAP,
                     vec_cross(vec_sub(point, shadow->a), vec_sub(shadow->b, shadow->a))}};
}

static bool is_shaded(Depths depths) {
    return depths.within[0] >= 0 && depths.within[1] >= 0 && depths.within[2] >= 0;
}

// The part of an edge that is in a shadow, as shares of the way along it. Returns false if none is.
static bool find_shaded_part(Depths from, Depths to, double *enters, double *leaves) {
    *enters = 0;
    *leaves = 1;
    for (int i = 0; i < COUNT_OF(from.within); i++) {
        const double start = from.within[i];
        const double end = to.within[i];
        if (start < 0 && end < 0) {
            return false;
        }
        *enters = start < 0 ? real_max(*enters, start / (start - end)) : *enters;
        *leaves = end < 0 ? real_min(*leaves, start / (start - end)) : *leaves;
    }
    return *enters <= *leaves;
}

// Where a ray through a point in the shadow meets its side. That is lengthened, so that rounding
// cannot let the ray slip past a corner.
static Vec hit_toward(const Shadow *shadow, Vec point) {
    const Vec a = shadow->a;
    const Vec b = shadow->b;
    const Vec ray = vec_scale(point, 2);
    const double share = segment_query_cast(shadow->fan->work->segment_query, vec_mix(a, b, -1),
                                            vec_mix(a, b, 2), ray);
    shadow->fan->rays++;
    return vec_mix(a, b, vec_project(vec_scale(ray, share), a, b));
}

static void add(Fan *fan, Vec offset) {
    fan_add(fan, vec_add(fan->query.eye, offset));
}

// Where the outline enters the shadow it steps in to the side, and where it leaves it steps out.
static void cut(const Shadow *shadow) {
    enum { MOST_ADDED = 5 }; // for one edge
    Fan *fan = shadow->fan;
    const int count = fan->count;
    // The old outline waits at the far end of the fan's own room.
    const int waiting = fan->capacity - count;
    const Vec *old = memmove(fan->points + waiting, fan->points, (size_t)count * sizeof(Vec));
    const Vec first = old[0];
    Depths from = depths_of(shadow, vec_sub(first, fan->query.eye));
    fan->count = 0;
    for (int i = 0; i < count; i++) {
        if (fan->count + MOST_ADDED > waiting + i) {
            fan->incomplete = true;
            return;
        }
        const Vec start = vec_sub(old[i], fan->query.eye);
        const Vec end = vec_sub(i + 1 < count ? old[i + 1] : first, fan->query.eye);
        const Depths to = depths_of(shadow, end);
        double enters = 0;
        double leaves = 0;
        const bool meets = find_shaded_part(from, to, &enters, &leaves);
        if (!is_shaded(from)) {
            fan_add(fan, old[i]);
        }
        if (meets && !is_shaded(from)) {
            add(fan, vec_mix(start, end, enters));
            add(fan, hit_toward(shadow, vec_mix(start, end, enters)));
        }
        if (meets && !is_shaded(to)) {
            add(fan, hit_toward(shadow, vec_mix(start, end, leaves)));
            add(fan, vec_mix(start, end, leaves));
        }
        from = to;
    }
}

void fan_block(Fan *fan, Polygon blocker) {
    for (int i = 0; i < blocker.count && fan->count > 0 && !fan->incomplete; i++) {
        const Vec from = vec_sub(vec_of(blocker.corners[i]), fan->query.eye);
        const Vec to = vec_sub(vec_of(blocker.corners[(i + 1) % blocker.count]), fan->query.eye);
        const double turn = vec_cross(from, to);
        if (turn != 0 && vec_segment_distance((Vec){0, 0}, from, to) < fan->query.range) {
            const Vec a = turn > 0 ? from : to;
            const Vec b = turn > 0 ? to : from;
            cut(&(Shadow){fan, a, b, vec_unit(a), vec_unit(b)});
        }
    }
}
