// Typed arrays that grow inside an arena. A zeroed array is empty and ready.
//
// The macros evaluate `array` more than once, and growing moves the items.
#pragma once

#include "engine/base/arena.h"

#define COUNT_OF(items) ((int)(sizeof(items) / sizeof((items)[0])))

#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items; /* NOLINT(bugprone-macro-parentheses): a type cannot be parenthesised */      \
        int count;                                                                                 \
        int capacity;                                                                              \
    }

// An item may be a pointer, which is what the check would warn of.
#define ARRAY_ITEM_SIZE(array) sizeof((array)->items[0]) /* NOLINT(bugprone-sizeof-expression) */

#define ARRAY_RESERVE(arena, array, wanted)                                                        \
    ((array)->items = array_reserve((arena), (array)->items, &(array)->capacity, (wanted),         \
                                    ARRAY_ITEM_SIZE(array)))

#define ARRAY_PUSH(arena, array, ...)                                                              \
    (ARRAY_RESERVE(arena, array, (array)->count + 1),                                              \
     (array)->items[(array)->count] = (__VA_ARGS__), (void)(array)->count++)

// Replaces the items of `to` with those of `from`.
#define ARRAY_COPY(arena, to, from)                                                                \
    (ARRAY_RESERVE(arena, to, (from)->count), (to)->count = (from)->count,                         \
     array_copy((to)->items, (from)->items, (from)->count, ARRAY_ITEM_SIZE(to)))

// `compare` must be a total order, or the result differs between C libraries.
#define ARRAY_SORT(array, compare)                                                                 \
    array_sort((array)->items, (array)->count, sizeof((array)->items[0]), (compare))

// The index of an item that equals `key` in a sorted array, or -1.
#define ARRAY_FIND(array, key, compare)                                                            \
    array_find((array)->items, (array)->count, sizeof((array)->items[0]), (key), (compare))

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

typedef int Comparison(const void *left, const void *right);

void *array_reserve(Arena *arena, void *items, int *capacity, int wanted, size_t item_size);
void array_copy(void *to, const void *from, int count, size_t item_size);
void array_sort(void *items, int count, size_t item_size, Comparison *compare);
// A heap sort, for code that must not allocate: the C library's qsort may.
void array_sort_in_place(void *items, int count, size_t item_size, Comparison *compare);

int array_find(const void *items, int count, size_t item_size, const void *key,
               Comparison *compare);
