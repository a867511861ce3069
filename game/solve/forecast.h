// What the guards will do from some state on, if the player keeps out of their way.
//
// It is the real simulation, whose whole state is kept once a sample.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/sim.h"

enum {
    SAMPLE_TICKS = 6,
    FORECAST_SAMPLES = 512,
    FORECAST_WORDS = FORECAST_SAMPLES / 64, // with a bit for each sample
    FORECAST_TICKS = FORECAST_SAMPLES * SAMPLE_TICKS,
};

typedef struct Forecast {
    const Stage *stage;
    State *states[FORECAST_SAMPLES];
} Forecast;

// Past the forecast's end, it is the last.
static inline const State *forecast_state(const Forecast *forecast, int sample) {
    return forecast->states[int_min(sample, FORECAST_SAMPLES - 1)];
}

// Makes forecasts, and keeps the latest few. They are large, and can be made again from a state.
typedef struct Forecaster Forecaster;

// It lives in `arena`, and uses `sim` as working memory.
Forecaster *forecaster_new(Arena *arena, Sim *sim, Budget *budget);

// It lasts until the next is asked for. `start` must not be the simulation's own state. Once the
// budget is spent it means nothing.
const Forecast *forecaster_from(Forecaster *forecaster, const State *start);
