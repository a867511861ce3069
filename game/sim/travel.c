#include "game/sim/travel.h"

#include "game/sim/clamber.h"
#include "game/sim/crowd.h"
#include "game/sim/doors.h"
#include "game/sim/movement.h"
#include "game/sim/standoff.h"

#include <stdlib.h>
#include <string.h>

enum {
    ALARM_TURN_FACTOR = 4,
    // A goal that is too close to a wall to stand on counts as reached after this long.
    MOST_BLOCKED_TICKS = 10,
    // A guard feels for a door this often, and at once if something stops it.
    DOOR_TICKS = 3,
    // An alerted guard plans often, so it tries only this many nodes: half of a usual map's.
    HURRIED_EFFORT = 3000,
    // And keeps a route for a tick for each so many nodes that it took to find.
    NODES_PER_TICK = 8,
};

// A patrol walks on through bends gentler than this, and gives no warning of them.
#define WALKING_TURN DEGREES(35)
#define CLAMBER_REACH FIXED_MILLI(20)
#define DOOR_REACH FIXED_MILLI(400)
// No door this far beyond a stride can be felt for, or push a guard aside.
#define CLEAR_OF_DOORS FIXED_MILLI(1500)

void travel_set_goal(Guard *guard, Point goal) {
    guard->goal = goal;
    guard->arrived = false;
    guard->route = (Route){0};
    guard->blocked_ticks = 0;
    guard->has_clamber = guard->clamber_ticks > 0;
}

bool travel_turn(const GuardTuning *tuning, Guard *guard, Bearing bearing, Urgency urgency) {
    const bool sharp = abs(bearing_difference(guard->facing, bearing)) > WALKING_TURN;
    guard->intent = bearing;
    if (urgency == URGENCY_PATROL && sharp) {
        guard->warned_ticks = int_min(guard->warned_ticks + 1, tuning->warn + 1);
        if (guard->warned_ticks <= tuning->warn) {
            return false;
        }
    } else {
        guard->warned_ticks = 0;
    }
    const int factor = urgency == URGENCY_ALARM ? ALARM_TURN_FACTOR : 1;
    guard->facing = bearing_turn(guard->facing, bearing, tuning->turn / TICKS_PER_SECOND * factor);
    return guard->facing == bearing;
}

bool travel_turn_to(const GuardTuning *tuning, Guard *guard, Point point, Urgency urgency) {
    return point_equal(point, guard->position) ||
           travel_turn(tuning, guard, bearing_of(point_sub(point, guard->position)), urgency);
}

void travel_face_the_way(const GuardTuning *tuning, Guard *guard) {
    travel_turn_to(tuning, guard,
                   guard->route.count > 0 ? guard->route.points[0] : guard->last_known,
                   URGENCY_ALARM);
}

static void drop_point(Route *route, int index) {
    route->count--;
    memmove(route->points + index, route->points + index + 1,
            (size_t)(route->count - index) * sizeof(Point));
}

// Turns beyond a low wall must not crowd these out, and they are no use until it is back over.
static int turns_before_clamber(const Guard *guard) {
    return guard->clambered_count > 0 ? guard->turns_before[guard->clambered_count - 1] : 0;
}

// A guard can run straight through a gap that is too narrow for a route to be found back through.
// So, off its round, it remembers its turns, kept taut like a string.
static void remember_turn(const Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    const Body body = route_cache_body(sim->stage, sim->state, index);
    Route *way = &guard->way_back;
    const int kept = turns_before_clamber(guard);
    while (way->count >= kept + 2 &&
           walls_sweep_clear(body.walls, body.filter, way->points[way->count - 2], guard->position,
                             body.radius - BODY_SLOP / 2)) {
        way->count--;
    }
    if (way->count == ROUTE_CAPACITY) {
        drop_point(way, int_min(kept, ROUTE_CAPACITY - 1));
    }
    way->points[way->count++] = guard->position;
}

