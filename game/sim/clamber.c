#include "game/sim/clamber.h"

#include "game/sim/leap.h"
#include "game/sim/travel.h"

// A guard starts with this much room between its body and the wall.
#define CLEARANCE FIXED_MILLI(30)

// With no way on foot or straight over, it tries the nearest few low walls within this distance.
#define NEARBY (5 * FIXED_ONE)
enum { MOST_DETOURS = 4 };

// Where a line meets a wall, or else the wall's nearest point to the line's start.
static Point meeting_point(const Wall *wall, Point from, Point to) {
    const Fixed before = point_length(wall_offset_to(wall, from));
    const Point run = point_with_length(point_sub(wall->b, wall->a), FIXED_ONE);
    const Fixed near = (Fixed)(point_cross(run, point_sub(from, wall->a)) / FIXED_ONE);
    const Fixed far = (Fixed)(point_cross(run, point_sub(to, wall->a)) / FIXED_ONE);
    const bool crosses = before > FIXED_HALF && near != far && wall_touches(wall, from, to);
    const Point on_line =
        crosses ? point_add(from, point_scale(point_sub(to, from), near, near - far)) : from;
    return point_sub(on_line, wall_offset_to(wall, on_line));
}

// Any tighter, and no route would lead to the place or away from it.
static bool has_room(const Body *body, Point place) {
    return walls_sweep_clear(body->walls, body->filter, place, place, body->radius - BODY_SLOP / 4);
}

// From the guard's side, at a point of the wall. Doors count as shut, since the player may shut one
// while the guard is on the wall.
static bool find_footing(const Sim *sim, int index, const Wall *wall, Point on_wall,
                         Clamber *clamber) {
    const Point position = sim->state->guards[index].position;
    const Body body = {
        &sim->stage->walls, {LAYER_BODY, NULL}, sim->stage->guard_tunings[index].radius};
    const Point across = point_right(point_sub(wall->b, wall->a));
    const int side = point_dot(across, point_sub(position, on_wall)) < 0 ? -1 : 1;
    const Point back = point_with_length(point_scale(across, side, 1), body.radius + CLEARANCE);
    clamber->from = body_slide(&body, point_add(on_wall, back), (Point){0, 0});
    return has_room(&body, clamber->from) &&
           leap_find_landing(sim->stage, &body, clamber->from, wall, &clamber->to) &&
           has_room(&body, clamber->to);
}

// Nearer to a point first. No two tie, so the order of the walls means nothing.
static bool comes_before(Clamber a, Clamber b, Point point) {
    const int order = COMPARE(point_distance(point, a.from), point_distance(point, b.from));
    if (order != 0) {
        return order < 0;
    }
    return point_equal(a.from, b.from) ? point_compare(a.to, b.to) < 0
                                       : point_compare(a.from, b.from) < 0;
}

static bool is_quicker(const Sim *sim, int index, Point goal, const Route *on_foot,
                       Clamber clamber) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Point here = sim->state->guards[index].position;
    int64_t saved = -(int64_t)point_distance(here, clamber.from) - point_distance(clamber.to, goal);
    for (int i = 0; i < on_foot->count; here = on_foot->points[i++]) {
        saved += point_distance(here, on_foot->points[i]);
    }
    saved += point_distance(here, goal);
    return saved > fixed_scale(tuning->chase, tuning->clamber, TICKS_PER_SECOND) &&
           walls_crosses_only(&sim->stage->walls, state_route_filter(sim->stage, sim->state, index),
                              clamber.to, goal, MARK_LOW_WALL);
}

static bool find_straight(const Sim *sim, int index, Point goal, Clamber *clamber) {
    const Point position = sim->state->guards[index].position;
    const Body body = route_cache_body(sim->stage, sim->state, index);
    bool found = false;
    WallCursor cursor =
        walls_along(body.walls, (WallFilter){MARK_LOW_WALL, NULL}, position, goal, BODY_SLOP);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        Clamber next;
        if (wall_touches(wall, position, goal) &&
            find_footing(sim, index, wall, meeting_point(wall, position, goal), &next) &&
            walls_sweep_clear(body.walls, body.filter, position, next.from, body.radius / 2) &&
            (!found || comes_before(next, *clamber, position))) {
            *clamber = next;
            found = true;
        }
    }
    return found;
}

