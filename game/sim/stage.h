// A stage is a level made ready to play: everything about a run that never changes.
//
// It lives in the arena it was built in, and refers to its level and its rules' changes. Any number
// of runs, on any threads, may share one.
#pragma once

#include "engine/world/walls.h"
#include "game/level/level.h"

// The bits of state that each thing has. A kind's first flag picks which of its states it is in.
typedef enum FlagKind {
    FLAG_DOOR_OPEN = 2 * THING_DOOR,
    FLAG_DOOR_UNLOCKED, // for good, so that nobody can be locked in
    FLAG_LOOT_TAKEN = 2 * THING_LOOT,
    FLAG_LOOT_MISSED, // a guard has noticed
    FLAG_KEY_HELD = 2 * THING_KEY,
    FLAG_LAMP_DOUSED = 2 * THING_LAMP,
    FLAG_KIND_COUNT = 2 * THING_KIND_COUNT,
} FlagKind;

static inline FlagKind thing_flag(ThingKind kind) {
    return (FlagKind)(2 * kind);
}

typedef struct Stage {
    const Level *level;
    Rules rules; // the level's, unless a replay gave its own
    Tuning tuning;
    const GuardTuning *guard_tunings; // one for each guard
    Walls walls;
    // The level's, but those that stand free have been moved off any wall.
    const Thing *things[THING_KIND_COUNT];
    // None of a kind is, or shines, further than this from where the level puts it.
    Fixed thing_reaches[THING_KIND_COUNT];
    ARRAY(int) light_bearers;             // the guards who carry one
    int flag_starts[FLAG_KIND_COUNT + 1]; // where each kind's words start among a state's flags
} Stage;

const Stage *stage_build(Arena *arena, const Level *level, const Rules *rules);

// Of one of a level's lists, from `first` up to `end`.
typedef struct Indexes {
    int first, end;
} Indexes;

// They hold every thing of a kind that is, or shines, within `distance` of a point. For a kind that
// is listed from north to south, this rules most out with no look at them.
Indexes stage_things_near(const Stage *stage, ThingKind kind, Point point, Fixed distance);
