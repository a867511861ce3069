#include "game/sim/crowd.h"

#include <stdlib.h>

// Looking through all the guards is the one cost that grows with their square, so it is done
// seldom, and far enough that nobody runs up unnoticed in between.
enum { CALM_LOOK_TICKS = 16, ALERT_LOOK_TICKS = 8 };

// A guard starts to step aside this far from another, and passes with this gap.
#define ASIDE_DISTANCE FIXED_MILLI(1000)
#define PASSING_GAP FIXED_MILLI(80)

void crowd_look_round(Sim *sim, int index) {
    Guard *guards = sim->state->guards;
    const Ticks interval = guards[index].mood == MOOD_CALM ? CALM_LOOK_TICKS : ALERT_LOOK_TICKS;
    if ((sim->state->tick + index) % interval != 0) {
        return;
    }
    const Point position = guards[index].position;
    const WallFilter filter = state_filter(sim->stage, sim->state, LAYER_BODY);
    Fixed nearest = CROWD_LOOK_DISTANCE;
    guards[index].neighbour = NO_GUARD;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        if (abs(guards[i].position.x - position.x) < nearest && i != index &&
            point_within(position, guards[i].position, nearest - 1) &&
            walls_line_clear(&sim->stage->walls, filter, position, guards[i].position)) {
            nearest = point_distance(position, guards[i].position);
            guards[index].neighbour = i;
        }
    }
}

// Between a guard and its neighbour.
static Fixed room_needed(const Sim *sim, int index) {
    const GuardTuning *tunings = sim->stage->guard_tunings;
    return tunings[index].radius + tunings[sim->state->guards[index].neighbour].radius +
           PASSING_GAP;
}

Point crowd_steer(const Sim *sim, int index, Point waypoint, Point step) {
    const Guard *guard = &sim->state->guards[index];
    if (guard->neighbour == NO_GUARD) {
        return step;
    }
    const Point offset = point_sub(sim->state->guards[guard->neighbour].position, guard->position);
    const Point heading = point_with_length(step, FIXED_ONE);
    const Fixed ahead = (Fixed)(point_dot(heading, offset) / FIXED_ONE);
    const Fixed to_right = (Fixed)(point_cross(heading, offset) / FIXED_ONE);
    // Stepping round one who is at or past the waypoint would mean circling it for ever.
    if (ahead < -PASSING_GAP || ahead > ASIDE_DISTANCE ||
        abs(to_right) >= room_needed(sim, index) ||
        point_within(guard->position, waypoint, int_max(ahead, 0) + room_needed(sim, index) / 2)) {
        return step;
    }
    // Two who meet head on both keep right. Two who are on the same spot part.
    const bool goes_left =
        abs(to_right) > BODY_SLOP ? to_right > 0 : ahead <= BODY_SLOP && index > guard->neighbour;
    const Point bent =
        point_add(point_scale(step, 6, 7), point_scale(point_right(step), goes_left ? -1 : 1, 2));
    // It never goes so far aside that a wall would come between it and the waypoint.
    const bool keeps_way = walls_sweep_clear(
        &sim->stage->walls, state_route_filter(sim->stage, sim->state, index),
        point_add(guard->position, bent), waypoint, sim->stage->guard_tunings[index].radius / 2);
    return keeps_way ? bent : step;
}

// Where a guard will come to stand, which is short of its goal if it cannot get there.
static Point destination(const Guard *guard) {
    return guard->route.count > 0 ? guard->route.points[guard->route.count - 1] : guard->position;
}

bool crowd_fills_goal(const Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    if (guard->neighbour == NO_GUARD || guard->route.count != 1 ||
        (guard->route.is_way && !guard->route.arrives)) {
        return false;
    }
    const Guard *other = &sim->state->guards[guard->neighbour];
    // A chaser does not leave the catch to one who will never make it.
    if (guard->task == TASK_CHASE &&
        (guard_is_blind(other) ||
         stage_guard_type(sim->stage, guard->neighbour)->response == RESPONSE_FLEE)) {
        return false;
    }
    const Point end = destination(guard);
    if (!point_within(destination(other), end, 2 * room_needed(sim, index)) ||
        !point_within(guard->position, end, 3 * room_needed(sim, index)) ||
        !point_within(guard->position, other->position, room_needed(sim, index))) {
        return false;
    }
    const Fixed lead = point_distance(guard->position, end) - point_distance(other->position, end);
    return lead > 0 || (lead == 0 && index > guard->neighbour);
}
