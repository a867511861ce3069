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
    const char *save_failure; // why the latest save failed, or NULL
    int catcher;              // the guard who ended it
} Run;

Run run_start(Arena *arena, const Stage *stage, const char *record_path);

// Saves the attempt so far, and starts another.
void run_retry(Run *run);

void run_add_time(Run *run, double seconds);

// Simulates a tick if one is due, and says whether it did. The tick that ends the run saves it.
bool run_tick(Run *run, Controls *controls);

Moment run_moment(const Run *run);

// Writes the recording, unless the file holds a real attempt and this one has no input yet.
void run_save(Run *run);
