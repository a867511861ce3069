// Runs a replay on the simulation one tick at a time, reporting each expectation that fails.
#pragma once

#include "game/level/challenge_set.h"
#include "game/replay/marker.h"
#include "game/replay/replay.h"

typedef enum Checkpoints { CHECKPOINTS_COMPARE, CHECKPOINTS_IGNORE } Checkpoints;

// Where a run first parted from its checkpoints.
typedef struct Mismatch {
    Ticks last_agreed;
    Ticks first_differing;
    bool parts[PART_COUNT]; // that differ, at the checkpoint which follows
} Mismatch;

typedef enum FailureKind {
    FAILURE_NONE,
    FAILURE_EXPECTATION, // or a wait in vain
    FAILURE_BLOCKED,
    FAILURE_STEPS_LEFT,
    FAILURE_CHECKPOINT,
    FAILURE_TOO_LONG,
} FailureKind;

typedef struct Failure {
    FailureKind kind;
    const Step *step;
} Failure;

typedef struct Playback {
    const Replay *replay;
    Sim *sim;
    Report *report;  // or NULL
    Failure failure; // the first
    Checkpoints checkpoints;
    int next_step;
    Ticks step_ticks;    // spent on the present step
    const Step *act;     // that is waiting for its tick, or NULL
    const Step *refused; // the latest use of a tool, if it did nothing; or NULL
    Refusal refusal;
    Fixed nearest;      // the closest that the present step has come to its place
    Ticks nearest_tick; // when, in step_ticks
    Command command;    // of the latest tick
    Mismatch mismatch;
    bool mismatched;
    bool is_abandoned;              // a failure has made the rest of the steps meaningless
    char trail[MOST_TRAIL_DIGITS];  // the latest ticks' digits, round and round
    int checks_made;                // expectations and checkpoints
    Marker first_seen, latest_seen; // once the player has been seen
    uint32_t seers[(LEVEL_GUARD_LIMIT + 31) / 32]; // as RunFacts has them, if the replay asks
    const Step *cut_off;    // the first that the run's end left undone, or NULL
    const Step *end_teller; // a check since that end which expected it, or failed; or NULL
} Playback;

// Moves the player of a run at tick 0 to the replay's `start at`, if it has one.
void playback_place_player(const Replay *replay, Sim *sim);

// `sim` must be at tick 0. It places the player. With no report, the playback ends at its first
// failure, and leaves the run as it was then.
Playback playback_start(const Replay *replay, Sim *sim, Checkpoints checkpoints, Report *report);

// Runs one tick and returns true, or returns false when the replay is over. A failed expectation
// does not end it; a failed checkpoint, a blocked walk or a wait in vain does, as the rest would
// mean nothing. A run that ends with steps left fails too, unless a check after that accounts for
// the end.
bool playback_tick(Playback *playback);

// What its expectations are held against now.
RunFacts playback_facts(const Playback *playback);

// Those of the level's that the run has earned.
ChallengeSet playback_challenges(const Playback *playback);

// For a replay that is over and was meant as a test: it is an error if nothing was checked.
void playback_require_check(const Playback *playback);
