#include "game/solve/forecast.h"

#include "game/solve/plan.h"

#include <string.h>

static size_t flag_words(const Stage *stage) {
    return (size_t)stage->flag_starts[FLAG_KIND_COUNT];
}

Forecast forecast_make(Arena *arena, Sim *sim, Patience *patience) {
    const Stage *stage = sim->stage;
    const int guards = stage->level->rounds.count;
    const size_t words = flag_words(stage);
    const Forecast forecast = {stage, ARENA_NEW(arena, Pose, guards * FORECAST_BEATS),
                               ARENA_NEW(arena, uint32_t, words * FORECAST_BEATS),
                               FORECAST_BEATS *
                                   ((size_t)guards * sizeof(Pose) + words * sizeof(uint32_t))};
    for (int beat = 0; beat < FORECAST_BEATS; beat++) {
        for (int i = 0; i < guards; i++) {
            const Guard *guard = &sim->state->guards[i];
            forecast.poses[i * FORECAST_BEATS + beat] = (Pose){guard->position, guard->facing};
        }
        memcpy(forecast.flags + (size_t)beat * words, state_flag_words(stage, sim->state),
               words * sizeof(uint32_t));
        if (patience_spend(patience, (int64_t)BEAT_TICKS * plan_tick_work(stage))) {
            sim_pass_time(sim, BEAT_TICKS);
        }
    }
    return forecast;
}

void forecast_set_flags(const Forecast *forecast, int beat, State *state) {
    const size_t words = flag_words(forecast->stage);
    memcpy(state_flag_words(forecast->stage, state),
           forecast->flags + (size_t)int_min(beat, FORECAST_BEATS - 1) * words,
           words * sizeof(uint32_t));
}

Zone forecast_zone(const Forecast *forecast, State *scratch, int guard, int beat, Point point) {
    const Pose pose = forecast_pose(forecast, guard, beat);
    if (!point_within(pose.position, point, forecast->stage->tuning.guard_range)) {
        return ZONE_NONE;
    }
    forecast_set_flags(forecast, beat, scratch);
    return vision_zone(forecast->stage, scratch,
                       &(Guard){.position = pose.position, .facing = pose.facing}, point);
}
