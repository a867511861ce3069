// Makes a script shorter or plainer one edit at a time, keeping an edit only if the script then
// passes its owner's test. So the script in hand is always a good one, whenever the work runs out.
#pragma once

#include "game/reduce/script_run.h"

enum { MOST_EDIT_STEPS = 3 };

// Replaces `count` steps from `first` on.
typedef struct Edit {
    int first, count;
    ScriptStep steps[MOST_EDIT_STEPS];
    int step_count;
    bool sets_start, drops_start;
    Point start;
} Edit;

// In the order of the script, and not overlapping.
typedef ARRAY(Edit) EditList;

// Make it the first member of a struct that holds what `accepts` needs.
typedef struct Reducer Reducer;
struct Reducer {
    bool (*accepts)(Reducer *reducer, Script *script); // which it runs, to the end if it is good
    Arena *arena;
    Budget *budget;
    ScriptRun *run;
    Script script;
    Script candidate;
};

static inline Edit edit_drop(int first, int count) {
    return (Edit){.first = first, .count = count};
}

static inline Edit edit_replace(int first, int count, ScriptStep step) {
    return (Edit){first, count, {step}, .step_count = 1};
}

// The script with some edits made. It lasts until the next call, and is not kept.
Script *reducer_preview(Reducer *reducer, const Edit *edits, int count);

// Keeps all of the edits, or none.
bool reducer_try(Reducer *reducer, const Edit *edits, int count);

// Keeps as many as it can, by halves, and empties the list.
void reducer_try_each(Reducer *reducer, EditList *edits);

// Rounds every place that no person wrote to a name, a cell or a short number.
void reducer_round_places(Reducer *reducer);
