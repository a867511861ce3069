// The fast method: look out from the eye's own triangle through its neighbours, narrowing the view
// at each corner, until each part of the view meets a wall. Only those walls are asked for hits.
//
// All positions and directions here are measured from the eye.
#include "engine/sight/fan_internal.h"
#include "engine/sight/sight_index.h"

typedef struct Sweep {
    Fan *fan;
    const SightIndex *index;
    Vec eye;
    double range_squared;
    Vec reached;    // the direction that the outline has been drawn up to
    bool at_corner; // and the outline ends on the corner that this direction points at
    bool on_arc;    // or it is running along the edge of the range
    int arc_step;   // the next of the arc's points
} Sweep;

static Vec from_eye(const Sweep *sweep, Point corner) {
    return vec_sub(vec_of(corner), sweep->eye);
}

static bool same_vec(Vec a, Vec b) {
    return a.x == b.x && a.y == b.y;
}

static void add_at_range(Sweep *sweep, Vec direction) {
    fan_add(sweep->fan, vec_along(sweep->eye, vec_unit(direction), sweep->fan->query.range));
}

static void draw_arc(Sweep *sweep, Vec to) {
    Fan *fan = sweep->fan;
    if (!sweep->on_arc) {
        add_at_range(sweep, sweep->reached);
        const double angle = atan2(sweep->reached.y, sweep->reached.x) + FULL_CIRCLE;
        sweep->arc_step = ((int)(angle / FULL_CIRCLE * ARC_STEPS) + 1) % ARC_STEPS;
    }
    for (; vec_cross(fan->work->arc[sweep->arc_step], to) > 0;
         sweep->arc_step = (sweep->arc_step + 1) % ARC_STEPS) {
        fan_add(fan, vec_along(sweep->eye, fan->work->arc[sweep->arc_step], fan->query.range));
    }
    fan->unbounded = true;
    sweep->on_arc = true;
    sweep->at_corner = false;
    sweep->reached = to;
}

static void end_arc(Sweep *sweep) {
    if (sweep->on_arc) {
        add_at_range(sweep, sweep->reached);
        sweep->on_arc = false;
    }
}

// The walk has shown that this ray meets the wall from `a` to `b`. The wall is lengthened, so that
// rounding cannot let the ray slip past an end.
static Vec hit_toward(Sweep *sweep, Vec direction, Vec a, Vec b) {
    // Long enough to reach any wall, however near the corner that gave the direction.
    const Vec ray = vec_scale(direction, 0x1p50);
    const double share = segment_query_cast(sweep->fan->work->segment_query, vec_mix(a, b, -1),
                                            vec_mix(a, b, 2), ray);
    sweep->fan->rays++;
    // Only a ray that runs along the wall can miss, and then its end is as good an answer as any.
    return share < 1 ? vec_scale(ray, share) : a;
}

static void draw_wall_across_range(Sweep *sweep, Vec first, Vec last, Vec to) {
    double enters = 0;
    double leaves = 0;
    if (!line_meets_circle(first, last, sweep->fan->query.range, &enters, &leaves) || enters >= 1 ||
        leaves <= 0) {
        draw_arc(sweep, to);
        return;
    }
    if (enters > 0) {
        draw_arc(sweep, vec_mix(first, last, enters));
    }
    end_arc(sweep);
    if (enters <= 0) {
        fan_add(sweep->fan, vec_add(sweep->eye, first));
    }
    if (leaves < 1) {
        sweep->reached = vec_mix(first, last, leaves);
        draw_arc(sweep, to);
    } else {
        fan_add(sweep->fan, vec_add(sweep->eye, last));
    }
}

static void draw_wall(Sweep *sweep, const Side *side, Vec to) {
    const Vec a = from_eye(sweep, side_start(side));
    const Vec b = from_eye(sweep, side_end(side));
    const bool joined = sweep->at_corner && same_vec(sweep->reached, a);
    const Vec first = joined ? a : hit_toward(sweep, sweep->reached, a, b);
    const Vec last = hit_toward(sweep, to, b, a);
    if (real_max(vec_dot(first, first), vec_dot(last, last)) > sweep->range_squared) {
        draw_wall_across_range(sweep, first, last, to);
    } else {
        end_arc(sweep);
        if (!joined) {
            fan_add(sweep->fan, vec_add(sweep->eye, first));
        }
        fan_add(sweep->fan, vec_add(sweep->eye, last));
    }
    sweep->at_corner = !sweep->on_arc && same_vec(to, b);
    sweep->reached = to;
}

static bool has_closed_door(const Sweep *sweep, const Side *side) {
    const SightIndex *index = sweep->index;
    for (int32_t i = index->first_barriers[side - index->sides]; i != NONE;
         i = index->barriers[i].next) {
        const Wall wall = {.layers = index->barriers[i].layers, .door = index->barriers[i].door};
        if (wall_counts(&wall, sweep->fan->query.filter)) {
            return true;
        }
    }
    return false;
}

