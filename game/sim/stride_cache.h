// Remembers the strides that guards took on their rounds, for whoever runs the same ticks again and
// again. Most guards know nothing of the player, and take the very same stride each time.
//
// It is working memory for one thread, and has no effect on results.
#pragma once

#include "game/sim/stage.h"

// One that met no door and no other guard, and so depends on nothing but its first two members.
typedef struct Stride {
    Point from, waypoint;
    Point to;
    Bearing heading;
    int32_t guard_number; // from 1, or 0 if there is none yet
} Stride;

typedef struct StrideCache {
    Stride *slots;
    uint32_t guards, mask;
} StrideCache;

// It lives in `arena`.
StrideCache *stride_cache_new(Arena *arena, const Stage *stage);

// Where a guard's stride on a tick is kept. It may hold another's.
static inline Stride *stride_cache_slot(const StrideCache *cache, Ticks tick, int guard) {
    return &cache->slots[((uint32_t)tick * cache->guards + (uint32_t)guard) & cache->mask];
}

static inline bool stride_is_for(const Stride *stride, int guard, Point from, Point waypoint) {
    return stride->guard_number == guard + 1 && point_equal(stride->from, from) &&
           point_equal(stride->waypoint, waypoint);
}
