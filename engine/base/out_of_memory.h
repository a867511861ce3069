// What happens when memory runs out. No caller has a way to go on, so none has an error path.
//
// A program that has users defines out_of_memory itself, to tell them and exit. The linker then
// leaves out this library's own, which aborts.
#pragma once

#include <stdlib.h>

// It may be called on any thread, and must not allocate.
_Noreturn void out_of_memory(void);

// Returns the result of an allocation, unless that is NULL.
static inline void *memory_or_stop(void *block) {
    if (!block) {
        out_of_memory();
    }
    return block;
}

// The C library's three, for other libraries to use. They never return NULL.
static inline void *memory_realloc(void *block, size_t size) {
    return memory_or_stop(realloc(block, size > 0 ? size : 1));
}

static inline void *memory_malloc(size_t size) {
    return memory_realloc(NULL, size);
}

static inline void *memory_calloc(size_t count, size_t size) {
    return memory_or_stop(count > 0 && size > 0 ? calloc(count, size) : malloc(1));
}
