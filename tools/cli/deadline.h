// Patience that is lost at a time by the clock.
#pragma once

#include "engine/base/patience.h"
#include "tools/cli/command.h"

typedef struct Deadline {
    Patience patience;
    int64_t start, end; // in milliseconds
} Deadline;

Deadline deadline_in(int64_t milliseconds);

// Reads the value of --time, unless that is NULL.
Status deadline_parse(const char *written, int64_t *milliseconds);
