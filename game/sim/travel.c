#include "game/sim/travel.h"

#include "game/sim/ground.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHASE_TURN_FACTOR = 4,
    // A goal that is too close to a wall to stand on counts as reached after this long.
    MOST_BLOCKED_TICKS = 10,
    // An alerted guard plans often, so it tries only this many nodes: three times a usual map's.
    HURRIED_EFFORT = 20000,
};

// A patrol walks on through bends gentler than this.
#define WALKING_TURN DEGREES(35)
#define DOOR_REACH FIXED_MILLI(400)

void travel_set_goal(Guard *guard, Point goal) {
    guard->goal = goal;
    guard->arrived = false;
    guard->route = (Route){0};
    guard->blocked_ticks = 0;
}

bool travel_turn(const Tuning *tuning, Guard *guard, Bearing bearing, Pace pace) {
    const int factor = pace == PACE_CHASE ? CHASE_TURN_FACTOR : 1;
    guard->facing =
        bearing_turn(guard->facing, bearing, tuning->guard_turn / TICKS_PER_SECOND * factor);
    return guard->facing == bearing;
}

bool travel_turn_to(const Tuning *tuning, Guard *guard, Point point, Pace pace) {
    return point_equal(point, guard->position) ||
           travel_turn(tuning, guard, bearing_of(point_sub(point, guard->position)), pace);
}

static Route plan(Sim *sim, const Guard *guard, Point goal) {
    const Stage *stage = sim->stage;
    const int effort = guard->mood == MOOD_CALM ? INT32_MAX : HURRIED_EFFORT;
    const Body body = {&stage->walls, state_filter(stage, sim->state, LAYER_ROUTE),
                       stage->tuning.guard_radius};
    const Point standing_place = ground_settle(stage, sim->state, goal, body.radius);
    return path_find(sim->finder, &body, guard->position, standing_place, effort);
}

Bearing travel_first_bearing(Sim *sim, const Guard *guard, Point goal) {
    const Route route = plan(sim, guard, goal);
    return bearing_of(point_sub(route.count > 0 ? route.points[0] : goal, guard->position));
}

// Opens the unlocked doors that the guard is about to walk into.
static void open_doors(Sim *sim, const Body *body, Point from, Point toward) {
    const Point run = point_sub(toward, from);
    const Point ahead =
        point_add(from, point_with_length(run, int_min(point_length(run), DOOR_REACH)));
    WallCursor cursor = walls_along(body->walls, body->filter, from, ahead, FIXED_ONE);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if ((wall->layers & LAYER_ROUTE) == 0 &&
            (wall_touches(wall, from, ahead) ||
             point_length(wall_offset_to(wall, ahead)) < body->radius)) {
            state_set_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, wall->door, true);
            sim_emit(sim, EVENT_DOOR_MOVED, wall->door);
        }
    }
}

static void drop_waypoint(Guard *guard) {
    Route *route = &guard->route;
    route->count--;
    memmove(route->points, route->points + 1, (size_t)route->count * sizeof(Point));
    guard->arrived = route->count == 0 && route->arrives;
    guard->blocked_ticks = 0;
}

static void walk_to_waypoint(Sim *sim, Guard *guard, Fixed stride) {
    const Point waypoint = guard->route.points[0];
    const Point run = point_sub(waypoint, guard->position);
    const Fixed distance = point_length(run);
    const Body body = ground_body(sim->stage, sim->state, sim->stage->tuning.guard_radius);
    if (sim->stage->level->doors.count > 0) {
        open_doors(sim, &body, guard->position, waypoint);
    }
    const Point step = distance <= stride ? run : point_with_length(run, stride);
    guard->position = body_slide(&body, guard->position, step);

    const Fixed left = point_distance(guard->position, waypoint);
    guard->blocked_ticks = distance - left < stride / 4 ? guard->blocked_ticks + 1 : 0;
    if (left <= BODY_SLOP) {
        drop_waypoint(guard);
    } else if (guard->blocked_ticks >= MOST_BLOCKED_TICKS) {
        // Either the goal is against a wall, or a door has been locked across the route.
        const bool near_enough = point_within(guard->position, guard->goal, FIXED_ONE);
        travel_set_goal(guard, guard->goal);
        guard->arrived = near_enough;
    }
}

void travel_step(Sim *sim, Guard *guard, Pace pace) {
    const Tuning *tuning = &sim->stage->tuning;
    if (!guard->arrived && guard->route.count == 0) {
        guard->route = plan(sim, guard, guard->goal);
        guard->arrived = guard->route.count == 0 ||
                         (guard->route.count == 1 &&
                          point_within(guard->position, guard->route.points[0], BODY_SLOP));
    }
    if (guard->arrived) {
        return;
    }
    if (pace == PACE_PATROL) {
        const Bearing heading = bearing_of(point_sub(guard->route.points[0], guard->position));
        travel_turn(tuning, guard, heading, pace);
        if (abs(bearing_difference(guard->facing, heading)) > WALKING_TURN) {
            return;
        }
    }
    const Fixed speed = pace == PACE_CHASE ? tuning->guard_chase : tuning->guard_patrol;
    walk_to_waypoint(sim, guard, ground_stride(sim->stage, guard->position, speed));
}
