// The workers that run the jobs of engine/base/jobs.h: a pool of threads, or a fiber.
//
// They live in `arena`. Close them before it is freed, and after every job is done.
#pragma once

#include "engine/base/arena.h"
#include "engine/base/jobs.h"

// How many threads suit this machine: they leave a core for the caller.
int workers_suggested(void);

// Threads. Returns NULL, which jobs also accept, if `count` is 0 or the system has no threads.
Workers *workers_open(Arena *arena, int count);

// A fiber, which runs one job after another on the caller's thread, inside workers_give_time and
// job_finish.
Workers *workers_open_fiber(Arena *arena);

// For long jobs that must not hold up a frame: one thread if it may and can, and otherwise a fiber.
// Give it time each frame.
Workers *workers_open_background(Arena *arena, bool may_use_thread);

// The same, but the thread runs only when no other wants its core, so it can never slow a frame.
Workers *workers_open_idle(Arena *arena, bool may_use_thread);

// It does nothing with NULL.
void workers_close(Workers *workers);
