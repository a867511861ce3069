// A recording lies between `recording begin` and `recording end SEAL`, so that one which has been
// cut off or damaged can be told from one that the game no longer plays the same way.
//
// The seal hashes the words between the two, but not `expect` or what follows a `//`, which a
// tester may add. Replays store it, so it can never change.
#pragma once

#include "engine/text/scanner.h"

typedef enum Integrity {
    INTEGRITY_TYPED, // it is no recording, and has no seal
    INTEGRITY_SEALED,
    INTEGRITY_DAMAGED,
    INTEGRITY_CUT_OFF,
} Integrity;

typedef struct Seal {
    uint32_t run;
    uint32_t checkpoints; // apart, since a tester may delete them all; 0 if there are none
} Seal;

// Of some statements.
Seal seal_of(Text text);

// Reports a recording that is not whole. `readable` is the part of the source that is worth
// reading: all of it, but for a last line that was cut off.
Integrity seal_check(const Source *source, Report *report, Text *readable);