static Route find_route(Sim *sim, int index, Point from, Point goal, int *effort) {
    const Point place =
        movement_settle(sim->stage, sim->state, goal, sim->stage->guard_tunings[index].radius);
    return route_cache_find(sim->routes, sim->state, index, from, place, effort);
}

bool travel_has_way(Sim *sim, int index, Point from, Point goal) {
    return find_route(sim, index, from, goal, &(int){HURRIED_EFFORT}).is_way;
}

// Leads to the latest low wall that the guard came over, if there is one and a way to it.
static bool plan_clamber_back(Sim *sim, int index, Route *route) {
    Guard *guard = &sim->state->guards[index];
    if (guard->clambered_count == 0) {
        return false;
    }
    const Clamber latest = guard->clambered[guard->clambered_count - 1];
    const Route back = find_route(sim, index, guard->position, latest.to,
                                  &(int){route_cache_round_effort(sim->stage)});
    if (back.is_way) {
        guard->clamber = (Clamber){latest.to, latest.from};
        guard->has_clamber = true;
        *route = back;
        route->arrives = false;
    }
    return back.is_way;
}

// If no route is found, the wall is straight ahead, through a gap too tight for one.
static Route route_to_clamber(Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    Route route =
        find_route(sim, index, guard->position, guard->clamber.from, &(int){HURRIED_EFFORT});
    route.arrives = false;
    return route.is_way ? route : (Route){{guard->clamber.from}, .count = 1, .is_way = true};
}

// A barred door is a wall to any route, though it stays open while a guard stands in it. So the
// guard first steps clear, to the goal's side if that has a way there.
static bool plan_out_of_doorway(Sim *sim, int index, Point goal, Route *route) {
    const Stage *stage = sim->stage;
    const Point from = sim->state->guards[index].position;
    const Fixed radius = stage->guard_tunings[index].radius;
    for (Indexes near = stage_things_near(stage, THING_DOOR, from, radius); near.first < near.end;
         near.first++) {
        if (door_is_barred(stage, sim->state, near.first) &&
            door_holds_body(stage, near.first, from, radius) && !point_within(from, goal, radius)) {
            const Thing *door = &stage->things[THING_DOOR][near.first];
            const Point along = point_sub(door->b, door->a);
            const Point across = point_with_length(point_right(along), 3 * radius);
            const Point side = point_add(from, across);
            *route =
                (Route){{travel_has_way(sim, index, side, goal) ? side : point_sub(from, across)},
                        .count = 1};
            return true;
        }
    }
    return false;
}

static Route plan(Sim *sim, int index, Point goal) {
    Guard *guard = &sim->state->guards[index];
    const bool on_round = guard->task == TASK_ROUND;
    const int allowed = on_round ? route_cache_round_effort(sim->stage) : HURRIED_EFFORT;
    int effort = allowed;
    Route route = find_route(sim, index, guard->position, goal, &effort);
    guard->replan_tick =
        sim->state->tick + int_min((allowed - effort) / NODES_PER_TICK, 2 * TICKS_PER_SECOND);
    if (!route.is_way && plan_out_of_doorway(sim, index, goal, &route)) {
        return route;
    }
    Route *way = &guard->way_back;
    if (!on_round) {
        remember_turn(sim, index);
        if (standoff_has_left(guard) && !route.is_way && plan_clamber_back(sim, index, &route)) {
            return route;
        }
        guard->has_clamber =
            guard->task == TASK_CHASE && clamber_find(sim, index, goal, &route, &guard->clamber);
        return guard->has_clamber ? route_to_clamber(sim, index) : route;
    }
    guard->owed_ticks = (allowed - effort) / route_cache_share(sim->stage);
    if (plan_clamber_back(sim, index, &route)) {
        return route;
    }
    if (route.is_way) {
        way->count = guard->clambered_count = 0;
    } else if (way->count > turns_before_clamber(guard)) {
        return (Route){{way->points[--way->count]}, .count = 1};
    }
    return route;
}

