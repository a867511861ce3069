// Runs a replay to its end, saying on stderr how far it has got if that takes a while.
#pragma once

#include "game/replay/playback.h"
#include "game/replay/timeline.h"

// A zeroed ReplayProgress is ready. One may be used for replay after replay.
typedef struct ReplayProgress {
    int number, count; // of the replay in hand, if it is one of several
    int64_t work;      // since the last line
} ReplayProgress;

// Notes each tick on `timeline`, unless that is NULL.
void replay_progress_run(ReplayProgress *progress, Playback *playback, Timeline *timeline);
