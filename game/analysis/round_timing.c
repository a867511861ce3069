#include "game/analysis/round_timing.h"

#include "game/solve/plan.h"

// Two rounds that part by this much in a few laps stay together for as long as anyone plays.
enum { MOST_LAPS_IN_STEP = 4, STEP_TOLERANCE = 2 };

typedef struct Lap {
    Point position;
    int stop;
    int64_t walked; // since the last departure
} Lap;

static void time_guard(Arena *arena, const Guard *guard, Ticks tick, Lap *lap,
                       RoundTiming *timing) {
    const Fixed step = point_distance(guard->position, lap->position);
    const int count = timing->standstills.count;
    if (step == 0 && count > 0 && timing->standstills.items[count - 1].to == tick - 1) {
        timing->standstills.items[count - 1].to = tick;
    } else if (step == 0) {
        ARRAY_PUSH(arena, &timing->standstills, (Standstill){tick - 1, tick});
    }
    lap->walked += step;
    if (lap->stop == 0 && guard->stop != 0) {
        // The last lap stands, since the first starts with the guard already turned.
        if (timing->departures.count > 0) {
            timing->period = tick - timing->departures.items[timing->departures.count - 1];
            timing->length = (Fixed)lap->walked;
        }
        ARRAY_PUSH(arena, &timing->departures, tick);
        lap->walked = 0;
    }
    lap->position = guard->position;
    lap->stop = guard->stop;
}

RoundTimings round_timings_measure(Arena *arena, const Stage *stage, Budget *budget) {
    const int guards = stage->level->guards.count;
    if (guards == 0 || guards > MOST_TIMED_GUARDS) {
        return (RoundTimings){0};
    }
    const RoundTimings timings = {ARENA_NEW(arena, RoundTiming, guards), guards, guards};
    Arena scratch = {0};
    Sim *sim = sim_new_with_budget(&scratch, stage, budget);
    Lap *laps = ARENA_NEW(&scratch, Lap, guards);
    for (int i = 0; i < guards; i++) {
        laps[i].position = sim->state->guards[i].position;
    }
    while (sim->state->tick < TIMED_TICKS && budget_spend(budget, plan_tick_work(stage, NULL))) {
        sim_pass_time(sim, 1);
        for (int i = 0; i < guards; i++) {
            time_guard(arena, &sim->state->guards[i], sim->state->tick, &laps[i],
                       &timings.items[i]);
        }
    }
    arena_free(&scratch);
    return timings;
}

static Ticks distance(Ticks a, Ticks b) {
    return int_max(a - b, b - a);
}

Cadence round_cadence(Ticks period, Ticks other) {
    const Ticks longer = int_max(period, other);
    const Ticks shorter = int_min(period, other);
    for (int laps = 1; laps <= MOST_LAPS_IN_STEP; laps++) {
        const int other_laps = (laps * longer + shorter / 2) / shorter;
        if (distance(laps * longer, other_laps * shorter) <= STEP_TOLERANCE &&
            (laps == 1 || other_laps <= MOST_LAPS_IN_STEP)) {
            return (Cadence){true, laps * longer};
        }
    }
    const Ticks drift = distance(longer, (longer + shorter / 2) / shorter * shorter);
    return (Cadence){false, longer * shorter / drift};
}

Ticks round_wait_to_match(Ticks period, Ticks wait, Ticks other) {
    const Ticks least = period - wait;
    const Ticks candidates[] = {other / 3, other / 2, period / other * other};
    Ticks best = (period + other - 1) / other * other;
    for (int i = 0; i < COUNT_OF(candidates); i++) {
        if (candidates[i] >= least && distance(candidates[i], period) < distance(best, period)) {
            best = candidates[i];
        }
    }
    return wait + best - period;
}
