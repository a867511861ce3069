#include "engine/base/array.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

void *array_reserve(Arena *arena, void *items, int *capacity, int wanted, size_t item_size) {
    if (items && wanted <= *capacity) {
        return items;
    }
    const int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
    *capacity = wanted > doubled ? wanted : doubled;
    return arena_resize(arena, items, (size_t)*capacity, item_size);
}

void array_copy(void *to, const void *from, int count, size_t item_size) {
    if (count > 0) {
        memcpy(to, from, (size_t)count * item_size);
    }
}

void array_sort(void *items, int count, size_t item_size, Comparison *compare) {
    if (count > 1) {
        qsort(items, (size_t)count, item_size, compare);
    }
}

static void swap_bytes(char *restrict a, char *restrict b, size_t size) {
    for (size_t i = 0; i < size; i++) {
        const char held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

// `root` and `end` are offsets in bytes.
static void sift_down(char *heap, size_t root, size_t end, size_t size, Comparison *compare) {
    for (size_t child = 2 * root + size; child < end; child = 2 * root + size) {
        child += child + size < end && compare(heap + child, heap + child + size) < 0 ? size : 0;
        if (compare(heap + root, heap + child) >= 0) {
            return;
        }
        swap_bytes(heap + root, heap + child, size);
        root = child;
    }
}

void array_sort_in_place(void *items, int count, size_t item_size, Comparison *compare) {
    char *heap = items;
    for (int i = count / 2 - 1; i >= 0; i--) {
        sift_down(heap, (size_t)i * item_size, (size_t)count * item_size, item_size, compare);
    }
    for (int last = count - 1; last > 0; last--) {
        swap_bytes(heap, heap + (size_t)last * item_size, item_size);
        sift_down(heap, 0, (size_t)last * item_size, item_size, compare);
    }
}

int array_find(const void *items, int count, size_t item_size, const void *key,
               Comparison *compare) {
    const char *found = count > 0 ? bsearch(key, items, (size_t)count, item_size, compare) : NULL;
    return found ? (int)((size_t)(found - (const char *)items) / item_size) : -1;
}
