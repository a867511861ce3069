// Something that a replay says of a run: what follows `expect`, `wait until` or `crouch until`.
#pragma once

#include "game/level_text/thing_finder.h"
#include "game/sim/state.h"

typedef enum ExpectationKind {
    EXPECT_OUTCOME,
    EXPECT_SEEN,
    EXPECT_UNSEEN,
    EXPECT_SEEN_BY, // a guard
    EXPECT_AT,
    EXPECT_HIDDEN,
    EXPECT_LOOT,
    EXPECT_KEY,
    EXPECT_TOOLS, // how many of one are left
    EXPECT_THING, // which of its two states it is in
    EXPECT_BARRED,
    EXPECT_GUARD_MOOD,
    EXPECT_GUARD_AT,
    EXPECT_GUARD_FACING,
    EXPECT_GUARD_ASLEEP, // or laid out
    EXPECT_ALARM,
    EXPECT_TIME_UNDER,
    EXPECT_CHALLENGE, // that a win has met it
} ExpectationKind;

typedef struct Expectation {
    ExpectationKind kind;
    bool is_negated;
    int subject; // the index of the guard or thing, the Tool or the ChallengeKind
    union {
        Outcome outcome;
        Mood mood;
        Point place;
        int count;
        int degrees;
        Ticks ticks;
        struct {
            ThingKind thing;
            bool is_set;
        };
    };
} Expectation;

// What an expectation is held against.
typedef struct RunFacts {
    const Stage *stage;
    const State *state;
    const uint32_t *seers; // a bit for each guard who has ever seen the player
    int rewinds;
    bool has_own_start; // which earns no challenge
} RunFacts;

// Whether a guard who looks along a bearing counts as facing that way: to half a compass point.
bool expectation_is_facing(Bearing facing, int degrees);

bool expectation_holds(const Expectation *expectation, RunFacts run);

// Such as "guard Ada calm".
void expectation_write(const Expectation *expectation, const Level *level, Buffer *out);

// What is so of its subject, such as "searching".
void expectation_write_found(const Expectation *expectation, RunFacts run, Buffer *out);

// Whether the first of these words is one that an expectation starts with.
bool looks_like_expectation(Text words);
