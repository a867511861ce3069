// The fast method: look out from the eye's own triangle through its neighbours, narrowing the view
// at each corner, until each part of the view meets a wall. Only those walls are asked for hits.
//
// All positions and directions here are measured from the eye.
#include "engine/sight/index.h"
#include "engine/sight/work.h"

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

static Vec corner_at(const Sweep *sweep, VertexId vertex) {
    return vec_sub(vec_of(vertex_position(&sweep->index->mesh, vertex)), sweep->eye);
}

static bool same_vec(Vec a, Vec b) {
    return a.x == b.x && a.y == b.y;
}

static void add_at_range(Sweep *sweep, Vec direction) {
    fan_add(sweep->fan, vec_along(sweep->eye, vec_unit(direction), sweep->fan->gaze.range));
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
        fan_add(fan, vec_along(sweep->eye, fan->work->arc[sweep->arc_step], fan->gaze.range));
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

// Only a ray that runs along the wall can miss it, and then `corner` is as good an answer as any.
static Vec hit_toward(Sweep *sweep, Vec direction, Vec corner) {
    // Long enough to reach any wall, however near the corner that gave the direction.
    const Vec ray = vec_scale(direction, 0x1p50);
    const double share = probe_cast(sweep->fan->work->probe, ray);
    sweep->fan->rays++;
    return share < 1 ? vec_scale(ray, share) : corner;
}

static void draw_wall_across_range(Sweep *sweep, Vec first, Vec last, Vec to) {
    double enters = 0;
    double leaves = 0;
    if (!line_meets_circle(first, last, sweep->fan->gaze.range, &enters, &leaves) || enters >= 1 ||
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

static void draw_wall(Sweep *sweep, EdgeId edge, Vec to) {
    const Triangulation *mesh = &sweep->index->mesh;
    const Vec a = corner_at(sweep, edge_from(mesh, edge));
    const Vec b = corner_at(sweep, edge_to(mesh, edge));
    // The walk has shown that these rays meet this wall. It is lengthened so that rounding cannot
    // let one slip past its end.
    probe_place(sweep->fan->work->probe, vec_mix(a, b, -1), vec_mix(a, b, 2));
    const bool joined = sweep->at_corner && same_vec(sweep->reached, a);
    const Vec first = joined ? a : hit_toward(sweep, sweep->reached, a);
    const Vec last = hit_toward(sweep, to, b);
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

static bool is_blocked(const Sweep *sweep, EdgeId edge) {
    const Triangulation *mesh = &sweep->index->mesh;
    for (int32_t i = *edge_barriers(mesh, edge); i != NONE; i = mesh->barriers.items[i].next) {
        const Barrier *barrier = &mesh->barriers.items[i];
        if (wall_counts(&(Wall){.layers = barrier->layers, .door = barrier->door},
                        sweep->fan->gaze.filter)) {
            return true;
        }
    }
    return false;
}

static bool is_out_of_range(const Sweep *sweep, EdgeId edge) {
    const Triangulation *mesh = &sweep->index->mesh;
    const Vec a = corner_at(sweep, edge_from(mesh, edge));
    const Vec b = corner_at(sweep, edge_to(mesh, edge));
    const Vec nearest = vec_mix(a, b, vec_project((Vec){0, 0}, a, b));
    return vec_dot(nearest, nearest) > sweep->range_squared;
}

// Follows the first part of a view until it ends, leaving the rest of it on the stack.
static void follow(Sweep *sweep, View view, int *stacked) {
    const Portal *portals = sweep->index->portals;
    const Triangulation *mesh = &sweep->index->mesh;
    const Vec from = sweep->reached;
    for (;;) {
        const EdgeId edge = (EdgeId)(view.crossing & ~CROSSING_STOP);
        if (view.crossing & CROSSING_STOP) {
            if (is_blocked(sweep, edge)) {
                draw_wall(sweep, edge, view.to);
                return;
            }
            if (edge_next(mesh, edge_twin(edge)) == NONE) {
                break;
            }
        }
        const Portal *portal = &portals[edge];
        const Vec apex = vec_sub(vec_of(portal->apex), sweep->eye);
        if (vec_dot(apex, apex) > sweep->range_squared && is_out_of_range(sweep, edge)) {
            break;
        }
        if (vec_cross(from, apex) <= 0) {
            view.crossing = portal->second;
        } else if (vec_cross(apex, view.to) <= 0) {
            view.crossing = portal->first;
        } else if (*stacked < sweep->fan->capacity) {
            sweep->fan->work->views[(*stacked)++] = (View){portal->second, view.to};
            view = (View){portal->first, apex};
        } else {
            sweep->fan->incomplete = true;
            break;
        }
    }
    draw_arc(sweep, view.to);
}

// Draws what lies through one side of the eye's triangle, up to a direction.
static void look_through(Sweep *sweep, EdgeId edge, Vec to) {
    View *views = sweep->fan->work->views;
    views[0] = (View){index_crossing(sweep->index, edge), to};
    for (int stacked = 1; stacked > 0;) {
        stacked--;
        follow(sweep, views[stacked], &stacked);
    }
}

static void look_all_round(Sweep *sweep, EdgeId edge) {
    const Triangulation *mesh = &sweep->index->mesh;
    sweep->reached = corner_at(sweep, edge_from(mesh, edge));
    for (int side = 0; side < 3; side++, edge = edge_next(mesh, edge)) {
        look_through(sweep, edge, corner_at(sweep, edge_to(mesh, edge)));
    }
}

static double turn_to(const Sweep *sweep, VertexId vertex) {
    const Vec corner = corner_at(sweep, vertex);
    return gaze_turn_to(&sweep->fan->gaze, atan2(corner.y, corner.x));
}

static void look_in_cone(Sweep *sweep, EdgeId edge) {
    const Triangulation *mesh = &sweep->index->mesh;
    const Gaze *gaze = &sweep->fan->gaze;
    // The cone starts in the side across which the turn wraps round to zero.
    for (int i = 0;
         i < 2 && turn_to(sweep, edge_from(mesh, edge)) < turn_to(sweep, edge_to(mesh, edge));
         i++) {
        edge = edge_next(mesh, edge);
    }
    sweep->reached = vec_polar(gaze->facing - gaze->spread / 2, 1);
    for (int side = 0; side < 3 && turn_to(sweep, edge_to(mesh, edge)) < gaze->spread; side++) {
        look_through(sweep, edge, corner_at(sweep, edge_to(mesh, edge)));
        edge = edge_next(mesh, edge);
    }
    look_through(sweep, edge, vec_polar(gaze->facing + gaze->spread / 2, 1));
}

void fan_cast(Fan *fan, const SightIndex *index, Gaze gaze) {
    if (!index->complete) {
        fan_cast_plain(fan, index->walls, gaze);
        return;
    }
    fan_begin(fan, gaze);
    Sweep sweep = {fan, index, fan->gaze.eye, .range_squared = fan->gaze.range * fan->gaze.range};
    const EdgeId edge = index_locate(index, sweep.eye);
    (gaze.spread < FULL_CIRCLE ? look_in_cone : look_all_round)(&sweep, edge);
    end_arc(&sweep);
}
