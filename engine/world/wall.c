#include "engine/world/wall.h"

#include "engine/base/array.h"

#include <stdlib.h>

Wall wall_between(Point a, Point b, Layers layers) {
    // Ends are put in order so that it never matters which way a wall was typed.
    const bool ordered = point_compare(a, b) <= 0;
    return (Wall){ordered ? a : b, ordered ? b : a, point_distance(a, b), NO_DOOR, layers};
}

static int side_of(Point a, Point b, Point point) {
    const int64_t cross = point_cross(point_sub(b, a), point_sub(point, a));
    return COMPARE(cross, 0);
}

bool wall_touches(const Wall *wall, Point from, Point to) {
    const int from_side = side_of(wall->a, wall->b, from);
    const int to_side = side_of(wall->a, wall->b, to);
    if (from_side == 0 && to_side == 0) {
        const int before = point_compare(from, wall->a) + point_compare(to, wall->a);
        const int after = point_compare(from, wall->b) + point_compare(to, wall->b);
        return before != -2 && after != 2;
    }
    return from_side != to_side && side_of(from, to, wall->a) * side_of(from, to, wall->b) <= 0;
}

bool wall_stops(const Wall *wall, Point from, Point to) {
    return side_of(wall->a, wall->b, from) != 0 && wall_touches(wall, from, to);
}

Point wall_offset_to(const Wall *wall, Point point) {
    const Point run = point_sub(wall->b, wall->a);
    const Point from_a = point_sub(point, wall->a);
    const Point from_b = point_sub(point, wall->b);
    if (point_dot(from_a, run) <= 0) {
        return from_a;
    }
    if (point_dot(from_b, run) >= 0) {
        return from_b;
    }
    // Measuring across the wall stays precise however long it is.
    const Fixed across = (Fixed)(point_cross(run, from_a) / wall->length);
    return point_scale(point_right(run), across, wall->length);
}

static bool closer_than(const Wall *wall, Point point, Fixed distance) {
    // Most points are well off the wall's line, which takes no division to tell. The allowance is
    // more than wall_offset_to rounds by.
    const int64_t across = point_cross(point_sub(wall->b, wall->a), point_sub(point, wall->a));
    if (llabs(across) > (int64_t)(distance + 8) * (wall->length + 1)) {
        return false;
    }
    const Point offset = wall_offset_to(wall, point);
    return point_dot(offset, offset) < (int64_t)distance * distance;
}

bool wall_meets_sweep(const Wall *wall, const Wall *track, Fixed radius) {
    return wall_touches(wall, track->a, track->b) || closer_than(wall, track->a, radius) ||
           closer_than(wall, track->b, radius) || closer_than(track, wall->a, radius) ||
           closer_than(track, wall->b, radius);
}
