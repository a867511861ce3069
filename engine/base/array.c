#include "engine/base/array.h"

#include <limits.h>
#include <stdlib.h>

void *array_reserve(Arena *arena, void *items, int *capacity, int wanted, size_t item_size) {
    if (items && wanted <= *capacity) {
        return items;
    }
    const int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
    *capacity = wanted > doubled ? wanted : doubled;
    return arena_resize(arena, items, (size_t)*capacity, item_size);
}

void array_sort(void *items, int count, size_t item_size, Comparison *compare) {
    if (count > 1) {
        qsort(items, (size_t)count, item_size, compare);
    }
}

int array_find(const void *items, int count, size_t item_size, const void *key,
               Comparison *compare) {
    const char *found = count > 0 ? bsearch(key, items, (size_t)count, item_size, compare) : NULL;
    return found ? (int)((size_t)(found - (const char *)items) / item_size) : -1;
}
