#include "game/solve/heuristic_cache.h"

#include <string.h>

// Each takes four bytes a node.
enum { MOST_BYTES = 128 << 20, FEWEST_KEPT = 8, MOST_KEPT = 512 };

typedef struct Kept {
    Arena arena;
    Heuristic heuristic;
} Kept;

struct HeuristicCache {
    HeuristicSource source;
    bool *held; // working memory
    Kept *kept;
    int made, room;
};

HeuristicCache *heuristic_cache_new(Arena *arena, Reachability *reachability,
                                    SolveOptions options) {
    const int fitting = MOST_BYTES / (int)sizeof(int32_t) / nav_node_count(reachability->nav);
    const int room = int_clamp(fitting, FEWEST_KEPT, MOST_KEPT);
    HeuristicCache *cache = ARENA_NEW(arena, HeuristicCache, 1);
    *cache = (HeuristicCache){{reachability, options, NULL, NULL, cache, room / 2},
                              goals_copy_held(arena, &reachability->goals, NULL),
                              ARENA_NEW(arena, Kept, room),
                              .room = room};
    return cache;
}

void heuristic_cache_empty(HeuristicCache *cache) {
    for (int i = 0; i < int_min(cache->made, cache->room); i++) {
        arena_free(&cache->kept[i].arena);
    }
    cache->made = 0;
}

void heuristic_cache_limit(HeuristicCache *cache, const bool *off_limits, const uint8_t *tolls) {
    heuristic_cache_empty(cache);
    cache->source.off_limits = off_limits;
    cache->source.tolls = tolls;
}

const HeuristicSource *heuristic_cache_source(const HeuristicCache *cache) {
    return &cache->source;
}

const Heuristic *heuristic_cache_find(HeuristicCache *cache, Milestone milestone,
                                      HeuristicKind kind) {
    const size_t size = (size_t)cache->source.reachability->goals.flag_count * sizeof(bool);
    for (int i = 0; i < int_min(cache->made, cache->room); i++) {
        const Heuristic *kept = &cache->kept[i].heuristic;
        if (kept->kind == kind && kept->milestone.vias == milestone.vias &&
            memcmp(kept->milestone.held, milestone.held, size) == 0) {
            return kept;
        }
    }
    // Making it may make others, so it takes its place afterwards.
    Kept made = {0};
    made.heuristic = heuristic_make(&made.arena, &cache->source, milestone, kind);
    Kept *kept = &cache->kept[cache->made++ % cache->room];
    arena_free(&kept->arena);
    *kept = made;
    return &kept->heuristic;
}

const Heuristic *heuristic_cache_find_for(HeuristicCache *cache, const State *state, int vias,
                                          HeuristicKind kind) {
    const Reachability *reachability = cache->source.reachability;
    goals_held_in(&reachability->goals, reachability->nav->stage, state, cache->held);
    return heuristic_cache_find(cache, (Milestone){cache->held, vias}, kind);
}
