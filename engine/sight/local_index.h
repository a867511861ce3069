// Casts fans on a map of any size. Among very many walls it indexes only those round the camera,
// since indexing them all would take seconds, and most of a gigabyte.
#pragma once

#include "engine/base/jobs.h"
#include "engine/sight/fan.h"

typedef struct LocalIndex LocalIndex;

// It lives in `arena` and refers to `walls`. Close it before the arena is freed.
LocalIndex *local_index_open(Arena *arena, const Walls *walls);
void local_index_close(LocalIndex *local_index);

// Makes fans true within `reach` of a centre, east to west and north to south. As that moves, the
// next index is built ahead of need by the workers, if there are any.
void local_index_follow(LocalIndex *local_index, Vec centre, double reach, Workers *workers);

// The fan is true in the square that was last followed. It is a rough one, with this spacing, if
// there is no fast index, or if the eye is outside that square and among many walls.
void local_index_cast(const LocalIndex *local_index, Fan *fan, FanQuery query, double spacing);

// False if there is no index, or the walls cross too often for one.
bool local_index_is_fast(const LocalIndex *local_index);
