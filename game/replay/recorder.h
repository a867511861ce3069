// Drives a simulation and notes what it does, so that the two cannot disagree.
#pragma once

#include "game/replay/recording.h"
#include "game/replay/timeline.h"

// Lists start with room for this long, so that a usual run allocates nothing.
enum { USUAL_RUN_TICKS = 20 * 60 * TICKS_PER_SECOND };

typedef struct Recorder Recorder;

// `sim` must be at tick 0, and nothing else may step it from then on.
Recorder *recorder_new(Arena *arena, Sim *sim);

// Goes back to tick 0, as a new run.
void recorder_restart(Recorder *recorder);

void recorder_step(Recorder *recorder, Command command);

// Goes back to an earlier tick, and forgets all after it. Calls with no step between count as one
// rewind.
void recorder_rewind(Recorder *recorder, Ticks tick);

Timeline *recorder_timeline(const Recorder *recorder);

// The run so far. It refers to the recorder's memory, and lasts until the run next changes.
Recording recorder_recording(const Recorder *recorder);
