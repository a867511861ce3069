// What each of one guard's senses covers all through a forecast. The pool's lanes share the senses.
#pragma once

#include "game/solve/forecast.h"
#include "game/solve/sense_cache.h"
#include "game/solve/trial_pool.h"

typedef struct SenseSurvey SenseSurvey;

// It lives in `arena`, but must be freed before that is.
SenseSurvey *sense_survey_new(Arena *arena, const NavGraph *nav, TrialPool *pool);
void sense_survey_free(SenseSurvey *survey);

void sense_survey_run(SenseSurvey *survey, const Forecast *forecast, int guard,
                      Clearance clearance);

// One sense's part of the latest run, which means nothing once the budget is spent.
typedef struct SenseCoverage {
    const SenseCache *cache; // or NULL if the guard lacks that sense
    SensedNodes samples[FORECAST_SAMPLES];
} SenseCoverage;

const SenseCoverage *sense_survey_coverage(const SenseSurvey *survey, Sense sense);
