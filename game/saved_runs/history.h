// A folder of recent runs, as the files N-won.replay, N-caught.replay and N-unfinished.replay.
// N counts up. Any number of copies of the game may add to it at once.
#pragma once

#include "engine/base/jobs.h"
#include "game/saved_runs/run_file.h"

// Of each kind. A file that the user has changed or added is never removed.
enum { HISTORY_KEPT = 10 };

// The number in the name of a file of a history, or 0 if it has another sort of name.
int history_number(const char *path);

// Adds a run unless it is idle, or the folder has one that shows all that it does. Returns why it
// could not, or NULL. `folder` ends in a separator. `job` is the caller, and yields after each file
// that is read.
const char *history_keep(Arena *arena, const char *folder, const RunFile *run, Job *job);
