// What `verify` found of one replay, in each form that it can be asked for.
#pragma once

#include "game/replay/playback.h"
#include "tools/cli/command.h"

typedef struct Verdict {
    const char *path;
    Status status;
    const Report *report;
    const Playback *playback; // NULL if the replay could not be run
} Verdict;

void verdict_write_line(const Verdict *verdict, Buffer *out);
void verdict_write_json(const Verdict *verdict, Buffer *out);
void verdict_write_junit(const Verdict *verdict, Buffer *out);
