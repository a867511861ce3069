// A fiber: a function with a stack of its own, which can stop part way and later go on from there.
// It runs on the thread that resumes it, so nothing else runs meanwhile.
//
// It is apart from system.h because it needs more than POSIX gives, and the headless build must
// never link it.
#pragma once

#include "engine/base/arena.h"

typedef struct Fiber Fiber;

// Make it the first member of a struct that holds what `run` needs. `run` must never return.
typedef struct FiberEntry FiberEntry;
struct FiberEntry {
    void (*run)(FiberEntry *entry);
};

// It does not run until it is resumed. It lives in `arena`, and must be closed before that is
// freed.
Fiber *fiber_open(Arena *arena, FiberEntry *entry);

// Drops its stack as it stands. Call it from outside the fiber.
void fiber_close(Fiber *fiber);

// Runs the fiber until it suspends itself.
void fiber_resume(Fiber *fiber);

// From inside the fiber: goes back to the caller of fiber_resume.
void fiber_suspend(Fiber *fiber);