// The wall's nearest point that is well clear of its ends, where something else may stand.
static Point nearest_inside(const Wall *wall, Point point) {
    const Point inset =
        point_with_length(point_sub(wall->b, wall->a), int_min(wall->length * 2 / 5, FIXED_HALF));
    const Wall inner = wall_between(point_add(wall->a, inset), point_sub(wall->b, inset), 0);
    return inner.length > 0 ? point_sub(point, wall_offset_to(&inner, point)) : inner.a;
}

static bool find_detour(Sim *sim, int index, Point goal, Clamber *clamber) {
    const Point position = sim->state->guards[index].position;
    Clamber nearest[MOST_DETOURS + 1]; // the last is spare
    int count = 0;
    WallCursor cursor = walls_near(&sim->stage->walls, (WallFilter){MARK_LOW_WALL, NULL}, position,
                                   NEARBY + BODY_SLOP);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        const Point on_wall = nearest_inside(wall, position);
        Clamber next;
        if (point_within(position, on_wall, NEARBY) &&
            find_footing(sim, index, wall, on_wall, &next)) {
            int slot = count;
            for (; slot > 0 && comes_before(next, nearest[slot - 1], position); slot--) {
                nearest[slot] = nearest[slot - 1];
            }
            nearest[slot] = next;
            count = int_min(count + 1, MOST_DETOURS);
        }
    }
    for (int i = 0; i < count; i++) {
        if (travel_has_way(sim, index, nearest[i].to, goal) &&
            travel_has_way(sim, index, position, nearest[i].from)) {
            *clamber = nearest[i];
            return true;
        }
    }
    return false;
}

bool clamber_find(Sim *sim, int index, Point goal, const Route *on_foot, Clamber *clamber) {
    if (sim->stage->guard_tunings[index].clamber == 0 ||
        sim->state->guards[index].clambered_count == MOST_CLAMBERS) {
        return false;
    }
    if (find_straight(sim, index, goal, clamber)) {
        return !on_foot->is_way || is_quicker(sim, index, goal, on_foot, *clamber);
    }
    return !on_foot->is_way && find_detour(sim, index, goal, clamber);
}

// Both ways, since a tight gap may be found from one side only.
static bool are_joined(Sim *sim, int index, Point a, Point b) {
    return point_equal(a, b) ||
           (travel_has_way(sim, index, a, b) && travel_has_way(sim, index, b, a));
}

// Keeps only the clambers that the guard could not walk round on its way back.
static void remember(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    for (int i = 0; i < guard->clambered_count; i++) {
        if (are_joined(sim, index, guard->clamber.to, guard->clambered[i].from)) {
            guard->clambered_count = i;
            guard->way_back.count = int_min(guard->way_back.count, guard->turns_before[i]);
            return;
        }
    }
    if (guard->clambered_count < MOST_CLAMBERS &&
        !are_joined(sim, index, guard->clamber.to, guard->clamber.from)) {
        guard->turns_before[guard->clambered_count] = guard->way_back.count;
        guard->clambered[guard->clambered_count++] = guard->clamber;
    }
}

void clamber_start(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    guard->clamber_ticks = sim->stage->guard_tunings[index].clamber;
    remember(sim, index);
    sim_emit(sim, (Event){EVENT_GUARD_CLAMBERS, .subject = index});
}

void clamber_step(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    const Point run = point_sub(guard->clamber.to, guard->clamber.from);
    guard->clamber_ticks--;
    guard->position =
        point_sub(guard->clamber.to, point_scale(run, guard->clamber_ticks, tuning->clamber));
    if (guard->sees_player) {
        travel_turn_to(tuning, guard, guard->last_known, URGENCY_ALARM);
    } else {
        travel_turn(tuning, guard, bearing_of(run), URGENCY_ALARM);
    }
    if (guard->clamber_ticks == 0) {
        travel_set_goal(guard, guard->goal);
    }
}
