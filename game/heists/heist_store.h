// The generated levels that are kept in the data folder, as heists/SEED-DIFFICULTY-HASH.level.
//
// They save making a level again, and they hold a seed to one level even if a later release would
// make another of it. The hash is of the file's bytes, which shows up any damage. The data folder
// may be NULL, and nothing is then kept. Any thread may call these.
#pragma once

#include "game/generate/generate.h"

enum { HEISTS_STORED = 20 };

static inline bool heist_seed_equal(HeistSeed a, HeistSeed b) {
    return a.number == b.number && a.difficulty == b.difficulty;
}

const char *heist_store_file_name(Arena *arena, HeistSeed seed, Text text);

// The text is empty if there is none that is sound.
Text heist_store_load(Arena *arena, const char *data_folder, HeistSeed seed);

// A failure costs only the time to make the level again, so it is not told of.
void heist_store_save(const char *data_folder, HeistSeed seed, Text text);

// Of those that have runs and of those that have none, it removes all but the HEISTS_STORED that
// were saved last and any that are spared, each with its runs. A run that the player has edited
// stays, and so does a file with another sort of name.
void heist_store_prune(const char *data_folder, const HeistSeed *spared, int spared_count);
