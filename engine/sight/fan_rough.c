// The rough method: evenly spaced rays, each shortened by every wall that lies across it.
//
// All positions and directions here are measured from the eye.
#include "engine/sight/fan_internal.h"

// Walls are taken in rings, each this many times as wide as the last, so that among a great many
// the nearest can end the search.
enum { RING_GROWTH = 4 };

// In hexes.
#define FIRST_RING 0.25

// A wall reaches this many radians past its ends, so that no ray slips between two that meet.
#define OVERLAP 1e-9

typedef struct RaySet {
    const FanQuery *query;
    const Vec *directions;
    Ray *rays;
    int last;
    double step; // in radians
} RaySet;

// The wall runs clockwise from `a` to `b`, and comes no nearer than `nearest`.
static void shorten(const RaySet *set, Vec a, Vec b, double nearest) {
    const double twice_area = vec_cross(a, b);
    const double width = atan2(twice_area, vec_dot(a, b));
    const double turn = fan_query_turn_to(set->query, atan2(a.y, a.x));
    // It may lie across the query's first edge.
    for (int lap = 0; lap < 2; lap++) {
        const double start = turn - lap * FULL_CIRCLE;
        const double end = real_clamp((start + width + OVERLAP) / set->step, -1, set->last);
        const double first = real_clamp((start - OVERLAP) / set->step, 0, set->last + 1);
        for (int i = (int)ceil(first); i <= end; i++) {
            double *length = &set->rays[i].length;
            if (*length > nearest) {
                const double slant = vec_cross(set->directions[i], vec_sub(b, a));
                *length = slant > 0 ? real_clamp(twice_area / slant, nearest, *length) : *length;
            }
        }
    }
}

static void take_ring(const RaySet *set, const Walls *walls, double inner, double outer) {
    const FanQuery *query = set->query;
    WallCursor cursor = walls_near(walls, query->filter, vec_to_point(query->eye),
                                   real_floor(outer * FIXED_ONE) + 2);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        const Vec a = vec_sub(vec_of(wall->a), query->eye);
        const Vec b = vec_sub(vec_of(wall->b), query->eye);
        const double nearest = vec_segment_distance((Vec){0, 0}, a, b);
        if (nearest >= inner && nearest < outer) {
            const bool clockwise = vec_cross(a, b) > 0;
            shorten(set, clockwise ? a : b, clockwise ? b : a, nearest);
        }
    }
}

static double longest(const RaySet *set) {
    double length = 0;
    for (int i = 0; i <= set->last; i++) {
        length = real_max(length, set->rays[i].length);
    }
    return length;
}

void fan_cast_rough(Fan *fan, const Walls *walls, FanQuery query, double spacing) {
    fan_begin(fan, query);
    query = fan->query;
    const double in_circle =
        real_clamp(FULL_CIRCLE * query.range / spacing, ARC_STEPS, MOST_ROUGH_RAYS);
    const int last = (int)ceil(in_circle * query.spread / FULL_CIRCLE);
    // Each point holds its ray's direction until the length is known.
    Vec *points = fan->points + fan->count;
    const RaySet set = {&fan->query, points, fan->work->rays, last, query.spread / last};
    for (int i = 0; i <= last; i++) {
        set.rays[i] = (Ray){i * set.step, query.range};
        points[i] = vec_polar(query.facing - query.spread / 2 + set.rays[i].turn, 1);
    }
    double inner = 0;
    while (inner < longest(&set)) {
        const double outer = real_min(real_max(inner * RING_GROWTH, FIRST_RING), longest(&set));
        take_ring(&set, walls, inner, outer);
        inner = outer;
    }
    for (int i = 0; i <= last; i++) {
        fan->unbounded |= set.rays[i].length == query.range;
        points[i] = vec_along(query.eye, points[i], set.rays[i].length);
    }
    fan->rays = last + 1;
    fan->count += last + 1;
}
