#include "game/sim/patrol.h"

#include "game/sim/movement.h"
#include "game/sim/sleep.h"
#include "game/sim/travel.h"

// A guard's `stop` counts legs: a pace of n stops goes out and back in 2n - 2 of them.
static int leg_count(const Round *round) {
    return round->patrol == PATROL_PACE ? int_max(2 * round->stops.count - 2, 1)
                                        : round->stops.count;
}

static const Stop *stop_of(const Round *round, int leg) {
    return &round->stops.items[leg < round->stops.count ? leg : leg_count(round) - leg];
}

Point patrol_place(const Sim *sim, int index) {
    return stop_of(state_round(sim->stage, sim->state, index), sim->state->guards[index].stop)
        ->position;
}

void patrol_start(Sim *sim, int index) {
    const Round *round = state_round(sim->stage, sim->state, index);
    const Stop *first = stop_of(round, 0);
    Guard *guard = &sim->state->guards[index];
    guard->position = movement_settle(sim->stage, sim->state, first->position,
                                      sim->stage->guard_tunings[index].radius);
    guard->facing = first->facing;
    guard->goal = first->position;
    guard->arrived = true;
    if (first->facing == NO_FACING) {
        guard->facing =
            travel_first_bearing(sim, index, stop_of(round, 1 % leg_count(round))->position);
    }
    guard->intent = guard->facing;
}

void patrol_step(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    const Round *round = state_round(sim->stage, sim->state, index);
    Guard *guard = &sim->state->guards[index];
    const Stop *stop = stop_of(round, guard->stop);
    if (!guard->arrived) {
        travel_step(sim, index, URGENCY_PATROL);
        return;
    }
    const bool facing =
        stop->facing == NO_FACING || travel_turn(tuning, guard, stop->facing, URGENCY_PATROL);
    if (!facing || guard->held_ticks > 0) {
        return;
    }
    if (guard->is_sleeper) {
        sleep_doze(sim, index);
        return;
    }
    if (guard->sent_by == NO_TRIGGER &&
        sim->state->tick <= sim->stage->level->guards.items[index].delay) {
        return;
    }
    // The end of the wait is spent showing the next turn, so that a wait lasts as long as it says.
    const Ticks showing = int_min(tuning->warn, stop->wait);
    if (leg_count(round) > 1 && ++guard->pause_ticks >= stop->wait - showing) {
        guard->pause_ticks = 0;
        guard->held_ticks = showing;
        guard->stop = (guard->stop + 1) % leg_count(round);
        travel_set_goal(guard, patrol_place(sim, index));
    }
}
