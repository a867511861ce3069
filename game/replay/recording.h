// A run as a replay that needs no other file. It is plain data, so another thread can be given a
// copy to write.
#pragma once

#include "game/replay/command_log.h"
#include "game/replay/marker.h"

enum { CHECKPOINT_TICKS = TICKS_PER_SECOND };

// How a run stands.
typedef struct RunResult {
    Outcome outcome;
    Ticks ticks;
    int loot_taken, times_seen;
    int rewinds;
} RunResult;

typedef ARRAY(StateHash) HashList;
typedef ARRAY(char) Trail;

typedef struct Recording {
    const Stage *stage;
    CommandLog command_log;
    MarkerList markers;
    HashList checkpoints; // one for each second, and one for the last tick if that ends none
    Trail trail;          // a digit for each tick
    RunResult result;
    bool has_own_start; // at `start`, and not at the level's
    Point start;
} Recording;

static inline RunResult recording_result(const State *state, int rewinds) {
    return (RunResult){state->outcome, state->tick, state->loot_taken, state->times_seen, rewinds};
}

// One hexadecimal digit of a hash. Replays store it, so it can never change.
char recording_digit(StateHash hash);

// Replaces `to`, which lives in `arena` and may be zeroed.
void recording_copy(Arena *arena, Recording *to, const Recording *from);

// From `level begin` to `level end`. Control characters are replaced, as it may go to a terminal.
void recording_write_level(const Level *level, Buffer *out);

// The comment that gives the time, the start of a marker's, and the `expect` lines at the end.
void recording_write_clock(Ticks tick, Buffer *out);
void recording_write_marker_time(Ticks tick, Buffer *out);
void recording_write_expectations(RunResult result, Buffer *out);

// Writes the level, the tuning, the steps, and expectations of how the run stands.
void recording_write(const Recording *recording, Buffer *out);
