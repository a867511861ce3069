// The `use` key: it acts on a pocket within reach, or else on the nearest thing, hiding place, low
// wall or ledge.
//
// A thing can be used while its state in game/level/things.c has a verb, and that puts it in its
// other state.
#pragma once

#include "game/sim/sim.h"

typedef enum UseKind {
    USE_NOTHING,
    USE_THING,
    USE_VAULT,
    USE_DROP,
    USE_POCKET,
    USE_HIDE,
    USE_EMERGE,
    USE_KIND_COUNT,
} UseKind;

typedef struct Use {
    UseKind kind;
    ThingKind thing; // that is used, or taken from a belt
    int subject;     // the index of that, or of a hiding place among the props
    bool was_set;    // its flag
    bool is_locked;  // and the player lacks its key; or it is barred
    bool is_barred;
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
