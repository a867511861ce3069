// For the commands that write a replay.
#pragma once

#include "game/reduce/script.h"
#include "game/replay/playback.h"
#include "tools/cli_support/command.h"

// What `extract` and `shrink` may spend, which is 10 seconds or so.
enum { REPLAY_OUTPUT_WORK = 200000000 };

enum { REPLAY_OUTPUT_LABEL_WIDTH = 9 };

// The rest are for a replay that is made from another.

// Refuses a file that the playback was read from, or that may not be replaced.
Status replay_output_check(const Playback *from, OutputFile file);

// The whole file: the script, on the playback's level and under its rules, signed by `writer`.
Text replay_output_text(Arena *arena, const char *output, const Playback *from,
                        const Script *script, const char *writer);

// Runs that text as `verify` would once it is saved. It prints why, if it cannot be read.
Status replay_output_run(Arena *arena, const char *output, Text text, Report *report,
                         Playback *playback);

// Such as "short.replay: 4 steps, from 300".
void replay_output_write_headline(const char *output, const Playback *from, const Script *script,
                                  Buffer *out);
