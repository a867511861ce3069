// The plain method: aim rays wherever the outline could turn, sort them, and cast each one.
#include "engine/sight/fan_internal.h"

// A ray aimed at a corner may hit it or slip past. These two find what lies on each side.
#define BESIDE 1e-5

// Those alone lose a sliver beside each corner, which is 0.2% of a long view through a narrow gap.
// Two more rays pass the corner this close, in hexes.
#define GRAZE 1e-9

// The search for walls is in fixed point, so it looks a little wider than the ray.
#define MARGIN FIXED_MILLI(1)

static void aim(Fan *fan, Ray ray) {
    FanWork *work = fan->work;
    if (work->ray_count + 1 >= fan->capacity) {
        fan->incomplete = true;
    } else if (ray.turn <= fan->query.spread) {
        work->rays[work->ray_count++] = ray;
    }
}

static void aim_at_corner(Fan *fan, Vec corner) {
    const FanQuery *query = &fan->query;
    const double angle = atan2(corner.y, corner.x);
    const double distance = vec_length(corner);
    if (distance > query->range + BESIDE) {
        return;
    }
    // This one ends at the corner, so it does no harm if it slips between two walls.
    aim(fan, (Ray){fan_query_turn_to(query, angle), real_min(distance, query->range)});
    const double grazing = real_min(GRAZE / distance, BESIDE);
    for (int side = -1; side <= 1; side += 2) {
        aim(fan, (Ray){fan_query_turn_to(query, angle + side * BESIDE), query->range});
        aim(fan, (Ray){fan_query_turn_to(query, angle + side * grazing), query->range});
    }
}

// Everything is measured from the eye, where doubles are finest.
static Vec from_eye(const Fan *fan, Point point) {
    return vec_sub(vec_of(point), fan->query.eye);
}

static void aim_at_wall(Fan *fan, const Walls *walls, const Wall *wall) {
    const Vec a = from_eye(fan, wall->a);
    const Vec b = from_eye(fan, wall->b);
    aim_at_corner(fan, a);
    aim_at_corner(fan, b);

    double shares[2];
    if (line_meets_circle(a, b, fan->query.range, &shares[0], &shares[1])) {
        for (int i = 0; i < 2; i++) {
            if (shares[i] > 0 && shares[i] < 1) {
                aim_at_corner(fan, vec_mix(a, b, shares[i]));
            }
        }
    }

    WallCursor others = walls_along(walls, fan->query.filter, wall->a, wall->b, 0);
    for (const Wall *other; !fan->incomplete && (other = walls_next(&others));) {
        const Point run = point_sub(other->b, other->a);
        const double a_side = (double)point_cross(run, point_sub(wall->a, other->a));
        const double b_side = (double)point_cross(run, point_sub(wall->b, other->a));
        if (other > wall && a_side * b_side < 0 && wall_touches(other, wall->a, wall->b)) {
            aim_at_corner(fan, vec_mix(a, b, a_side / (a_side - b_side)));
        }
    }
}

// How far the ray goes among the walls near its first `share`, as a share of its length.
static double first_hit(const Fan *fan, const Walls *walls, Vec end, double share) {
    const FanQuery *query = &fan->query;
    double nearest = 1;
    WallCursor cursor = walls_along(walls, query->filter, vec_to_point(query->eye),
                                    vec_to_point(vec_along(query->eye, end, share)), MARGIN);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        // The probe is most precise at its first end, and the eye may be a hair from either.
        const Vec a = from_eye(fan, wall->a);
        const Vec b = from_eye(fan, wall->b);
        const bool a_first = vec_dot(a, a) <= vec_dot(b, b);
        nearest = real_min(nearest, segment_query_cast(fan->work->segment_query, a_first ? a : b,
                                                       a_first ? b : a, end));
    }
    return nearest;
}

static void cast(Fan *fan, const Walls *walls, Ray ray) {
    const FanQuery *query = &fan->query;
    const Vec end = vec_polar(query->facing - query->spread / 2 + ray.turn, ray.length);
    // Most rays stop where the one before did, so the search goes that far first.
    const double expected =
        fan->rays > 0 ? vec_distance(fan->points[fan->count - 1], query->eye) : 0;
    const double share = real_min((expected + 1) / ray.length, 1);
    double nearest = first_hit(fan, walls, end, share);
    nearest = nearest <= share ? nearest : first_hit(fan, walls, end, 1);
    fan->rays++;
    fan->unbounded |= nearest == 1 && ray.length == query->range;
    fan_add(fan, vec_along(query->eye, end, nearest));
}

static int compare_rays(const void *left, const void *right) {
    const Ray *a = left;
    const Ray *b = right;
    return a->turn != b->turn ? COMPARE(a->turn, b->turn) : COMPARE(a->length, b->length);
}

void fan_cast_plain(Fan *fan, const Walls *walls, FanQuery query) {
    fan_begin(fan, query);
    query = fan->query;
    FanWork *work = fan->work;
    work->ray_count = 0;
    aim(fan, (Ray){0, query.range});
    aim(fan, (Ray){query.spread, query.range});
    for (int step = 0; step < ARC_STEPS; step++) {
        aim(fan, (Ray){fan_query_turn_to(&query, step * FULL_CIRCLE / ARC_STEPS), query.range});
    }
    const Fixed reach = real_floor(query.range * FIXED_ONE) + MARGIN;
    WallCursor cursor = walls_near(walls, query.filter, vec_to_point(query.eye), reach);
    for (const Wall *wall; !fan->incomplete && (wall = walls_next(&cursor));) {
        aim_at_wall(fan, walls, wall);
    }

    if (fan->incomplete) {
        return;
    }
    array_sort_in_place(work->rays, work->ray_count, sizeof(Ray), compare_rays);
    for (int i = 0; i < work->ray_count; i++) {
        if (i == 0 || work->rays[i].turn != work->rays[i - 1].turn) {
            cast(fan, walls, work->rays[i]);
        }
    }
}
