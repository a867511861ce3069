// The plain method: aim rays wherever the outline could turn, sort them, and cast each one.
#include "engine/sight/work.h"

// A ray aimed at a corner may hit it or slip past. These two find what lies on each side.
#define BESIDE 1e-5

static double first_angle(const Gaze *gaze) {
    return gaze->facing - gaze->spread / 2;
}

// Angles are kept as turns from the cone's first edge, so a cone across due west needs no care.
static void aim_at_turn(Fan *fan, double turn) {
    FanWork *work = fan->work;
    if (work->angle_count + 1 >= fan->capacity) {
        fan->incomplete = true;
    } else if (turn <= fan->gaze.spread) {
        work->angles[work->angle_count++] = turn;
    }
}

static void aim(Fan *fan, double angle) {
    const double turn = angle - first_angle(&fan->gaze);
    aim_at_turn(fan, turn - FULL_CIRCLE * floor(turn / FULL_CIRCLE));
}

static void aim_at_corner(Fan *fan, Vec corner) {
    if (vec_length(corner) <= fan->gaze.range + BESIDE) {
        const double angle = atan2(corner.y, corner.x);
        aim(fan, angle - BESIDE);
        aim(fan, angle);
        aim(fan, angle + BESIDE);
    }
}

// Everything is measured from the eye, where doubles are finest.
static Vec from_eye(const Fan *fan, Point point) {
    return vec_sub(vec_of(point), fan->gaze.eye);
}

static void aim_at_wall(Fan *fan, const Walls *walls, const Wall *wall) {
    const Vec a = from_eye(fan, wall->a);
    const Vec b = from_eye(fan, wall->b);
    aim_at_corner(fan, a);
    aim_at_corner(fan, b);

    double shares[2];
    if (line_meets_circle(a, b, fan->gaze.range, &shares[0], &shares[1])) {
        for (int i = 0; i < 2; i++) {
            if (shares[i] > 0 && shares[i] < 1) {
                aim_at_corner(fan, vec_mix(a, b, shares[i]));
            }
        }
    }

    WallCursor others = walls_along(walls, fan->gaze.filter, wall->a, wall->b, 0);
    for (const Wall *other; !fan->incomplete && (other = walls_next(&others));) {
        const Point run = point_sub(other->b, other->a);
        const double a_side = (double)point_cross(run, point_sub(wall->a, other->a));
        const double b_side = (double)point_cross(run, point_sub(wall->b, other->a));
        if (other > wall && a_side * b_side < 0 && wall_touches(other, wall->a, wall->b)) {
            aim_at_corner(fan, vec_mix(a, b, a_side / (a_side - b_side)));
        }
    }
}

static void cast(Fan *fan, const Walls *walls, double angle) {
    const Gaze *gaze = &fan->gaze;
    const Vec ray = vec_polar(angle, gaze->range);
    double nearest = 1;
    WallCursor cursor = walls_along(walls, gaze->filter, vec_to_point(gaze->eye),
                                    vec_to_point(vec_add(gaze->eye, ray)), FIXED_MILLI(1));
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        nearest = real_min(nearest, probe_cast(fan->work->probe, from_eye(fan, wall->a),
                                               from_eye(fan, wall->b), ray));
    }
    fan->rays++;
    fan->unbounded |= nearest == 1;
    fan_add(fan, vec_along(gaze->eye, ray, nearest));
}

static int compare_angles(const void *left, const void *right) {
    return COMPARE(*(const double *)left, *(const double *)right);
}

void fan_cast_plain(Fan *fan, const Walls *walls, Gaze gaze) {
    FanWork *work = fan->work;
    fan_begin(fan, gaze);
    work->angle_count = 0;
    aim_at_turn(fan, 0);
    aim_at_turn(fan, fan->gaze.spread);
    for (int step = 0; step < ARC_STEPS; step++) {
        aim(fan, step * FULL_CIRCLE / ARC_STEPS);
    }
    const Fixed reach = real_floor(fan->gaze.range * FIXED_ONE) + FIXED_MILLI(1);
    WallCursor cursor = walls_near(walls, gaze.filter, vec_to_point(gaze.eye), reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        aim_at_wall(fan, walls, wall);
    }

    array_sort(work->angles, work->angle_count, sizeof(double), compare_angles);
    for (int i = 0; i < work->angle_count; i++) {
        if (i == 0 || work->angles[i] != work->angles[i - 1]) {
            cast(fan, walls, first_angle(&fan->gaze) + work->angles[i]);
        }
    }
}