static bool is_out_of_range(const Sweep *sweep, const Side *side) {
    const Vec a = from_eye(sweep, side_start(side));
    const Vec b = from_eye(sweep, side_end(side));
    const Vec nearest = vec_mix(a, b, vec_project((Vec){0, 0}, a, b));
    return vec_dot(nearest, nearest) > sweep->range_squared;
}

// Follows the first part of a view until it ends, leaving the rest of it on the stack.
static void follow(Sweep *sweep, Portal portal, int *stacked) {
    const Side *sides = sweep->index->sides;
    const Layers blocking = sweep->fan->query.filter.layers & LAYERS_SIGHT;
    const Vec from = sweep->reached;
    for (;;) {
        const Side *side = portal.side;
        if (side->layers & (blocking | SIDE_HAS_DOOR | SIDE_ON_FRAME)) {
            if (side->layers & SIDE_ON_FRAME) {
                break;
            }
            if (side->layers & blocking || has_closed_door(sweep, side)) {
                draw_wall(sweep, side, portal.to);
                return;
            }
        }
        const Side *entry = &sides[side->twin];
        const Vec apex = from_eye(sweep, entry->apex);
        if (vec_dot(apex, apex) > sweep->range_squared && is_out_of_range(sweep, side)) {
            break;
        }
        if (vec_cross(from, apex) <= 0) {
            portal.side = side_previous(entry);
        } else if (vec_cross(apex, portal.to) <= 0) {
            portal.side = side_next(entry);
        } else if (*stacked < sweep->fan->capacity) {
            sweep->fan->work->portals[(*stacked)++] = (Portal){side_previous(entry), portal.to};
            portal = (Portal){side_next(entry), apex};
        } else {
            sweep->fan->incomplete = true;
            break;
        }
    }
    draw_arc(sweep, portal.to);
}

// Draws what lies through one side of the eye's triangle, up to a direction.
static void look_through(Sweep *sweep, const Side *side, Vec to) {
    Portal *portals = sweep->fan->work->portals;
    portals[0] = (Portal){side, to};
    for (int stacked = 1; stacked > 0;) {
        stacked--;
        follow(sweep, portals[stacked], &stacked);
    }
}

static void look_all_round(Sweep *sweep, const Side *side) {
    sweep->reached = from_eye(sweep, side_start(side));
    for (int i = 0; i < 3; i++, side = side_next(side)) {
        look_through(sweep, side, from_eye(sweep, side_end(side)));
    }
}

static double turn_to(const Sweep *sweep, Point corner) {
    const Vec direction = from_eye(sweep, corner);
    return fan_query_turn_to(&sweep->fan->query, atan2(direction.y, direction.x));
}

static void look_in_cone(Sweep *sweep, const Side *side) {
    const FanQuery *query = &sweep->fan->query;
    // The cone starts in the side across which the turn wraps round to zero.
    for (int i = 0; i < 2 && turn_to(sweep, side_start(side)) < turn_to(sweep, side_end(side));
         i++) {
        side = side_next(side);
    }
    sweep->reached = vec_polar(query->facing - query->spread / 2, 1);
    for (int i = 0; i < 3 && turn_to(sweep, side_end(side)) < query->spread; i++) {
        look_through(sweep, side, from_eye(sweep, side_end(side)));
        side = side_next(side);
    }
    look_through(sweep, side, vec_polar(query->facing + query->spread / 2, 1));
}

// Walls are bent by less than this where the index splits them.
#define LARGEST_BEND 5e-5

// Whether the eye could be on one side of a wall and on the other side of the index's copy of it.
static bool is_in_a_bend(const Side *side, Vec eye) {
    for (int i = 0; i < 3; i++, side = side_next(side)) {
        if (side->layers & SIDE_MAY_BEND &&
            vec_segment_distance(eye, vec_of(side_start(side)), vec_of(side_end(side))) <
                LARGEST_BEND) {
            return true;
        }
    }
    return false;
}

bool fan_try_fast(Fan *fan, const SightIndex *index, FanQuery query) {
    if (!sight_index_is_fast(index)) {
        return false;
    }
    fan_begin(fan, query);
    const Side *side = index_locate(index, fan->query.eye);
    if (is_in_a_bend(side, fan->query.eye)) {
        return false;
    }
    Sweep sweep = {fan, index, fan->query.eye,
                   .range_squared = fan->query.range * fan->query.range};
    (query.spread < FULL_CIRCLE ? look_in_cone : look_all_round)(&sweep, side);
    end_arc(&sweep);
    // Walls that run within a hair of each other can be split into more pieces than a fan holds.
    return !fan->incomplete;
}

void fan_cast(Fan *fan, const SightIndex *index, FanQuery query) {
    if (!fan_try_fast(fan, index, query)) {
        fan_cast_plain(fan, index->walls, query);
    }
}
