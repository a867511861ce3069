// Rewrites a level's file in the newest version of the format, changing as little as it can.
#pragma once

#include "game/level/level.h"

// A place whose name the new version reserves.
typedef struct Renaming {
    Text old_name;
    const char *suffix; // that its name gains
} Renaming;

// A tuning number whose default has changed, and which the level leaves to its default.
typedef struct RuleChange {
    const Tunable *tunable;
    int32_t old_value, new_value;
    const char *effect; // on play, in words
} RuleChange;

typedef struct Upgrade {
    Text bytes;
    ARRAY(Renaming) renamings; // by name
    ARRAY(RuleChange) rule_changes;
    ARRAY(WallOpening) cutting; // doors and windows that left a wall whole, and now cut it
} Upgrade;

// `level` comes from level_read_to_upgrade, and `bytes` are those of its file. They are given back
// as they are if it is of the newest version already.
Upgrade level_upgrade(Arena *arena, const Level *level, Text bytes);
