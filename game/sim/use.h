// The `use` key: it acts on the nearest door, lamp, low wall or ledge within reach.
#pragma once

#include "game/sim/sim.h"

typedef enum UseKind {
    USE_NOTHING,
    USE_OPEN_DOOR,
    USE_CLOSE_DOOR,
    USE_LOCKED_DOOR, // the player lacks its key
    USE_DOUSE_LAMP,
    USE_VAULT,
    USE_DROP,
    USE_KIND_COUNT,
} UseKind;

typedef struct Use {
    UseKind kind;
    int subject;    // the index of the door or lamp
    Point position; // where the hand goes
    Point landing;  // of a leap
} Use;

// What `use` would do now. The prompt and the act both come from here.
Use use_available(const Stage *stage, const State *state);

void use_nearest(Sim *sim);
