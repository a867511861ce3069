#include "engine/sight/horizon.h"

enum { BINS = 4096 };

#define BIN_ANGLE (FULL_CIRCLE / BINS)

// A thing is wholly lit once this share of its width is in view. It is under a half because a wall
// seen at a glancing angle hides the nearer half of each of its own stones.
#define ENOUGH_IN_VIEW 0.4

// Enough for a trunk to be lit through its own side.
#define DEEPEST_THROUGH_WALL 0.25

struct Horizon {
    Vec eye;
    Vec directions[BINS];
    float reach[BINS];
    bool ends_on_solid[BINS];
};

Horizon *horizon_new(Arena *arena) {
    Horizon *horizon = ARENA_NEW(arena, Horizon, 1);
    for (int bin = 0; bin < BINS; bin++) {
        horizon->directions[bin] = vec_polar(bin * BIN_ANGLE, 1);
    }
    return horizon;
}

// Offset by two turns, so that it stays positive when a footprint's width is taken from it.
static double bin_of(Vec offset) {
    return atan2(offset.y, offset.x) / BIN_ANGLE + 2 * BINS;
}

void horizon_trace(Horizon *horizon, const Fan *fan, const Map *map) {
    horizon->eye = fan->query.eye;
    for (int bin = 0; bin < BINS && fan->query.spread < FULL_CIRCLE; bin++) {
        horizon->reach[bin] = 0;
    }
    for (int i = 0; i < fan->count; i++) {
        const Vec a = vec_sub(fan->points[i], horizon->eye);
        const Vec b = vec_sub(fan->points[(i + 1) % fan->count], horizon->eye);
        const double twice_area = vec_cross(a, b);
        if (twice_area <= 0) {
            continue;
        }
        const Vec beyond = vec_along(vec_mix(a, b, 0.5), vec_right(vec_unit(vec_sub(a, b))), 0.01);
        const bool solid =
            map_terrain(map, hex_at(vec_to_point(vec_add(horizon->eye, beyond))))->opaque;
        const double first = bin_of(a);
        const double last = first + atan2(twice_area, vec_dot(a, b)) / BIN_ANGLE;
        const double furthest = real_max(vec_length(a), vec_length(b));
        for (int bin = (int)ceil(first - 1e-6); bin <= (int)(last + 1e-6); bin++) {
            const double slant = vec_cross(horizon->directions[bin % BINS], vec_sub(b, a));
            horizon->ends_on_solid[bin % BINS] = solid;
            horizon->reach[bin % BINS] =
                (float)(slant > 0 ? real_min(twice_area / slant, furthest) : furthest);
        }
    }
}

double horizon_exposure(const Horizon *horizon, Footprint footprint) {
    const Vec offset = vec_sub(footprint.centre, horizon->eye);
    const double distance = vec_length(offset);
    const double half_width = real_max(atan2(footprint.radius, distance) / BIN_ANGLE, 2);
    const double middle = bin_of(offset);

    double in_view = 0;
    double total = 0;
    for (int bin = (int)(middle - half_width) + 1; bin <= (int)(middle + half_width); bin++) {
        const double weight = 1 - fabs(bin - middle) / half_width;
        const double depth = horizon->ends_on_solid[bin % BINS]
                                 ? footprint.depth
                                 : real_min(footprint.depth, DEEPEST_THROUGH_WALL);
        const double fade = real_max(depth, 0.05);
        const double behind = distance - depth - horizon->reach[bin % BINS];
        in_view += weight * real_clamp(1 - behind / fade, 0, 1);
        total += weight;
    }
    return real_ease(0, ENOUGH_IN_VIEW, in_view / total);
}
