// Small seeded levels that are full of tight places, and a flood over a fine grid that says what
// can be reached in them. It shares nothing with the check but the rules of play.
#pragma once

#include "game/navigation/goal_nodes.h"

enum { CLUTTERED_KEYS = 2, CLUTTERED_MOST_GOALS = CLUTTERED_KEYS + 5 };

// Each has all that those before it have.
typedef enum Clutter {
    CLUTTER_WALLS,  // trees, ledges, walls, windows, doors and locks
    CLUTTER_FENCE,  // a fence with a tight way through, and perhaps less loot
    CLUTTER_TUNING, // a player of another size, speed and reach
} Clutter;

// A whole file, which is of level 2 if it has props.
const char *cluttered_level(Arena *arena, uint32_t seed, Clutter clutter, bool has_props);

// A flag for each goal that a body reaches whose radius is the player's and `growth` more.
const bool *cluttered_flood(Arena *arena, const Stage *stage, const Goals *goals, Fixed growth);
