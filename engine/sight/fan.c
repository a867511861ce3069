#include "engine/sight/fan_internal.h"

enum { POINTS_PER_WALL = 20, SPARE_POINTS = 1 << 16, MOST_POINTS = 1 << 22 };

// An eye exactly on a wall is on neither side of it. Every eye is moved by this much, which is far
// finer than walls can be placed and at a slope that none is likely to have.
static const Vec EYE_NUDGE = {1.0e-8, 0.6180339887e-8};

Fan *fan_new(Arena *arena, int wall_count) {
    Fan *fan = ARENA_NEW(arena, Fan, 1);
    fan->capacity =
        int_min(wall_count, MOST_POINTS / POINTS_PER_WALL) * POINTS_PER_WALL + SPARE_POINTS;
    fan->points = ARENA_NEW(arena, Vec, fan->capacity);
    fan->work = ARENA_NEW(arena, FanWork, 1);
    fan->work->segment_query = segment_query_new(arena);
    fan->work->rays = ARENA_NEW(arena, Ray, fan->capacity);
    fan->work->portals = ARENA_NEW(arena, Portal, fan->capacity);
    for (int step = 0; step < ARC_STEPS; step++) {
        fan->work->arc[step] = vec_polar(step * FULL_CIRCLE / ARC_STEPS, 1);
    }
    return fan;
}

void fan_begin(Fan *fan, FanQuery query) {
    query.eye = vec_add(query.eye, EYE_NUDGE);
    query.range = real_min(query.range, RANGE_UNLIMITED);
    query.spread = real_min(query.spread, FULL_CIRCLE);
    fan->query = query;
    fan->count = 0;
    fan->rays = 0;
    fan->unbounded = false;
    fan->incomplete = false;
    if (query.spread < FULL_CIRCLE) {
        fan_add(fan, query.eye);
    }
}

double fan_query_turn_to(const FanQuery *query, double angle) {
    const double turn = angle - (query->facing - query->spread / 2);
    return turn - FULL_CIRCLE * floor(turn / FULL_CIRCLE);
}

bool line_meets_circle(Vec a, Vec b, double radius, double *enters, double *leaves) {
    const Vec run = vec_sub(b, a);
    const double length_squared = vec_dot(run, run);
    const double across = vec_cross(a, run);
    const double slack = radius * radius * length_squared - across * across;
    if (slack <= 0) {
        return false;
    }
    *enters = (-vec_dot(a, run) - sqrt(slack)) / length_squared;
    *leaves = (-vec_dot(a, run) + sqrt(slack)) / length_squared;
    return true;
}

double fan_area(const Fan *fan) {
    double twice_area = 0;
    for (int i = 0; i < fan->count; i++) {
        const Vec next = fan->points[i + 1 < fan->count ? i + 1 : 0];
        twice_area +=
            vec_cross(vec_sub(fan->points[i], fan->query.eye), vec_sub(next, fan->query.eye));
    }
    return twice_area / 2;
}
