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
    FLAG_DOOR_UNLOCKED, // for good, unless a trigger bars it
    FLAG_LOOT_TAKEN = 2 * THING_LOOT,
    FLAG_LOOT_MISSED, // a guard has noticed
    FLAG_KEY_HELD = 2 * THING_KEY,
    FLAG_LAMP_DOUSED = 2 * THING_LAMP,
    FLAG_BELL_CUT = 2 * THING_BELL,
    FLAG_BELL_TRIED, // somebody has found that it is cut
    FLAG_LEVER_PULLED = 2 * THING_LEVER,
    // A level that has no use for one of the rest keeps no words for it, and it reads as false.
    FLAG_DOOR_BARRED = 2 * THING_KIND_COUNT,
    FLAG_LAMP_LEFT_DARK, // it is meant to be, so nobody relights it
    FLAG_TRIGGER_FIRED,
    FLAG_TALK_HEARD, // last, since it is not hashed
    FLAG_KIND_COUNT,
} FlagKind;

static inline FlagKind thing_flag(ThingKind kind) {
    return (FlagKind)(2 * kind);
}

// A key or a piece of loot that hangs on a guard's belt until it is taken.
typedef struct Carried {
    ThingKind kind;
    int index;
    int guard;
} Carried;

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
    ARRAY(int) light_bearers; // the guards who carry one
    ARRAY(int) hounds;        // the guards who smell. With none, there is no scent
    ARRAY(Carried) carried;
    ARRAY(int) hiding_places;             // indexes of props, from north to south
    int flag_starts[FLAG_KIND_COUNT + 1]; // where each kind's words start among a state's flags
} Stage;

const Stage *stage_build(Arena *arena, const Level *level, const Rules *rules);

static inline const GuardType *stage_guard_type(const Stage *stage, int guard) {
    return &GUARD_TYPES[stage->level->guards.items[guard].kind];
}

static inline bool stage_keeps_post(const Stage *stage, int guard) {
    return stage_guard_type(stage, guard)->response == RESPONSE_SIGNAL;
}

// Whether a door starts barred, or a trigger may bar it.
bool stage_door_can_be_barred(const Level *level, int door);

// Of one of a level's lists, from `first` up to `end`.
typedef struct Indexes {
    int first, end;
} Indexes;

// They hold every thing of a kind that is, or shines, within `distance` of a point. For a kind that
// is listed from north to south, this rules most out with no look at them.
Indexes stage_things_near(const Stage *stage, ThingKind kind, Point point, Fixed distance);
