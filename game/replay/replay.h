// A replay as its file describes it: a level and a list of steps. docs/formats.md has the grammar.
//
// Reading takes two calls, because the steps name places in a level that may be in another file.
// A replay lives in the arena it was read into, and refers to its source.
#pragma once

#include "game/replay/expectation.h"
#include "game/replay/seal.h"
#include "game/sim/sim.h"

enum { REPLAY_FORMAT_VERSION = 1, MOST_TRAIL_DIGITS = 256 };

typedef enum StepKind {
    STEP_HOLD,       // holds `command` for `ticks`
    STEP_GO_TO,      // heads for `place` at the gait of `command`
    STEP_WAIT_UNTIL, // keeps still in `stance` until `expectation` holds
    STEP_ACT,        // the act and aim of `command`, on the next tick
    STEP_EXPECT,
    STEP_CHECKPOINT,
} StepKind;

typedef struct Step {
    StepKind kind;
    Text statement;
    union {
        struct {
            Command command;
            union {
                Ticks ticks;
                Point place;
            };
        };
        struct {
            Expectation expectation;
            Gait stance;
            Ticks within;
        };
        struct {
            StateHash hash;
            Text trail; // a digit for each tick since the last checkpoint; may be empty
        };
    };
} Step;

static inline bool step_takes_time(const Step *step) {
    return step->kind == STEP_HOLD || step->kind == STEP_GO_TO || step->kind == STEP_WAIT_UNTIL;
}

typedef struct Replay {
    const Source *source;
    Text level_path;    // as written, less any quotes; empty if the level is embedded
    Text level_text;    // the embedded level
    Text body;          // everything after the statements that set the run up
    int rules_version;  // as it is stated, or 0 if it follows the level
    Rules rules;        // the level's, with that and the replay's own `set` statements
    Text start_written; // its `start at`, or empty
    Point start;
    ARRAY(Step) steps;
    int64_t least_ticks; // of the steps that give their own length
    Integrity integrity;
    int rewinds;
    bool has_checkpoints, has_trails;
    bool names_seers; // it has a `seen by`
} Replay;

// Such a run is no proof and no best time, and earns no challenge.
static inline bool replay_has_own_start(const Replay *replay) {
    return replay->start_written.length > 0;
}

// Reads up to the first step, far enough to know the level. Returns NULL if it cannot.
// A recording that is not whole is reported, but is still read as far as it goes.
Replay *replay_open(Arena *arena, const Source *source, Report *report);

// Reads the rest. Returns false if it reported an error.
bool replay_read_steps(Arena *arena, Replay *replay, const Level *level, Report *report);
