// What `verify` found of one replay, as a line and as JSON.
#pragma once

#include "game/replay/playback.h"
#include "tools/cli_support/command.h"

typedef struct Verdict {
    const char *path;
    Status status;
    const Report *report;
    const Playback *playback; // NULL if the replay could not be run
    int64_t milliseconds;
} Verdict;

void verdict_write_line(const Verdict *verdict, Buffer *out);
void verdict_write_json(const Verdict *verdict, Json *json);
