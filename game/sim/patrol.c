#include "game/sim/patrol.h"

#include "game/sim/movement.h"
#include "game/sim/travel.h"

// A guard's `stop` counts legs: a pace of n stops goes out and back in 2n - 2 of them.
static int leg_count(const GuardSpec *spec) {
    return spec->patrol == PATROL_PACE ? int_max(2 * spec->stops.count - 2, 1) : spec->stops.count;
}

static const Stop *stop_of(const GuardSpec *spec, int leg) {
    return &spec->stops.items[leg < spec->stops.count ? leg : leg_count(spec) - leg];
}

Point patrol_place(const Sim *sim, int index) {
    return stop_of(&sim->stage->level->guards.items[index], sim->state->guards[index].stop)
        ->position;
}

void patrol_start(Sim *sim, int index) {
    const GuardSpec *spec = &sim->stage->level->guards.items[index];
    const Stop *first = stop_of(spec, 0);
    Guard *guard = &sim->state->guards[index];
    guard->position = movement_settle(sim->stage, sim->state, first->position,
                                      sim->stage->guard_tunings[index].radius);
    guard->facing = first->facing;
    guard->goal = first->position;
    guard->arrived = true;
    if (first->facing == NO_FACING) {
        guard->facing =
            travel_first_bearing(sim, index, stop_of(spec, 1 % leg_count(spec))->position);
    }
    guard->intent = guard->facing;
}

void patrol_step(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    const GuardSpec *spec = &sim->stage->level->guards.items[index];
    Guard *guard = &sim->state->guards[index];
    const Stop *stop = stop_of(spec, guard->stop);
    if (!guard->arrived) {
        travel_step(sim, index, URGENCY_PATROL);
        return;
    }
    const bool facing =
        stop->facing == NO_FACING || travel_turn(tuning, guard, stop->facing, URGENCY_PATROL);
    if (!facing || guard->held_ticks > 0) {
        return;
    }
    // The end of the wait is spent showing the next turn, so that a wait lasts as long as it says.
    const Ticks showing = int_min(tuning->warn, stop->wait);
    if (leg_count(spec) > 1 && ++guard->pause_ticks >= stop->wait - showing) {
        guard->pause_ticks = 0;
        guard->held_ticks = showing;
        guard->stop = (guard->stop + 1) % leg_count(spec);
        travel_set_goal(guard, patrol_place(sim, index));
    }
}
