// What happens when memory runs out. No caller has a way to go on, so none has an error path.
//
// A program that has users defines out_of_memory itself, to tell them and exit. The linker then
// leaves out this library's own, which aborts.
#pragma once

// It may be called on any thread, and must not allocate.
_Noreturn void out_of_memory(void);

// Returns the result of an allocation, unless that is NULL.
static inline void *memory_or_stop(void *block) {
    if (!block) {
        out_of_memory();
    }
    return block;
}
