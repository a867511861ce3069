// What `check` and `solve` say of a pack as a whole, once they have gone through its levels.
#pragma once

#include "game/pack/pack.h"
#include "tools/cli_support/command.h"

typedef struct PackResults {
    const char *path;
    const Pack *pack; // NULL if it cannot be read
    Report report;    // on the pack itself; the caller frees it
    Status status;    // the worst so far
    int level_count, passed;
} PackResults;

// Opens a pack into `arena`, and prints what is wrong with it.
PackResults pack_results_open(Arena *arena, const char *path);

// Call it for each level.
void pack_results_count(PackResults *results, Status status);

// `verb` is what a level that passed did, as in "3 of 4 levels solved".
void pack_results_write_text(const PackResults *results, const char *verb, Buffer *out);

// The members of a JSON object.
void pack_results_write_json(const PackResults *results, Json *json);
