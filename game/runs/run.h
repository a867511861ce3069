// A run in real time: it turns the clock into ticks, forward or back, and has them saved.
#pragma once

#include "game/input/controls.h"
#include "game/profile/progress.h"
#include "game/replay/recorder.h"
#include "game/saved_runs/archive.h"
#include "game/saved_runs/saver.h"
#include "game/view/actor.h"

// The attempt before a retry, which a rewind can go back into.
typedef struct PreviousAttempt {
    Recorder *recorder; // NULL before the first retry. It and the track are then kept for reuse
    Track track;
    bool is_held;
    bool is_substantial; // neither idle nor very short
} PreviousAttempt;

typedef struct Run {
    Arena *arena;
    Sim *sim;
    State *before;   // the tick before the simulation's, for the view to interpolate from
    Command command; // that led from there
    Recorder *recorder;
    Track track;
    PreviousAttempt previous;
    Ticks played_ticks;     // of this attempt, with those that were rewound
    Ticks unkept_ticks;     // at its end, which no run in the history shows
    Saver *saver;           // may be NULL
    Archive *archive;       // may be NULL
    double pending_seconds; // time that has passed but is not yet simulated
    double rewind_seconds;  // for which the present rewind has gone on
    double unsaved_seconds;
    bool is_best;
    bool is_catch_final; // its owner sets this while a catch costs something
} Run;

Run run_start(Arena *arena, const Stage *stage, Saver *saver, Archive *archive);

// Saves the attempt so far, and starts another.
void run_retry(Run *run);

// Whether the former attempt is still within reach. It is for the first ten seconds of this one.
bool run_can_undo_retry(const Run *run);

// Goes back to the last moment of the former attempt, in place of this one.
void run_undo_retry(Run *run);

void run_add_time(Run *run, double seconds);

// The same, that many times over.
void run_add_hurried_time(Run *run, double seconds, int factor);

// Simulates a tick if one is due, and says whether it did. The tick that ends the run saves it.
bool run_tick(Run *run, Controls *controls);

// A win is final. Any other run can go back, after a catch too unless that is final.
bool run_can_rewind(const Run *run);

// Runs time backward for this long, and faster the longer that it has been doing so. What it
// undoes goes into the history first, unless that is only a moment.
void run_rewind(Run *run, double seconds);

static inline bool run_has_best(const Run *run) {
    return run->archive && run->archive->has_best;
}

TickBlend run_moment(const Run *run);
RunResult run_result(const Run *run);

// A run has none until it is won.
Times result_times(RunResult result);

static inline Times run_times(const Run *run) {
    return result_times(run_result(run));
}

// For a pause, so that the files show what the screen does.
void run_save_if_behind(Run *run);

// Returns once the files show the attempt as it stands.
void run_save_now(Run *run);

// Saves the attempt as it stands at exit, and waits until that is done.
void run_save(Run *run);

// Why the run is not being saved, or NULL.
const char *run_save_failure(const Run *run);
