// A run in real time: it turns the clock into ticks, records them, and saves the recording.
#pragma once

#include "game/app/controls.h"
#include "game/replay/recorder.h"
#include "game/view/actor.h"

typedef struct Run {
    Sim *sim;
    State *before; // the tick before the simulation's, for the view to interpolate from
    Recorder *recorder;
    double owed_seconds;     // time that has passed but is not yet simulated
    const char *record_path; // or NULL
    bool saved;              // the file holds this attempt, as it stands
    bool saved_any;
    bool holds_win;           // the file does
    const char *save_failure; // why the latest save failed, or NULL

} Run;

Run run_start(Arena *arena, const Stage *stage, const char *record_path);

// Saves the attempt so far, and starts another.
void run_retry(Run *run);

void run_add_time(Run *run, double seconds);

// Simulates a tick if one is due, and says whether it did. The tick that ends the run saves it.
bool run_tick(Run *run, Controls *controls);

Moment run_moment(const Run *run);

// Writes the recording. An unfinished attempt never replaces a win, nor any other attempt if the
// player has not yet moved.
void run_save(Run *run);