Bearing travel_first_bearing(Sim *sim, int index, Point goal) {
    Guard *guard = &sim->state->guards[index];
    const Route route = plan(sim, index, goal);
    // It asks for the same route when it sets off, and pays for it then.
    guard->owed_ticks = 0;
    return bearing_of(point_sub(route.count > 0 ? route.points[0] : goal, guard->position));
}

// Opens the unlocked doors that the guard is about to walk into. Returns false while it fumbles.
static bool open_doors(Sim *sim, int index, const Body *body, Point toward, Ticks fumble) {
    Guard *guard = &sim->state->guards[index];
    const Point from = guard->position;
    if (!walls_any_along(body->walls, body->filter, from, from,
                         DOOR_REACH + body->radius + 2 * BODY_SLOP)) {
        guard->fumble_ticks = 0;
        return true;
    }
    const Point run = point_sub(toward, from);
    const Point ahead =
        point_add(from, point_with_length(run, int_min(point_length(run), DOOR_REACH)));
    const Wall track = wall_between(from, ahead, 0);
    const WallFilter locked = state_route_filter(sim->stage, sim->state, index);
    WallCursor cursor =
        walls_along(body->walls, body->filter, from, ahead, body->radius + BODY_SLOP);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (!wall_counts(wall, locked) && wall_meets_sweep(wall, &track, body->radius)) {
            if (guard->fumble_ticks < fumble) {
                guard->fumble_ticks++;
                return false;
            }
            sim_change_thing(sim, THING_DOOR, wall->door, true);
        }
    }
    guard->fumble_ticks = 0;
    return true;
}

static void drop_waypoint(const Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    Route *route = &guard->route;
    drop_point(route, 0);
    if (guard->task != TASK_ROUND) {
        remember_turn(sim, index);
    }
    guard->arrived = route->count == 0 && route->arrives;
    guard->blocked_ticks = 0;
}

// The same as point_length(run) < length, with no square root to find.
static bool is_shorter(Point run, Fixed length) {
    return length > 0 && point_dot(run, run) < (int64_t)length * length;
}

static bool is_near_door(const Stage *stage, Point point, Fixed distance) {
    for (Indexes near = stage_things_near(stage, THING_DOOR, point, distance);
         near.first < near.end; near.first++) {
        const Thing *door = &stage->things[THING_DOOR][near.first];
        if (box_contains(box_around(door->a, door->b, distance), point)) {
            return true;
        }
    }
    return false;
}

// Returns whether it went freely, and is not yet there.
static bool walk_to_waypoint(Sim *sim, int index, Urgency urgency) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    const Fixed speeds[] = {[URGENCY_PATROL] = tuning->patrol,
                            [URGENCY_ALARM] = tuning->chase,
                            [URGENCY_TROT] = tuning->trot};
    const Fixed stride = movement_stride(sim->stage, guard->position, speeds[urgency]);
    const Point waypoint = guard->route.points[0];
    const Point run = point_sub(waypoint, guard->position);
    const Fixed distance = point_length(run);
    const Body body = movement_body(sim->stage, sim->state, tuning->radius);
    const bool feels_for_door = (sim->state->tick + index) % DOOR_TICKS == 0 ||
                                guard->blocked_ticks > 0 || guard->fumble_ticks > 0;
    if (feels_for_door &&
        !open_doors(sim, index, &body, waypoint, urgency == URGENCY_ALARM ? tuning->fumble : 0)) {
        return false;
    }
    const Point step = distance <= stride ? run : point_scale(run, stride, distance);
    guard->position = body_slide(&body, guard->position, crowd_steer(sim, index, waypoint, step));

    const bool is_blocked =
        !is_shorter(point_sub(waypoint, guard->position), distance - stride / 4 + 1);
    guard->blocked_ticks = is_blocked ? guard->blocked_ticks + 1 : 0;
    if (is_shorter(point_sub(waypoint, guard->position), BODY_SLOP + 1)) {
        drop_waypoint(sim, index);
        return false;
    }
    if (guard->blocked_ticks >= MOST_BLOCKED_TICKS) {
        // Either the goal is against a wall, or the guard has been edged off its route.
        const bool near_enough = point_within(guard->position, guard->goal, FIXED_ONE);
        travel_set_goal(guard, guard->goal);
        guard->arrived = near_enough;
    }
    return !is_blocked;
}

