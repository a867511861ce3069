#include "game/sim/route_cache.h"

#include <string.h>

enum { EFFORT_PER_TICK = 20000, FEWEST_ENTRIES = 1024, ENTRIES_PER_GUARD = 32 };

typedef struct CachedRoute {
    int64_t generation; // 0 in an empty one
    Point from, goal;
    Fixed radius;
    int allowed, left; // effort
    Route route;
} CachedRoute;

// The doors that one sort of guard can pass.
typedef struct Passable {
    uint32_t *doors;
    int64_t generation; // a new one begins whenever they change
} Passable;

struct RouteCache {
    const Stage *stage;
    PathFinder *paths;
    Budget *budget;
    Passable by_men, by_animals;
    size_t door_bytes;
    int64_t generations;
    CachedRoute *entries; // by a hash of their ends
    uint32_t entry_count;
};

RouteCache *route_cache_new(Arena *arena, const Stage *stage, Budget *budget) {
    const size_t bytes =
        (size_t)bits_word_count(stage->level->things[THING_DOOR].count) * sizeof(uint32_t);
    const int entries = FEWEST_ENTRIES + ENTRIES_PER_GUARD * stage->level->guards.count;
    RouteCache *cache = ARENA_NEW(arena, RouteCache, 1);
    *cache = (RouteCache){.stage = stage,
                          .paths = path_finder_new(arena, &stage->level->map, budget),
                          .budget = budget,
                          .by_men = {arena_alloc(arena, bytes, 1), 1},
                          .by_animals = {arena_alloc(arena, bytes, 1), 2},
                          .door_bytes = bytes,
                          .generations = 2,
                          .entries = ARENA_NEW(arena, CachedRoute, entries),
                          .entry_count = (uint32_t)entries};
    return cache;
}

Route route_cache_find(RouteCache *cache, const State *state, int guard, Point from, Point goal,
                       int *effort) {
    const Body body = route_cache_body(cache->stage, state, guard);
    Passable *passable =
        stage_guard_type(cache->stage, guard)->is_animal ? &cache->by_animals : &cache->by_men;
    if (memcmp(passable->doors, body.filter.open_doors, cache->door_bytes) != 0) {
        memcpy(passable->doors, body.filter.open_doors, cache->door_bytes);
        passable->generation = ++cache->generations;
    }
    const uint32_t hash = hash_add(hash_add(hash_add(hash_add(0, from.x), from.y), goal.x), goal.y);
    CachedRoute *entry = &cache->entries[hash % cache->entry_count];
    if (entry->generation == passable->generation && point_equal(entry->from, from) &&
        point_equal(entry->goal, goal) && entry->radius == body.radius &&
        entry->allowed == *effort) {
        *effort = entry->left;
        return entry->route;
    }
    const int allowed = *effort;
    const Route route = path_find(cache->paths, &body, from, goal, effort);
    // A straight line took no search, and is not worth another route's place.
    const bool is_straight = route.is_way && *effort == allowed;
    if (!is_straight && !(cache->budget && cache->budget->is_spent)) {
        *entry =
            (CachedRoute){passable->generation, from, goal, body.radius, allowed, *effort, route};
    }
    return route;
}

int route_cache_share(const Stage *stage) {
    return EFFORT_PER_TICK / int_max(stage->level->guards.count, 1);
}
