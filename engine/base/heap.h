// A queue that gives its smallest key first. Whoever makes one gives it room for every key.
#pragma once

#include <stdint.h>

typedef struct Heap {
    uint64_t *keys;
    int count;
} Heap;

static inline void heap_push(Heap *heap, uint64_t key) {
    int index = heap->count++;
    for (; index > 0 && heap->keys[(index - 1) / 2] > key; index = (index - 1) / 2) {
        heap->keys[index] = heap->keys[(index - 1) / 2];
    }
    heap->keys[index] = key;
}

// It must not be empty.
static inline uint64_t heap_pop(Heap *heap) {
    uint64_t *keys = heap->keys;
    const uint64_t smallest = keys[0];
    const uint64_t last = keys[--heap->count];
    int index = 0;
    for (int child = 1; child < heap->count; child = 2 * index + 1) {
        child += child + 1 < heap->count && keys[child + 1] < keys[child];
        if (keys[child] >= last) {
            break;
        }
        keys[index] = keys[child];
        index = child;
    }
    keys[index] = last;
    return smallest;
}
