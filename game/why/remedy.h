// What would have saved the player from being seen. Each is found by changing the run's commands
// and simulating the result, so none is a guess.
#pragma once

#include "game/why/lead_up.h"

typedef enum RemedyKind {
    // These go the way that the player went.
    REMEDY_WALK,
    REMEDY_CROUCH,
    REMEDY_PAUSE,
    // So do these, with a tool that the player had. They are in the order of the tools.
    REMEDY_STONE, // for a hound
    REMEDY_WHISTLE,
    REMEDY_SMOKE,
    REMEDY_COSH,
    // These give it up. The last three are tried only if none of the first three works.
    REMEDY_HIDING_PLACE,
    REMEDY_STOP,
    REMEDY_HIDE,
    REMEDY_DODGE,
    REMEDY_KIND_COUNT,
} RemedyKind;

extern const char *const REMEDY_NAMES[REMEDY_KIND_COUNT];

typedef struct Remedy {
    RemedyKind kind;
    Ticks start;            // the last tick that is as it was
    Ticks length;           // of a pause, a dodge, or the wait after a tool
    Command move;           // of a dodge; or the gait of going to a guard or a hiding place
    Point aim;              // of a throw
    int prop;               // the hiding place
    Ticks act_tick;         // when the tool was used, or the player got in
    Point act_place;        // where a throw landed, or else where the player was
    bool emerges;           // from a hiding place, to dodge
    CommandLog command_log; // the commands from then on, for as long as it was run
    ARRAY(Point) path;
    bool wins;
} Remedy;

typedef ARRAY(Remedy) RemedyList;

// The most useful comes first. They live in `arena`. `sim` is working memory, of the same stage.
// It gives up after a fixed amount of work, which a level with very many guards soon uses, or
// once the budget is spent. It spends that only between seeks, so a job may yield there.
RemedyList remedies_find(Arena *arena, Timeline *timeline, Sim *sim, const LeadUp *lead_up,
                         Budget *budget, bool *gave_up);

static inline bool remedy_keeps_the_way(RemedyKind kind) {
    return kind < REMEDY_HIDING_PLACE;
}

// The tool that it uses, or TOOL_COUNT.
static inline Tool remedy_tool(RemedyKind kind) {
    return kind >= REMEDY_STONE && kind <= REMEDY_COSH ? (Tool)(kind - REMEDY_STONE) : TOOL_COUNT;
}

// The tick to which the player is shown to stay unseen.
static inline Ticks remedy_end(const Remedy *remedy) {
    return remedy->start + remedy->command_log.length;
}
