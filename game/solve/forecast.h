// What the guards will do from some state on, if the player keeps out of their way.
//
// It is the real simulation, looked at once a sample.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/sim.h"

enum {
    SAMPLE_TICKS = 6,
    FORECAST_SAMPLES = 512,
    FORECAST_TICKS = FORECAST_SAMPLES * SAMPLE_TICKS,
};

typedef struct Pose {
    Point position;
    Bearing facing;
} Pose;

typedef struct Forecast {
    const Stage *stage;
    Pose *poses;     // each guard's samples in turn
    uint32_t *flags; // each sample's, since guards open doors and light lamps
    size_t bytes;
} Forecast;

// It lives in `arena`, and leaves the simulation at its end.
Forecast forecast_make(Arena *arena, Sim *sim, Budget *budget);

static inline Pose forecast_pose(const Forecast *forecast, int guard, int sample) {
    return forecast->poses[guard * FORECAST_SAMPLES + int_min(sample, FORECAST_SAMPLES - 1)];
}

// Sets a state's doors and lamps as they will be.
void forecast_set_flags(const Forecast *forecast, int sample, State *state);

// The part of a guard's cone that a point will be in. `scratch` is working memory.
Zone forecast_zone(const Forecast *forecast, State *scratch, int guard, int sample, Point point);
