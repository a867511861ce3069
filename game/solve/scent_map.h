// When a hound would come on scent that the player had left at each node, by one forecast.
//
// The trail and the pool depend on the player's own way, so no guard's senses tell of them. But a
// hound finds either just as it would smell the player, if its nose reached as far as the trail is
// wide, or as the pool can grow. This asks the senses of hounds with such noses.
#pragma once

#include "game/solve/forecast.h"
#include "game/solve/sense_cache.h"

typedef enum ScentKind { SCENT_TRAIL, SCENT_POOL, SCENT_KIND_COUNT } ScentKind;

// For each kind, the samples at which it would be found.
typedef struct ScentTimes {
    uint64_t samples[SCENT_KIND_COUNT][FORECAST_WORDS];
} ScentTimes;

typedef struct ScentMap ScentMap;

// It lives in `arena`, and uses `field` as working memory.
ScentMap *scent_map_new(Arena *arena, NavGraph *nav, DistanceField *field, Budget *budget);

// No node is marked further than this from a guard.
Fixed scent_map_reach(const ScentMap *map, int guard, Clearance clearance);

void scent_map_clear(ScentMap *map);
void scent_map_add_hound(ScentMap *map, const Forecast *forecast, int guard, Clearance clearance);

// NULL if no hound that has been added comes near. It lasts until another is.
const ScentTimes *scent_map_at(const ScentMap *map, NodeId node);
