// A replay as its file describes it: a level and a list of steps. docs/formats.md has the grammar.
//
// Reading takes two calls, because the steps name places in a level that may be in another file.
// A replay lives in the arena it was read into, and refers to its source.
#pragma once

#include "game/replay/expectation.h"
#include "game/replay/seal.h"
#include "game/sim/sim.h"

enum { REPLAY_FORMAT_VERSION = 1, MOST_TRAIL_DIGITS = 256 };

// How long a `wait until` lasts at most, unless it says.
enum { USUAL_WITHIN = 60 * TICKS_PER_SECOND };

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
    int file; // that it is written in, for replay_file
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

static inline bool step_has_expectation(const Step *step) {
    return step->kind == STEP_EXPECT || step->kind == STEP_WAIT_UNTIL;
}

typedef struct Replay Replay;
struct Replay {
    // What its own file says.
    const Source *source;
    Text level_path;   // as written, less any quotes; or empty
    Text level_text;   // the embedded level, if there is one
    Text body;         // everything after the statements that set the run up
    int rules_version; // as it is stated, or 0 if it follows the level
    Text rules_written;
    Integrity integrity;
    bool has_checkpoints;

    // One that is included has nothing after these two.
    const Replay *includer;
    const char *origin; // such as "included from a.replay:3"

    ARRAY(const Replay *) included; // at any depth, in the order of their steps
    const Replay *level_giver;      // itself, or else the first of those that has a level
    bool is_whole;                  // every `include` led to a replay
    bool lacks_file;                // one did not, since a file could not be read
    int rewinds;
    Rules rules;        // the level's, with the version and `set` statements of these files
    Text start_written; // the `start at`, or empty
    Point start;
    ARRAY(Step) steps;
    int64_t least_ticks; // of the steps that give their own length
    bool has_trails;
    bool names_seers; // it has a `seen by`
};

// The replay itself for 0, and then each that it includes.
static inline const Replay *replay_file(const Replay *replay, int file) {
    return file == 0 ? replay : replay->included.items[file - 1];
}

static inline bool replay_states_level(const Replay *replay) {
    return replay->level_path.length > 0 || replay->level_text.chars != NULL;
}

// Such a run is no proof and no best time, and earns no challenge.
static inline bool replay_has_own_start(const Replay *replay) {
    return replay->start_written.length > 0;
}

// Reads up to the first step, far enough to know the level, and opens the files that it includes.
// Returns NULL if it cannot tell the level. A recording that is not whole is reported, but is still
// read as far as it goes.
Replay *replay_open(Arena *arena, const Source *source, Report *report);

// Where the files that a replay names come from, if not straight from the disk. Make it the first
// member of a struct that holds what `load` needs.
typedef struct SourceLoader SourceLoader;
struct SourceLoader {
    const Source *(*load)(SourceLoader *loader, const char *path, const char **failure);
};

// As replay_open. `loader` may be NULL.
Replay *replay_open_with(Arena *arena, const Source *source, SourceLoader *loader, Report *report);

// The same for one file, which need have no level. It opens no other, so its steps cannot be read.
Replay *replay_open_alone(Arena *arena, const Source *source, Report *report);

// As replay_open_with, but it always gives what could be understood, for tools that work on the
// text. `level_giver` may be NULL, and that is no error. After any other, it must not be played.
Replay *replay_open_partly(Arena *arena, const Source *source, SourceLoader *loader,
                           Report *report);

// Reads the rest. Returns false if it reported an error.
bool replay_read_steps(Arena *arena, Replay *replay, const Level *level, Report *report);
