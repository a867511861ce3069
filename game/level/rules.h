// The rules that a run is played by: a version, and the `set` statements of its level and replay.
#pragma once

#include "game/level/guard_kinds.h"
#include "game/level/tuning.h"

enum { NO_GUARD = -1 };

typedef struct TuningChange {
    int tunable;
    int guard; // whom it is for, or NO_GUARD if it is for the whole level
    int32_t value;
} TuningChange;

typedef struct Rules {
    int version;
    ARRAY(TuningChange) changes; // a later one overrides an earlier
} Rules;

// A copy that can be added to. It lives in `arena`.
Rules rules_copy(Arena *arena, const Rules *rules);

// The version's defaults, with the changes for the whole level.
TuningValues rules_values(const Rules *rules);

// Those, then the numbers of a guard's kind, and then the changes for that guard.
TuningValues rules_guard_values(const Rules *rules, GuardKind kind, int guard);
