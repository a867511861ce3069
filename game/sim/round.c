#include "game/sim/round.h"

#include "game/sim/ground.h"
#include "game/sim/travel.h"

// A guard's `stop` counts legs: a pace of n stops goes out and back in 2n - 2 of them.
static int leg_count(const Round *round) {
    return round->duty == DUTY_PACE ? int_max(2 * round->stops.count - 2, 1) : round->stops.count;
}

static const Stop *stop_of(const Round *round, int leg) {
    return &round->stops.items[leg < round->stops.count ? leg : leg_count(round) - leg];
}

Point round_place(const Sim *sim, int index) {
    return stop_of(&sim->stage->level->rounds.items[index], sim->state->guards[index].stop)
        ->position;
}

void round_start(Sim *sim, int index) {
    const Round *round = &sim->stage->level->rounds.items[index];
    const Stop *first = stop_of(round, 0);
    Guard *guard = &sim->state->guards[index];
    guard->position =
        ground_settle(sim->stage, sim->state, first->position, sim->stage->tuning.guard_radius);
    guard->facing = first->facing;
    guard->goal = first->position;
    guard->arrived = true;
    if (first->facing == NO_FACING) {
        guard->facing =
            travel_first_bearing(sim, guard, stop_of(round, 1 % leg_count(round))->position);
    }
    guard->intent = guard->facing;
}

void round_step(Sim *sim, int index) {
    const Tuning *tuning = &sim->stage->tuning;
    const Round *round = &sim->stage->level->rounds.items[index];
    Guard *guard = &sim->state->guards[index];
    const Stop *stop = stop_of(round, guard->stop);
    if (!guard->arrived) {
        travel_step(sim, index, PACE_PATROL);
        return;
    }
    const bool facing =
        stop->facing == NO_FACING || travel_turn(tuning, guard, stop->facing, PACE_PATROL);
    if (!facing || guard->held_ticks > 0) {
        return;
    }
    // The end of the wait is spent showing the next turn, so that a wait lasts as long as it says.
    const Ticks showing = int_min(tuning->guard_warn, stop->wait);
    if (leg_count(round) > 1 && ++guard->pause_ticks >= stop->wait - showing) {
        guard->pause_ticks = 0;
        guard->held_ticks = showing;
        guard->stop = (guard->stop + 1) % leg_count(round);
        travel_set_goal(guard, round_place(sim, index));
    }
}
