// Runs a replay to its end, saying on stderr how far it has got if that takes a while.
#pragma once

#include "game/replay/playback.h"
#include "game/replay/timeline.h"

// A zeroed Progress is ready. One may be used for replay after replay.
typedef struct Progress {
    int number, count; // of the replay in hand, if it is one of several
    int64_t work;      // since the last line
} Progress;

// Notes each tick on `timeline`, unless that is NULL.
void progress_run(Progress *progress, Playback *playback, Timeline *timeline);
