// What a player can do with a key. A hint and the settings file name them by the same words.
#pragma once

#include <stdbool.h>

// In a hint, it stands for all four ways of moving.
#define MOVE_KEYWORD "move"

typedef enum Action {
    ACTION_NORTH,
    ACTION_WEST,
    ACTION_SOUTH,
    ACTION_EAST,
    ACTION_FOLLOW, // the pointer
    ACTION_RUN,
    ACTION_CROUCH,
    ACTION_USE,
    ACTION_TOOL,  // picks the next
    ACTION_THROW, // aims that tool with the pointer or the right stick, and uses it when let go
    ACTION_LOB,   // the same, but the keys for moving steer the aim
    ACTION_CANCEL,
    ACTION_LOOK,
    ACTION_HURRY,
    ACTION_REWIND,
    ACTION_RETRY,
    ACTION_WHY,
    ACTION_GHOST,
    ACTION_PAUSE,
    ACTION_QUIT,
    ACTION_DEBUG,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT,
} Action;

typedef struct ActionType {
    const char *keyword; // in the settings file, and in a hint
    const char *label;
    bool
        takes_free_keys; // only: a settings file may be older than it, and have given its keys away
} ActionType;

extern const ActionType ACTION_TYPES[ACTION_COUNT];
