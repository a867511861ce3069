// A recording lies between `recording begin` and `recording end SEAL`, so that one which has been
// cut off or damaged can be told from one that the game no longer plays the same way.
//
// The seal is a hash of the words between the two. It leaves out what a tester may add or remove:
// comments, `expect` and `checkpoint`. Replays store it, so it can never change.
#pragma once

#include "engine/base/scanner.h"

typedef enum Wholeness {
    WHOLENESS_TYPED, // it is no recording, and has no seal
    WHOLENESS_SEALED,
    WHOLENESS_DAMAGED,
    WHOLENESS_CUT_OFF,
} Wholeness;

extern const char *const WHOLENESS_NAMES[WHOLENESS_CUT_OFF + 1];

// Of some statements.
uint32_t seal_of(Text text);

// Reports a recording that is not whole. `readable` is the part of the source that is worth
// reading: all of it, but for a last line that was cut off.
Wholeness seal_check(const Source *source, Report *report, Text *readable);
