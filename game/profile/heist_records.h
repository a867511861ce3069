// The part of the progress that is about generated levels: the dates on which tonight's heist was
// won, and how far each endless run has got. Their times are filed like any other level's.
//
// A record only ever grows, so two copies can be merged in any order and neither loses anything.
#pragma once

#include "engine/base/array.h"
#include "engine/base/date.h"
#include "engine/text/scanner.h"

enum { MOST_ENDLESS_COUNT = 999999 };

// Its number and seed say which run it is.
typedef struct EndlessRun {
    int number; // from 1; 0 for no run
    uint32_t seed;
    int depth; // of the heist that is to be won next, from 1
    int catches;
} EndlessRun;

// A zeroed HeistRecords is empty.
typedef struct HeistRecords {
    ARRAY(Date) nights;     // in order
    ARRAY(EndlessRun) runs; // from the oldest
} HeistRecords;

// Adds the nights, and keeps the greater depth and catches of each run. Returns whether any of that
// was new.
bool heist_records_merge(Arena *arena, HeistRecords *records, const HeistRecords *more);

bool heist_records_has_night(const HeistRecords *records, Date night);

// Of dates won, one after another.
typedef struct Streaks {
    int present; // which ends today, or yesterday while tonight's is still to be won
    int longest;
} Streaks;

Streaks heist_records_streaks(const HeistRecords *records, Date today);

// The one that is being played, or that ended last. It is zeroed if there has been none.
EndlessRun heist_records_latest_run(const HeistRecords *records);

// The present state of a run, which is as it is given unless the records have more.
EndlessRun heist_records_run(const HeistRecords *records, EndlessRun run);

// 0 if there has been no run.
int heist_records_best_depth(const HeistRecords *records);

// The rest is for progress.c.

// Returns false if the statement is of another kind. It adds one that is sound, in any order, so
// merge what it gives into other records before asking anything of it.
bool heist_records_scan(Arena *arena, HeistRecords *unsorted, Scanner *scanner);

void heist_records_write(const HeistRecords *records, Buffer *out);

// The bytes of a file that has `stated`, with `gains` too. A run's statement is rewritten where it
// stands, and what has none is added at the end.
Text heist_records_patch(Arena *arena, Text bytes, const HeistRecords *stated,
                         const HeistRecords *gains);
