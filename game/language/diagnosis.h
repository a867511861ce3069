// What `nightjar check` would say of a level, or `nightjar verify` of a replay, for an editor.
//
// It comes in two parts. Reading is quick. If that finds no error, the level is checked or the
// replay is run, which may take long and can be done on another thread.
#pragma once

#include "game/language/snapshot.h"

typedef struct Diagnosis {
    const Snapshot *snapshot;
    const TextFile *file;
    const Level *level;       // or NULL if the reading failed, so that there is nothing to run
    const Replay *run;        // the replay that it is, or that includes it; or NULL
    const TextFile *includer; // whose run that is, if the file has no level of its own; or NULL
    bool needs_check;         // it is a replay that checks nothing, and no other includes it
} Diagnosis;

Diagnosis diagnosis_read(Snapshot *snapshot, const TextFile *file, Report *report);

// A budget's `most_work` for the same verdict as the command's.
int64_t diagnosis_most_work(const Diagnosis *diagnosis);

// There must be a level. It changes nothing but the budget and the report.
void diagnosis_run(const Diagnosis *diagnosis, Budget *budget, Report *report);
