#include "game/solve/sense_cache.h"

#include <string.h>

enum { SLOTS = 1 << 17, MOST_NODES = 16 << 20 };

typedef struct Slot {
    SenseKey key; // all zeros in an empty slot
    SensedNodes nodes;
} Slot;

struct SenseCache {
    Arena *arena;
    const NavGraph *nav;
    SenseProbe *probe;
    Budget *budget;
    Slot *slots;
    int slots_used;
    const Slot *latest; // to be found, which a guard who stands still finds again
    ARRAY(SensedNode) nodes;
};

SenseCache *sense_cache_new(Arena *arena, const NavGraph *nav, SenseProbe *probe, Budget *budget) {
    SenseCache *cache = ARENA_NEW(arena, SenseCache, 1);
    *cache = (SenseCache){arena, nav, probe, budget, .slots = ARENA_NEW(arena, Slot, SLOTS)};
    cache->latest = cache->slots;
    ARRAY_RESERVE(arena, &cache->nodes, 1);
    return cache;
}

static void read_node(SenseCache *cache, const SenseBounds *bounds, Cell cell) {
    const NodeId node = nav_known_node(cache->nav, cell);
    if (node == NO_NODE) {
        return;
    }
    const Point place = nav_position_at(cache->nav, cell);
    if (sense_bounds_exclude(bounds, place)) {
        return;
    }
    const SenseReading reading = sense_probe_read(cache->probe, place);
    const uint32_t bits = reading.gaits | reading.lit_gaits << READING_LIT_GAITS |
                          (uint32_t)reading.is_lit << READING_IS_LIT;
    budget_spend(cache->budget, 4);
    if (bits != 0) {
        ARRAY_PUSH(cache->arena, &cache->nodes, (uint32_t)node << READING_BITS | bits);
    }
}

static SensedNodes measure(SenseCache *cache, SenseQuery query) {
    const NavGraph *nav = cache->nav;
    const SenseBounds bounds = sense_probe_aim(cache->probe, query);
    const Box box = sense_bounds_box(&bounds);
    // A node may have been eased half a hex off its place.
    const Cell first = lattice_nearest(point_sub(box.min, (Point){FIXED_HALF, FIXED_HALF}));
    const Cell last = lattice_nearest(point_add(box.max, (Point){FIXED_HALF, FIXED_HALF}));
    const int before = cache->nodes.count;
    for (int row = int_max(first.row, 0); row <= int_min(last.row, nav->rows - 1); row++) {
        for (int col = int_max(first.col, 0); col <= int_min(last.col, nav->cols - 1); col++) {
            read_node(cache, &bounds, (Cell){col, row});
        }
    }
    return (SensedNodes){before, cache->nodes.count - before};
}

static bool has_key(const Slot *slot, const SenseKey *key) {
    return memcmp(&slot->key, key, sizeof *key) == 0;
}

SensedNodes sense_cache_find(SenseCache *cache, SenseQuery query) {
    static const SenseKey EMPTY = {{0}};
    const SenseKey key = sense_probe_key(cache->probe, query);
    if (has_key(cache->latest, &key)) {
        return cache->latest->nodes;
    }
    uint32_t index = 0;
    for (int i = 0; i < COUNT_OF(key.words); i++) {
        index = hash_add(index, key.words[i]);
    }
    Slot *slot = &cache->slots[index % SLOTS];
    while (!has_key(slot, &key) && !has_key(slot, &EMPTY)) {
        slot = &cache->slots[++index % SLOTS];
    }
    if (has_key(slot, &EMPTY)) {
        *slot = (Slot){key, measure(cache, query)};
        cache->slots_used++;
    }
    cache->latest = slot;
    return slot->nodes;
}

const SensedNode *sense_cache_nodes(const SenseCache *cache, SensedNodes nodes) {
    return cache->nodes.items + nodes.first;
}

void sense_cache_trim(SenseCache *cache) {
    if (cache->slots_used > SLOTS / 2 || cache->nodes.count > MOST_NODES) {
        memset(cache->slots, 0, SLOTS * sizeof(Slot));
        cache->slots_used = cache->nodes.count = 0;
    }
}
