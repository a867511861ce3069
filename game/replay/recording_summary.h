// How a recording went, read from its text without running it: from its steps, and from the
// comments and closing expectations that recording.c writes.
#pragma once

#include "game/replay/marker.h"
#include "game/replay/replay.h"

typedef struct RecordingSummary {
    bool has_notes;  // comments or expectations that the game would not have written
    bool has_action; // the player did more than stand or crouch
    Outcome outcome;
    Ticks ticks;
    int times_seen;
    int expected_loot;
    Text captor;        // the name of the guard who caught the player, if it says
    MarkerList markers; // from its comments, with no guards
    Text trail;         // a digit for each tick
} RecordingSummary;

// The replay has been opened, holds its level, and has an unbroken seal.
RecordingSummary recording_summarise(Arena *arena, const Replay *replay);
