#include "game/solve/scent_map.h"

typedef struct ScentedNode {
    NodeId node;
    ScentTimes times;
} ScentedNode;

struct ScentMap {
    Arena *arena;
    Budget *budget;
    SenseProbe *probes[SCENT_KIND_COUNT];
    SenseCache *caches[SCENT_KIND_COUNT];
    int32_t *of_node; // one more than an index of `scented`, or 0
    ARRAY(ScentedNode) scented;
};

static const Stage *with_noses(Arena *arena, const Stage *stage, Fixed reach) {
    GuardTuning *tunings = ARENA_NEW(arena, GuardTuning, stage->level->guards.count);
    for (int i = 0; i < stage->level->guards.count; i++) {
        tunings[i] = stage->guard_tunings[i];
        tunings[i].smell = tunings[i].smell > 0 ? reach : 0;
    }
    Stage *changed = ARENA_NEW(arena, Stage, 1);
    *changed = *stage;
    changed->guard_tunings = tunings;
    return changed;
}

ScentMap *scent_map_new(Arena *arena, NavGraph *nav, DistanceField *field, Budget *budget) {
    const Tuning *tuning = &nav->stage->tuning;
    const Fixed reaches[SCENT_KIND_COUNT] = {[SCENT_TRAIL] =
                                                 tuning->scent_time > 0 ? tuning->scent_width : 0,
                                             [SCENT_POOL] = tuning->pool_radius};
    ScentMap *map = ARENA_NEW(arena, ScentMap, 1);
    *map = (ScentMap){arena, budget, .of_node = ARENA_NEW(arena, int32_t, nav_node_count(nav))};
    for (ScentKind kind = 0; kind < SCENT_KIND_COUNT; kind++) {
        map->probes[kind] =
            sense_probe_new(arena, with_noses(arena, nav->stage, reaches[kind]), field);
        map->caches[kind] = sense_cache_new(arena, nav, map->probes[kind], budget);
    }
    return map;
}

Fixed scent_map_reach(const ScentMap *map, int guard, Clearance clearance) {
    return int_max(sense_probe_reach(map->probes[SCENT_TRAIL], guard, SENSE_SMELL, clearance),
                   sense_probe_reach(map->probes[SCENT_POOL], guard, SENSE_SMELL, clearance));
}

void scent_map_clear(ScentMap *map) {
    for (int i = 0; i < map->scented.count; i++) {
        map->of_node[map->scented.items[i].node] = 0;
    }
    map->scented.count = 0;
}

static ScentTimes *times_for(ScentMap *map, NodeId node) {
    if (map->of_node[node] == 0) {
        ARRAY_PUSH(map->arena, &map->scented, (ScentedNode){.node = node});
        map->of_node[node] = map->scented.count;
    }
    return &map->scented.items[map->of_node[node] - 1].times;
}

void scent_map_add_hound(ScentMap *map, const Forecast *forecast, int guard, Clearance clearance) {
    for (ScentKind kind = 0; kind < SCENT_KIND_COUNT; kind++) {
        SenseCache *cache = map->caches[kind];
        for (int sample = 0; sample < FORECAST_SAMPLES && !map->budget->is_spent; sample++) {
            sense_cache_trim(cache);
            const SensedNodes sensed =
                sense_cache_find(cache, (SenseQuery){forecast_state(forecast, sample), guard,
                                                     SENSE_SMELL, clearance});
            const SensedNode *nodes = sense_cache_nodes(cache, sensed);
            for (int i = 0; i < sensed.count; i++) {
                times_for(map, (NodeId)(nodes[i] >> READING_BITS))->samples[kind][sample / 64] |=
                    UINT64_C(1) << sample % 64;
            }
            budget_spend(map->budget, 1 + sensed.count / 32);
        }
    }
}

const ScentTimes *scent_map_at(const ScentMap *map, NodeId node) {
    return map->of_node[node] > 0 ? &map->scented.items[map->of_node[node] - 1].times : NULL;
}
