#include "game/sim/clamber.h"

#include "game/sim/leap.h"
#include "game/sim/travel.h"

// A guard starts with this much room between its body and the wall.
#define CLEARANCE FIXED_MILLI(30)

// One who can get no nearer on foot tries the walls that are this close.
#define NEARBY FIXED_ONE

// Every clamber gains this much, so that none is undone by the next.
#define LEAST_GAIN FIXED_MILLI(100)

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

// Doors count as shut, since the player may shut one while the guard is on the wall.
static bool try_wall(const Sim *sim, int index, const Wall *wall, Point goal, Clamber *clamber) {
    const Point position = sim->state->guards[index].position;
    const Body walker = route_cache_body(sim->stage, sim->state, index);
    const Body climber = {walker.walls, {LAYER_BODY, NULL}, walker.radius};
    const Point on_wall = meeting_point(wall, position, goal);
    const Point across = point_right(point_sub(wall->b, wall->a));
    const int side = point_dot(across, point_sub(position, on_wall)) < 0 ? -1 : 1;
    const Point back = point_with_length(point_scale(across, side, 1), walker.radius + CLEARANCE);
    clamber->from = body_slide(&climber, point_add(on_wall, back), (Point){0, 0});
    return walls_sweep_clear(walker.walls, walker.filter, position, clamber->from,
                             walker.radius / 2) &&
           leap_find_landing(sim->stage, &climber, clamber->from, wall, &clamber->to) &&
           (wall_touches(wall, position, goal) ||
            point_distance(clamber->to, goal) + LEAST_GAIN < point_distance(position, goal));
}

static bool has_only_low_walls(const Sim *sim, Point from, Point to) {
    WallCursor cursor =
        walls_along(&sim->stage->walls, state_route_filter(sim->stage, sim->state), from, to, 0);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (!(wall->layers & MARK_LOW_WALL) && wall_touches(wall, from, to)) {
            return false;
        }
    }
    return true;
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
           has_only_low_walls(sim, clamber.to, goal);
}

bool clamber_find(const Sim *sim, int index, Point goal, const Route *on_foot, Clamber *clamber) {
    const Guard *guard = &sim->state->guards[index];
    if (sim->stage->guard_tunings[index].clamber == 0 || guard->clambered_count == MOST_CLAMBERS) {
        return false;
    }
    const Point position = guard->position;
    const Fixed margin = on_foot->count == 0 ? NEARBY : 0;
    Fixed least = INT32_MAX;
    WallCursor cursor = walls_along(&sim->stage->walls, (WallFilter){MARK_LOW_WALL, NULL}, position,
                                    goal, margin + BODY_SLOP);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        Clamber next;
        if ((wall_touches(wall, position, goal) ||
             point_length(wall_offset_to(wall, position)) < margin) &&
            try_wall(sim, index, wall, goal, &next)) {
            const Fixed length =
                point_distance(position, next.from) + point_distance(next.to, goal) / 2;
            const int order = length != least ? COMPARE(length, least)
                              : point_equal(next.from, clamber->from)
                                  ? point_compare(next.to, clamber->to)
                                  : point_compare(next.from, clamber->from);
            *clamber = order < 0 ? next : *clamber;
            least = int_min(least, length);
        }
    }
    return least != INT32_MAX &&
           (!on_foot->is_way || is_quicker(sim, index, goal, on_foot, *clamber));
}

// Both ways, since a tight gap may be found from one side only.
static bool are_joined(Sim *sim, int index, Point a, Point b) {
    return travel_has_way(sim, index, a, b) && travel_has_way(sim, index, b, a);
}

// Keeps only the clambers that the guard could not walk round on its way back.
static void remember(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    for (int i = 0; i < guard->clambered_count; i++) {
        if (are_joined(sim, index, guard->clamber.to, guard->clambered[i].from)) {
            guard->clambered_count = i;
            return;
        }
    }
    if (guard->clambered_count < MOST_CLAMBERS &&
        !are_joined(sim, index, guard->clamber.to, guard->clamber.from)) {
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
