#include "game/sim/stride_cache.h"

enum { TICKS_KEPT = 120 * TICKS_PER_SECOND, MOST_SLOTS = 1 << 18 };

StrideCache *stride_cache_new(Arena *arena, const Stage *stage) {
    const uint32_t guards = (uint32_t)stage->level->guards.count;
    uint32_t slots = 1;
    while (slots < guards * TICKS_KEPT && slots < MOST_SLOTS) {
        slots *= 2;
    }
    StrideCache *cache = ARENA_NEW(arena, StrideCache, 1);
    *cache = (StrideCache){ARENA_NEW(arena, Stride, slots), guards, slots - 1};
    return cache;
}
