// What would have saved the player from being seen. Each is found by changing the run's commands
// and simulating the result, so none is a guess.
#pragma once

#include "game/why/lead_up.h"

typedef enum RemedyKind {
    // These go the way that the player went.
    REMEDY_WALK,
    REMEDY_CROUCH,
    REMEDY_PAUSE,
    // These give it up, and are tried only if none of those works.
    REMEDY_STOP,
    REMEDY_HIDE,
    REMEDY_DODGE,
    REMEDY_KIND_COUNT,
} RemedyKind;

extern const char *const REMEDY_NAMES[REMEDY_KIND_COUNT];

typedef struct Remedy {
    RemedyKind kind;
    Ticks start;            // the last tick that is as it was
    Ticks length;           // of a pause or a dodge
    Command move;           // of a dodge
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
    return kind == REMEDY_WALK || kind == REMEDY_CROUCH || kind == REMEDY_PAUSE;
}

// The tick to which the player is shown to stay unseen.
static inline Ticks remedy_end(const Remedy *remedy) {
    return remedy->start + remedy->command_log.length;
}
