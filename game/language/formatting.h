// What `nightjar fmt` would do to a file, as one edit for an editor to make.
//
// The command leaves a file with an error alone. Here only its faulty statements are.
#pragma once

#include "game/language/snapshot.h"

typedef struct Reformat {
    Text old;         // whole lines of the file's `typed` text
    Text replacement; // both are empty if there is nothing to do
} Reformat;

Reformat reformat_file(Arena *arena, const TextFile *file);
