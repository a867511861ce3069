// What a level offers that a route does without, which shows a designer what is not pulling its
// weight.
#pragma once

#include "game/solve/plan.h"

typedef struct Unused {
    const char *kind; // "key", "lever", or a tool's word in VERB_NAMES
    Text name;        // of a key or a lever
} Unused;

typedef ARRAY(Unused) UnusedList;

// Keys that unlock nothing on it, though they may be picked up; levers; and tools. It lives in
// `arena`.
UnusedList unused_find(Arena *arena, const Stage *stage, const Plan *route);
