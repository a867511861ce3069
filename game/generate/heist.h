// The plan of a heist, from which a level is built: what is to be taken and from where, what is
// locked and who has the key, what the theft sets off, and who is on duty.
#pragma once

#include "game/generate/duties.h"
#include "game/generate/grades.h"
#include "game/generate/prizes.h"
#include "game/level/challenge_set.h"
#include "game/site/places.h"

// What the theft does to the way out.
typedef enum Escape {
    ESCAPE_UNCHANGED,
    ESCAPE_OPENED,   // it bars the front gate, and opens the far one
    ESCAPE_BY_WINCH, // it bars the front gate, and only a winch opens the far one
    ESCAPE_SHUT,     // it bars the far gate, which leaves the long way round
    ESCAPE_BY_BOAT,  // it bars the front gate
} Escape;

enum { NO_DUTY = -1 };

// Something to take or to pull.
typedef struct Fixture {
    int area; // or NO_AREA, if the heist has none
    Point place;
} Fixture;

typedef enum Manning {
    MANNING_VACANT,
    MANNING_MANNED,
    MANNING_AFTER_THEFT, // by a guard who is sent from another duty
    MANNING_RULED_OUT,
} Manning;

// The guard for one duty.
typedef struct CastMember {
    const char *name;
    GuardKind kind;
    Manning manning;
    Ticks delay;
    bool is_woken; // by the theft, and asleep until then
    int sent_to;   // a duty, or NO_DUTY
    int turn;      // at which it joined the cast, from 1
} CastMember;

typedef struct Heist {
    HeistSeed seed;

    const Grade *grade;
    // After many attempts it takes each plan in turn, the simplest lock and no hound, which are
    // quicker to prove.
    bool is_plain;
    SiteKind kind;
    Site site;

    const Prize *prize, *extra;
    Fixture vault, extra_loot;
    Lock lock;
    Fixture key;      // or the lever that stands in for it
    int key_holder;   // a duty, or NO_DUTY
    int vault_keeper; // a duty
    Escape escape;
    Fixture winch, bell;
    ARRAY(int) dark_lamps; // of the site's, which the theft lights
    int tools[TOOL_COUNT];

    unsigned guard_kinds; // a bit for each that it may have
    Duties duties;
    CastMember *cast; // one for each of those
    int turns;

    // These are known once it is proven.
    Ticks par;
    ChallengeSet challenges;
} Heist;

static inline Entrance heist_barred_entrance(const Heist *heist) {
    return heist->escape == ESCAPE_SHUT ? ENTRANCE_FAR : ENTRANCE_FRONT;
}

// Each attempt gives another heist at the same kind of place. It returns false if this one does not
// come together. The heist lives in `arena`.
bool heist_plan(Arena *arena, HeistSeed seed, int attempt, Budget *budget, Heist *heist);
