#include "game/solve/forecast.h"

#include "game/solve/plan.h"

#include <string.h>

// One is kept however large it is.
enum { MOST_KEPT = 4, MOST_BYTES = 16 << 20 };

struct Forecaster {
    Arena *arena;
    Sim *sim;
    Budget *budget;
    Forecast *kept[MOST_KEPT]; // the latest to be asked for first
    int count, most;
};

Forecaster *forecaster_new(Arena *arena, Sim *sim, Budget *budget) {
    const int fitting = (int)(MOST_BYTES / FORECAST_SAMPLES / state_size(sim->stage));
    Forecaster *forecaster = ARENA_NEW(arena, Forecaster, 1);
    *forecaster = (Forecaster){arena, sim, budget, .most = int_clamp(fitting, 1, MOST_KEPT)};
    return forecaster;
}

static void run(const Forecaster *forecaster, Forecast *forecast, const State *start) {
    Sim *sim = forecaster->sim;
    const Stage *stage = sim->stage;
    forecast->stage = stage;
    state_copy(stage, sim->state, start);
    for (int sample = 0; sample < FORECAST_SAMPLES; sample++) {
        State **state = &forecast->states[sample];
        if (sample > 0 && !budget_spend(forecaster->budget,
                                        (int64_t)SAMPLE_TICKS * plan_tick_work(stage, NULL))) {
            *state = forecast->states[0];
            continue;
        }
        sim_pass_time(sim, sample > 0 ? SAMPLE_TICKS : 0);
        *state = *state ? *state : state_new(forecaster->arena, stage);
        state_copy(stage, *state, sim->state);
    }
}

// A state's padding is no part of it, so it is the hashes that are compared.
static bool starts_from(const Forecast *forecast, const State *start) {
    if (forecast->states[0]->tick != start->tick) {
        return false;
    }
    const StateHash hashes[] = {state_hash(forecast->stage, forecast->states[0]),
                                state_hash(forecast->stage, start)};
    return memcmp(&hashes[0], &hashes[1], sizeof(StateHash)) == 0;
}

const Forecast *forecaster_from(Forecaster *forecaster, const State *start) {
    Forecast **kept = forecaster->kept;
    int index = 0;
    while (index < forecaster->count && !starts_from(kept[index], start)) {
        index++;
    }
    if (index == forecaster->count) {
        if (forecaster->count < forecaster->most) {
            kept[forecaster->count++] = ARENA_NEW(forecaster->arena, Forecast, 1);
        }
        index = forecaster->count - 1;
        run(forecaster, kept[index], start);
    }
    Forecast *forecast = kept[index];
    for (; index > 0; index--) {
        kept[index] = kept[index - 1];
    }
    kept[0] = forecast;
    return forecast;
}
