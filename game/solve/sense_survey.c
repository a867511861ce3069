#include "game/solve/sense_survey.h"

struct SenseSurvey {
    Batch batch; // a trial for each sense
    TrialPool *pool;
    Arena arenas[LANE_COUNT];
    SenseProbe *probes[LANE_COUNT];
    SenseCache *caches[LANE_COUNT];
    SenseCoverage *coverages;
    const Forecast *forecast;
    SenseQuery query;
};

static void survey_sense(const Batch *batch, int index, Lane lane) {
    const SenseSurvey *survey = (const SenseSurvey *)batch;
    SenseCoverage *coverage = &survey->coverages[index];
    SenseCache *cache = survey->caches[lane.index];
    SenseQuery query = survey->query;
    query.sense = (Sense)index;
    const Fixed reach =
        sense_probe_reach(survey->probes[lane.index], query.guard, query.sense, query.clearance);
    coverage->cache = reach > 0 ? cache : NULL;
    for (int sample = 0; reach > 0 && sample < FORECAST_SAMPLES && budget_spend(lane.budget, 1);
         sample++) {
        query.state = forecast_state(survey->forecast, sample);
        coverage->samples[sample] = sense_cache_find(cache, query);
    }
}

SenseSurvey *sense_survey_new(Arena *arena, const NavGraph *nav, TrialPool *pool) {
    SenseSurvey *survey = ARENA_NEW(arena, SenseSurvey, 1);
    *survey = (SenseSurvey){{survey_sense, SENSE_COUNT},
                            pool,
                            .coverages = ARENA_NEW(arena, SenseCoverage, SENSE_COUNT)};
    for (int i = 0; i < LANE_COUNT; i++) {
        const Lane lane = pool->lanes[i];
        survey->probes[i] = sense_probe_new(arena, nav->stage, lane.sim->field);
        survey->caches[i] =
            sense_cache_new(&survey->arenas[i], nav, survey->probes[i], lane.budget);
    }
    return survey;
}

void sense_survey_free(SenseSurvey *survey) {
    for (int i = 0; i < LANE_COUNT; i++) {
        arena_free(&survey->arenas[i]);
    }
}

void sense_survey_run(SenseSurvey *survey, const Forecast *forecast, int guard,
                      Clearance clearance) {
    for (int i = 0; i < LANE_COUNT; i++) {
        sense_cache_trim(survey->caches[i]);
    }
    survey->forecast = forecast;
    survey->query = (SenseQuery){.guard = guard, .clearance = clearance};
    trial_pool_run(survey->pool, &survey->batch);
}

const SenseCoverage *sense_survey_coverage(const SenseSurvey *survey, Sense sense) {
    return &survey->coverages[sense];
}