// A patrol turns before it walks, unless the bend is gentle.
static void patrol_to_waypoint(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    const Point from = guard->position;
    const Point waypoint = guard->route.points[0];
    Stride *slot = sim->strides ? stride_cache_slot(sim->strides, sim->state->tick, index) : NULL;
    const bool is_known = slot && stride_is_for(slot, index, from, waypoint);
    const Bearing heading = is_known ? slot->heading : bearing_of(point_sub(waypoint, from));
    const bool sharp = abs(bearing_difference(guard->facing, heading)) > WALKING_TURN;
    const bool held = guard->held_ticks > 0;
    if (sharp || !held) {
        travel_turn(tuning, guard, heading, URGENCY_PATROL);
    }
    if (sharp || held) {
        return;
    }
    const bool is_alone = guard->neighbour == NO_GUARD;
    if (is_known && is_alone) {
        guard->position = slot->to;
        guard->blocked_ticks = guard->fumble_ticks = 0;
    } else if (walk_to_waypoint(sim, index, URGENCY_PATROL) && slot && is_alone &&
               !is_near_door(sim->stage, from,
                             CLEAR_OF_DOORS + point_distance(from, guard->position))) {
        *slot = (Stride){from, waypoint, guard->position, heading, index + 1};
    }
}

// A sentry must get back to its very post, since it will stay there, and the way back to a round
// must be followed exactly.
static bool will_stand_beside(const Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    const bool exact =
        guard->task == TASK_ROUND &&
        (state_round(sim->stage, sim->state, index)->stops.count == 1 || !guard->route.is_way);
    return !exact && crowd_fills_goal(sim, index);
}

// A calm guard first shows its turn toward the wall.
static void start_clamber(Sim *sim, int index, Urgency urgency) {
    Guard *guard = &sim->state->guards[index];
    if (urgency == URGENCY_ALARM ||
        travel_turn_to(&sim->stage->guard_tunings[index], guard, guard->clamber.to, urgency)) {
        clamber_start(sim, index);
    }
}

void travel_step(Sim *sim, int index, Urgency urgency) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    if (guard->task != TASK_ROUND && stage_keeps_post(sim->stage, index)) {
        // It looks where another would go.
        guard->arrived = guard->arrived || travel_turn_to(tuning, guard, guard->goal, urgency);
        return;
    }
    crowd_look_round(sim, index);
    if (!guard->arrived && guard->route.count == 0) {
        if (guard->has_clamber &&
            point_within(guard->position, guard->clamber.from, CLAMBER_REACH)) {
            start_clamber(sim, index, urgency);
            return;
        }
        if (guard->task == TASK_ROUND && guard->owed_ticks > 0) {
            return;
        }
        guard->route = plan(sim, index, guard->goal);
    }
    const Route *route = &guard->route;
    if (guard->arrived || route->count == 0 || will_stand_beside(sim, index)) {
        guard->arrived = true;
        guard->route = (Route){0};
        guard->warned_ticks = 0;
        return;
    }
    if (point_within(guard->position, route->points[0], BODY_SLOP)) {
        drop_waypoint(sim, index);
        return;
    }
    if (urgency == URGENCY_PATROL) {
        patrol_to_waypoint(sim, index);
    } else {
        walk_to_waypoint(sim, index, urgency);
    }
}

void travel_run(Sim *sim, int index) {
    // A hound gallops only after a thief whom it has sensed, or no escape would outlast a shout.
    travel_step(sim, index,
                stage_guard_type(sim->stage, index)->is_animal ? URGENCY_TROT : URGENCY_ALARM);
    travel_face_the_way(&sim->stage->guard_tunings[index], &sim->state->guards[index]);
}
