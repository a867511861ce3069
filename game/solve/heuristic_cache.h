// Makes the heuristics of one search as they are asked for, and keeps the latest.
#pragma once

#include "game/solve/heuristic.h"

// It lives in `arena`, but must be emptied before that is freed.
HeuristicCache *heuristic_cache_new(Arena *arena, Reachability *reachability, SolveOptions options);

void heuristic_cache_empty(HeuristicCache *cache);

// Empties it, and gives the next heuristics these. It refers to them, and either may be NULL.
void heuristic_cache_limit(HeuristicCache *cache, const bool *off_limits, const uint8_t *tolls);

const HeuristicSource *heuristic_cache_source(const HeuristicCache *cache);

// Each lasts until the next is found.
const Heuristic *heuristic_cache_find(HeuristicCache *cache, Milestone milestone,
                                      HeuristicKind kind);
const Heuristic *heuristic_cache_find_for(HeuristicCache *cache, const State *state, int vias,
                                          HeuristicKind kind);
