// How a script fails, in enough detail to tell that failure from another with the same message.
// docs/commands.md lists what must match.
#pragma once

#include "game/reduce/script_run.h"

typedef struct Symptom {
    FailureKind kind;
    bool is_at_kept_step;
    Expectation expectation; // of that step, if it has one
    uint32_t finding;        // a hash of what was found in place of that
    Outcome outcome;
    int captor;
    int loot;
    Point player, guard; // where they were; the guard is the expectation's
    Alert alert;         // of that guard
    bool is_guard_calm;
    Detection sighting; // the first if the expectation is about being seen, or else the latest
    bool had_held;      // the expectation, at an earlier tick
    bool was_refused;
    // It would fail so with no steps at all. Then only how far the player got gives it any meaning.
    bool needs_progress;
} Symptom;

// Runs a script, whose last step is the one that should fail if that is a kept one.
Symptom symptom_of(ScriptRun *run, Script *script);

bool symptom_matches(const Symptom *wanted, const Symptom *found);
