// Sets of challenges: those that a level offers, or that a player has earned.
#pragma once

#include "game/level/level.h"

// A bit for each ChallengeKind.
typedef uint32_t ChallengeSet;

static inline ChallengeSet challenge_bit(ChallengeKind kind) {
    return 1U << kind;
}

static inline int challenges_count(ChallengeSet set) {
    int count = 0;
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        count += (set & challenge_bit(kind)) != 0;
    }
    return count;
}

static inline ChallengeSet challenges_offered(const Level *level) {
    ChallengeSet set = 0;
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        set |= level->challenges[kind].length > 0 ? challenge_bit(kind) : 0;
    }
    return set;
}
