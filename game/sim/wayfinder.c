#include "game/sim/wayfinder.h"

#include <string.h>

enum { EFFORT_PER_TICK = 20000, FEWEST_MEMORIES = 1024, MEMORIES_PER_GUARD = 32 };

typedef struct Memory {
    int64_t era; // 0 in an empty one
    Point from, goal;
    int allowed, left; // effort
    Route route;
} Memory;

struct Wayfinder {
    const Stage *stage;
    PathFinder *paths;
    Patience *patience;
    int64_t era;        // a new one begins whenever other doors are unlocked
    uint32_t *unlocked; // in this era
    size_t unlocked_bytes;
    Memory *memories; // by a hash of their ends
    uint32_t memory_count;
};

Wayfinder *wayfinder_new(Arena *arena, const Stage *stage, Patience *patience) {
    const size_t bytes = (size_t)bits_word_count(stage->level->doors.count) * sizeof(uint32_t);
    const int memories = FEWEST_MEMORIES + MEMORIES_PER_GUARD * stage->level->rounds.count;
    Wayfinder *finder = ARENA_NEW(arena, Wayfinder, 1);
    *finder = (Wayfinder){.stage = stage,
                          .paths = path_finder_new(arena, &stage->level->map, patience),
                          .patience = patience,
                          .era = 1,
                          .unlocked = arena_alloc(arena, bytes, 1),
                          .unlocked_bytes = bytes,
                          .memories = ARENA_NEW(arena, Memory, memories),
                          .memory_count = (uint32_t)memories};
    return finder;
}

Route wayfinder_find(Wayfinder *finder, const State *state, Point from, Point goal, int *effort) {
    const Body body = wayfinder_body(finder->stage, state);
    if (memcmp(finder->unlocked, body.filter.open_doors, finder->unlocked_bytes) != 0) {
        memcpy(finder->unlocked, body.filter.open_doors, finder->unlocked_bytes);
        finder->era++;
    }
    const uint32_t hash = hash_add(hash_add(hash_add(hash_add(0, from.x), from.y), goal.x), goal.y);
    Memory *memory = &finder->memories[hash % finder->memory_count];
    if (memory->era == finder->era && point_equal(memory->from, from) &&
        point_equal(memory->goal, goal) && memory->allowed == *effort) {
        *effort = memory->left;
        return memory->route;
    }
    const int allowed = *effort;
    const Route route = path_find(finder->paths, &body, from, goal, effort);
    // A straight line took no search, and is not worth another route's place.
    const bool is_straight = route.is_way && *effort == allowed;
    if (!is_straight && !(finder->patience && finder->patience->is_lost)) {
        *memory = (Memory){finder->era, from, goal, allowed, *effort, route};
    }
    return route;
}

int wayfinder_share(const Stage *stage) {
    return EFFORT_PER_TICK / int_max(stage->level->rounds.count, 1);
}
