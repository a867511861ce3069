// The threads behind engine/base/jobs.h.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/jobs.h"

// How many suit this machine: they leave a core for the caller.
int workers_suggested(void);

// Returns NULL, which jobs also accept, if `count` is 0 or the system has no threads. The workers
// live in `arena`. Close them before it is freed, and after every job is done.
Workers *workers_open(Arena *arena, int count);
void workers_close(Workers *workers);
