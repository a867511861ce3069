// A work budget that runs out at a time by the clock, and the --time option that sets it.
#pragma once

#include "engine/base/budget.h"
#include "tools/cli_support/command.h"

typedef struct Deadline {
    Budget budget;
    int64_t start, end; // in milliseconds
} Deadline;

Deadline deadline_in(int64_t milliseconds);

// Reads the value of --time, unless that is NULL.
Status deadline_parse(const char *written, int64_t *milliseconds);
