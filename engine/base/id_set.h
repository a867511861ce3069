// A set of 64-bit numbers, for telling whether a thing has been met before.
#pragma once

#include "engine/base/arena.h"

#include <stdbool.h>
#include <stdint.h>

// A zeroed IdSet is empty and ready.
typedef struct IdSet {
    uint64_t *slots; // 0 marks a free one
    size_t count, capacity;
} IdSet;

// Returns false if it was there already. 0 is no id: it is never kept, and so is always new.
bool id_set_add(Arena *arena, IdSet *set, uint64_t id);
