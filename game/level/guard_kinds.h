// The kinds of guard, one row each. game/view/costumes.c has the figure of each.
#pragma once

#include <stdbool.h>

// The first is what a guard is unless its statement says `as KIND`. Best times are filed by a hash
// that holds these numbers, so a new kind goes last.
typedef enum GuardKind {
    GUARD_WATCHMAN,
    GUARD_LANTERN,
    GUARD_HOUND,
    GUARD_LOOKOUT,
    GUARD_SERVANT,
    GUARD_LORD,
    GUARD_KIND_COUNT,
} GuardKind;

enum { MOST_KIND_NUMBERS = 12 };

// A row of the tuning table by name, and a value in thousandths of its unit.
typedef struct KindNumber {
    const char *name;
    int thousandths;
} KindNumber;

// What a guard does on seeing the thief.
typedef enum Response {
    RESPONSE_CHASE,
    RESPONSE_SIGNAL, // it never leaves its round, and no lure turns its head
    RESPONSE_FLEE,   // for a bell or another guard. It catches nobody
} Response;

// How it calls to others.
typedef enum Call { CALL_SHOUT, CALL_BARK, CALL_HORN } Call;

typedef struct GuardType {
    const char *keyword;
    // How it differs from the level's other guards. Only `set ... for GUARD` overrides these.
    KindNumber numbers[MOST_KIND_NUMBERS];
    const char *tread; // a sound in assets/sounds that goes with its footsteps, or NULL
    int voice_percent; // the pitch of its voice
    Response response;
    Call call;
    bool is_animal; // it opens no door, lights no lamp, misses no loot, and runs after a stone
} GuardType;

extern const GuardType GUARD_TYPES[GUARD_KIND_COUNT];
