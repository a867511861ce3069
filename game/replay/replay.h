// A replay as its file describes it: a level and a list of steps. docs/formats.md has the grammar.
//
// Reading takes two calls, because the steps name places in a level that may be in another file.
// A replay lives in the arena it was read into, and refers to its source.
#pragma once

#include "game/replay/seal.h"
#include "game/sim/sim.h"

enum { REPLAY_FORMAT_VERSION = 1, MOST_TRAIL_DIGITS = 256 };

typedef enum StepKind {
    STEP_HOLD,  // holds `command` for `ticks`
    STEP_GO_TO, // heads for `place` at the gait of `command`
    STEP_USE,
    STEP_THROW,
    STEP_EXPECT_OUTCOME,
    STEP_EXPECT_SEEN,
    STEP_EXPECT_AT,
    STEP_EXPECT_LOOT,
    STEP_EXPECT_MOOD,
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
        Outcome outcome;
        bool seen;
        int loot;
        struct {
            int guard;
            Mood mood;
        };
        struct {
            StateHash hash;
            Text trail; // a digit for each tick since the last checkpoint; may be empty
        };
    };
} Step;

typedef struct Replay {
    const Source *source;
    Text level_path;   // as written, less any quotes; empty if the level is embedded
    Text level_text;   // the embedded level
    Text body;         // everything after the statements that set the run up
    int rules_version; // as it is stated, or 0 if it follows the level
    Rules rules;       // the level's, with that and the replay's own `set` statements
    ARRAY(Step) steps;
    int64_t least_ticks; // of the steps that give their own length
    Integrity integrity;
    int rewinds;
    bool has_checkpoints, has_trails;
} Replay;

// Reads up to the first step, far enough to know the level. Returns NULL if it cannot.
// A recording that is not whole is reported, but is still read as far as it goes.
Replay *replay_open(Arena *arena, const Source *source, Report *report);

// Reads the rest. Returns false if it reported an error.
bool replay_read_steps(Arena *arena, Replay *replay, const Level *level, Report *report);
