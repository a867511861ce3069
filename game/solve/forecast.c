#include "game/solve/forecast.h"

#include "game/sim/senses.h"
#include "game/solve/plan.h"

#include <string.h>

static size_t flag_words(const Stage *stage) {
    return (size_t)stage->flag_starts[FLAG_KIND_COUNT];
}

Forecast forecast_make(Arena *arena, Sim *sim, Budget *budget) {
    const Stage *stage = sim->stage;
    const int guards = stage->level->guards.count;
    const size_t words = flag_words(stage);
    const Forecast forecast = {stage, ARENA_NEW(arena, Pose, guards * FORECAST_SAMPLES),
                               ARENA_NEW(arena, uint32_t, words * FORECAST_SAMPLES),
                               FORECAST_SAMPLES *
                                   ((size_t)guards * sizeof(Pose) + words * sizeof(uint32_t))};
    for (int sample = 0; sample < FORECAST_SAMPLES; sample++) {
        for (int i = 0; i < guards; i++) {
            const Guard *guard = &sim->state->guards[i];
            forecast.poses[i * FORECAST_SAMPLES + sample] = (Pose){guard->position, guard->facing};
        }
        memcpy(forecast.flags + (size_t)sample * words, state_flag_words(stage, sim->state),
               words * sizeof(uint32_t));
        if (budget_spend(budget, (int64_t)SAMPLE_TICKS * plan_tick_work(stage))) {
            sim_pass_time(sim, SAMPLE_TICKS);
        }
    }
    return forecast;
}

void forecast_set_flags(const Forecast *forecast, int sample, State *state) {
    const size_t words = flag_words(forecast->stage);
    memcpy(state_flag_words(forecast->stage, state),
           forecast->flags + (size_t)int_min(sample, FORECAST_SAMPLES - 1) * words,
           words * sizeof(uint32_t));
}

Zone forecast_zone(const Forecast *forecast, State *scratch, int guard, int sample, Point point) {
    const Pose pose = forecast_pose(forecast, guard, sample);
    if (!point_within(pose.position, point, senses_reach(forecast->stage, guard))) {
        return ZONE_NONE;
    }
    forecast_set_flags(forecast, sample, scratch);
    scratch->guards[guard].position = pose.position;
    scratch->guards[guard].facing = pose.facing;
    return vision_zone(forecast->stage, scratch, guard, point);
}
