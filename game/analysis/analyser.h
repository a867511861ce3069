// Works out, in the background, what the design screen shows of a level: the guards' paths, the
// checker's findings, the rounds' times, the exposure map and a route.
#pragma once

#include "engine/base/jobs.h"
#include "game/analysis/exposure.h"
#include "game/analysis/patrol_paths.h"
#include "game/analysis/round_timing.h"
#include "game/analysis/sim_preview.h"
#include "game/solve/solve.h"

// In the order that they are worked out, the quickest first.
typedef enum AnalysisPart {
    ANALYSIS_PATROLS,
    ANALYSIS_FAULTS,
    ANALYSIS_TIMING,
    ANALYSIS_EXPOSURE,
    ANALYSIS_ROUTE,
    ANALYSIS_COUNT
} AnalysisPart;

// Each part is empty until it is known. After a restart, all but the route stay as they were until
// they are known again, so that nothing flickers. None of them refers to the stage.
typedef struct Analysis {
    AnalysisPart part; // in hand, or ANALYSIS_COUNT once all are done
    PatrolPathList patrols, sent_rounds;
    Report faults;
    RoundTimings timings;
    Exposure exposure;
    Solution solution;
    CommandList commands; // of the route
} Analysis;

typedef struct Analyser Analyser;

// It lives in `arena`, and must be closed before that is freed. Whoever owns the workers gives them
// their time.
Analyser *analyser_open(Arena *arena, Workers *workers);
void analyser_close(Analyser *analyser);

// The stage before may then be freed. The route passes and avoids these places, which it copies.
void analyser_restart(Analyser *analyser, const Stage *stage, PlaceList via, PlaceList avoid);

// Once a frame. It starts on no part after `last`. Returns true if the analysis has changed.
bool analyser_poll(Analyser *analyser, AnalysisPart last);

const Analysis *analyser_analysis(const Analyser *analyser);
