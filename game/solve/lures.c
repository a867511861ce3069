#include "game/solve/lures.h"

#include "game/sim/noise.h"
#include "game/sim/throw.h"

enum { GUESSES = 32 };

// No guard need be drawn further than this from the way on.
#define AMPLE_CLEARANCE (6 * FIXED_ONE)

// The best so far of the guesses at luring one guard.
typedef struct Lure {
    WayOn way;
    int guard;
    Subgoal best;
    Fixed worth;
} Lure;

static Lure lure_for(const Expansion *expansion, int stopped) {
    Lure lure = {frontier_way_on(expansion, expansion_arrival(expansion, stopped)->node),
                 .worth = INT32_MIN};
    lure.guard = frontier_watcher(expansion, &lure.way, expansion->rng);
    return lure;
}

// A good noise sends the guard far from the way on, with its back to it, and is made from near by.
// `room` is how far from that noise the player can be when the guard gets there.
static Fixed worth_of(const WayOn *way, Point guard, const Subgoal *guess, Fixed room) {
    Fixed clearance = int_min(room, AMPLE_CLEARANCE);
    int behind = 0;
    for (int i = 0; i < way->count; i++) {
        clearance = int_min(clearance, point_distance(guess->aim, way->places[i]));
        behind +=
            point_dot(point_sub(guess->aim, guard), point_sub(way->places[i], guess->aim)) < 0;
    }
    return clearance + 3 * FIXED_ONE * behind / int_max(way->count, 1) -
           point_distance(guess->place, way->places[0]) / 3 -
           guess->tick * (FIXED_ONE / (8 * TICKS_PER_SECOND));
}

// `then` is the state in which the noise is made.
static void weigh(const Expansion *expansion, Lure *lure, const Subgoal *guess, const State *then,
                  Noise noise, Fixed room) {
    const Stage *stage = expansion->sim->stage;
    DistanceField *field = expansion->sim->field;
    const Fixed worth = worth_of(&lure->way, then->guards[lure->guard].position, guess, room) +
                        rng_between(expansion->rng, 0, 2 * FIXED_ONE);
    budget_spend(expansion->search->budget, 200);
    if (worth <= lure->worth) {
        return;
    }
    noise_spread(field, stage, expansion->search->start, noise.place,
                 int_max(noise.reach - FIXED_ONE / 4, 0));
    if (noise_distance_heard(field, stage, then, lure->guard, noise.kind) != OUT_OF_REACH) {
        lure->best = *guess;
        lure->worth = worth;
    }
}

static void offer_best(Expansion *expansion, Lure *lure) {
    if (lure->worth > INT32_MIN) {
        lure->best.penalty = fixed_mul(10 * FIXED_ONE - lure->worth, TICKS_PER_SECOND);
        expansion_offer(expansion, lure->best);
    }
}

void lures_offer_stone(Expansion *expansion, int stopped) {
    const Stage *stage = expansion->sim->stage;
    Lure lure = lure_for(expansion, stopped);
    for (int i = 0; i < GUESSES && lure.guard != NO_GUARD; i++) {
        Subgoal throw = {SUBGOAL_THROW, lure.guard,
                         .estimate = expansion_estimate(expansion, stopped)};
        throw.arrival = i % 4 == 0
                            ? stopped
                            : expansion_arrival_round(expansion, lure.way.places[0],
                                                      stage->tuning.throw_range * (i % 4) / 2);
        if (throw.arrival == NO_ARRIVAL) {
            continue;
        }
        throw.place = expansion_place(expansion, throw.arrival);
        throw.tick = expansion_pick_tick(expansion, throw.arrival);
        const State *then =
            forecast_state(expansion->forecast, (throw.tick + STONE_FLIGHT_TICKS) / SAMPLE_TICKS);
        const Point aim = expansion_scatter(expansion, then->guards[lure.guard].position,
                                            stage->tuning.noise_stone);
        throw.aim = throw_landing(stage, expansion_state_at(expansion, throw.place), aim);
        weigh(expansion, &lure, &throw, then,
              (Noise){NOISE_STONE, throw.aim, stage->tuning.noise_stone},
              point_distance(throw.aim, throw.place));
    }
    offer_best(expansion, &lure);
}

void lures_offer_whistle(Expansion *expansion, int stopped) {
    const State *start = expansion->search->start;
    const Fixed reach = expansion->sim->stage->tuning.noise_whistle;
    Lure lure = lure_for(expansion, stopped);
    for (int i = 0; i < GUESSES && lure.guard != NO_GUARD; i++) {
        const State *some_time = forecast_state(
            expansion->forecast, rng_between(expansion->rng, 0, FORECAST_SAMPLES - 1));
        Subgoal whistle = {
            SUBGOAL_WHISTLE, lure.guard,
            expansion_arrival_round(expansion, some_time->guards[lure.guard].position, reach),
            .estimate = expansion_estimate(expansion, stopped)};
        if (whistle.arrival == NO_ARRIVAL) {
            continue;
        }
        whistle.place = whistle.aim = expansion_place(expansion, whistle.arrival);
        whistle.tick = int_max(expansion_pick_tick(expansion, whistle.arrival),
                               start->player.whistle_ticks + SAMPLE_TICKS);
        const State *then = forecast_state(expansion->forecast, whistle.tick / SAMPLE_TICKS);
        if (whistle.tick <= expansion_arrival(expansion, whistle.arrival)->interval.last) {
            // The player gets about as far away as the guard has to come.
            weigh(expansion, &lure, &whistle, then, (Noise){NOISE_WHISTLE, whistle.place, reach},
                  point_distance(whistle.place, then->guards[lure.guard].position));
        }
    }
    offer_best(expansion, &lure);
}
