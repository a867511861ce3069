#include "game/level/challenges.h"

const ChallengeType CHALLENGE_TYPES[CHALLENGE_KIND_COUNT] = {
    [CHALLENGE_NO_CROUCH] = {"no-crouch", "Head high", "Never crouch"},
    [CHALLENGE_NO_RUN] = {"no-run", "No hurry", "Never run"},
    [CHALLENGE_NO_TOOLS] = {"no-tools", "Bare hands", "Use no tool"},
    [CHALLENGE_NO_COSH] = {"no-cosh", "Gentle thief", "Lay nobody out"},
    [CHALLENGE_NO_REWIND] = {"no-rewind", "No regrets", "Never rewind"},
    [CHALLENGE_NO_ALARM] = {"no-alarm", "Quiet night", "Let no bell ring"},
    [CHALLENGE_ALL_LOOT] = {"all-loot", "Clean sweep", "Take all the loot"},
    [CHALLENGE_ALL_DARK] = {"all-dark", "Lights out", "Leave every lamp dark"},
};
