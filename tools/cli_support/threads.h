// The threads that a command may use, which depends on the build: the headless one has none.
// tools/graphical_commands and tools/headless_build each define these, and the program links one of
// them.
#pragma once

#include "engine/base/jobs.h"
#include "tools/cli_support/command.h"

// One for each spare core, or as NIGHTJAR_WORKERS says. They live in `arena`, and may be NULL.
Status threads_open(Arena *arena, Workers **workers);

void threads_close(Workers *workers);
