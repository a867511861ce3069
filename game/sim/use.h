// The `use` key: it acts on the nearest thing, low wall or ledge within reach.
//
// A thing can be used while its state in game/level/things.c has a verb, and that puts it in its
// other state.
#pragma once

#include "game/sim/sim.h"

typedef enum UseKind { USE_NOTHING, USE_THING, USE_VAULT, USE_DROP, USE_KIND_COUNT } UseKind;

typedef struct Use {
    UseKind kind;
    ThingKind thing;
    int subject;    // the index of that
    bool was_set;   // its flag
    bool is_locked; // and the player lacks its key
    Point position; // where the hand goes
    Point landing;  // of a leap
} Use;

// What `use` would do now. The prompt and the act both come from here.
Use use_available(const Stage *stage, const State *state);

// Such as "Open", "Locked" or "Vault"; or NULL if it does nothing.
const char *use_verb(const Use *use);

// Whether it would give a thing of this kind that value of its flag.
static inline bool use_sets(const Use *use, ThingKind thing, bool value) {
    return use->kind == USE_THING && use->thing == thing && !use->is_locked &&
           use->was_set != value;
}

void use_nearest(Sim *sim);
