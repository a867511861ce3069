// What the guards will do from some state on, if the player keeps out of their way.
//
// It is the real simulation, looked at once a beat.
#pragma once

#include "engine/base/patience.h"
#include "game/sim/sim.h"

enum {
    BEAT_TICKS = 6,
    FORECAST_BEATS = 512,
    FORECAST_TICKS = FORECAST_BEATS * BEAT_TICKS,
};

typedef struct Pose {
    Point position;
    Bearing facing;
} Pose;

typedef struct Forecast {
    const Stage *stage;
    Pose *poses;     // each guard's beats in turn
    uint32_t *flags; // each beat's, since guards open doors and light lamps
    size_t bytes;
} Forecast;

// It lives in `arena`, and leaves the simulation at its end.
Forecast forecast_make(Arena *arena, Sim *sim, Patience *patience);

static inline Pose forecast_pose(const Forecast *forecast, int guard, int beat) {
    return forecast->poses[guard * FORECAST_BEATS + int_min(beat, FORECAST_BEATS - 1)];
}

// Sets a state's doors and lamps as they will be.
void forecast_set_flags(const Forecast *forecast, int beat, State *state);

// The part of a guard's cone that a point will be in. `scratch` is working memory.
Zone forecast_zone(const Forecast *forecast, State *scratch, int guard, int beat, Point point);
