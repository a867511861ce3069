// The other ways of winning that a level may ask for, one row each.
#pragma once

// Progress files name them by keyword.
typedef enum ChallengeKind {
    CHALLENGE_NO_CROUCH,
    CHALLENGE_NO_RUN,
    CHALLENGE_NO_TOOLS,
    CHALLENGE_NO_COSH,
    CHALLENGE_NO_REWIND,
    CHALLENGE_NO_ALARM,
    CHALLENGE_ALL_LOOT,
    CHALLENGE_ALL_DARK,
    CHALLENGE_KIND_COUNT,
} ChallengeKind;

typedef struct ChallengeType {
    const char *keyword;
    const char *title;
    const char *demand; // what a win must do to earn it
} ChallengeType;

extern const ChallengeType CHALLENGE_TYPES[CHALLENGE_KIND_COUNT];
