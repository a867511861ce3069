// A stage is a level made ready to play: everything about a run that never changes.
//
// It lives in the arena it was built in and refers to its level. Any number of runs, on any
// threads, may share one.
#pragma once

#include "engine/world/walls.h"
#include "game/level/level.h"

// The things in a level that are either one way or the other.
typedef enum FlagKind {
    FLAG_DOOR_OPEN,
    FLAG_DOOR_UNLOCKED, // for good, so that nobody can be locked in
    FLAG_LOOT_TAKEN,
    FLAG_LOOT_MISSED, // a guard has noticed
    FLAG_KEY_HELD,
    FLAG_LAMP_DOUSED,
    FLAG_KIND_COUNT,
} FlagKind;

typedef struct Stage {
    const Level *level;
    Tuning tuning; // the level's, unless a replay gave its own
    Walls walls;
    Lamp *lamps;      // the level's, moved off any wall that they were hung on
    Fixed lamp_reach; // no light falls further than this from where the level puts its lamp
    int flag_starts[FLAG_KIND_COUNT + 1]; // where each kind's words start among a state's flags
} Stage;

const Stage *stage_build(Arena *arena, const Level *level, const Tuning *tuning);

// Of one of a level's lists, from `first` up to `end`.
typedef struct Indexes {
    int first, end;
} Indexes;

// Lamps and loot are listed from north to south, so these rule most out with no look at them. They
// hold all the loot within `distance` of a point, and every lamp whose light comes that near.
Indexes stage_loot_near(const Stage *stage, Point point, Fixed distance);
Indexes stage_lamps_near(const Stage *stage, Point point, Fixed distance);
