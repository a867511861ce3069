// The names that a level's times and runs are filed under. Players have files with these names, so
// none can ever change.
//
// Each sort of level has names of its own, so nothing that a stranger writes can claim the
// campaign's, and a pack can share only those of a pack with the same title and author.
#pragma once

#include "game/catalogue/entry.h"

// A file's name, less `.level`.
Text filing_stem(const char *path);

// The same, less any number in front, so that a pack can be put in another order.
Text filing_key(const char *path);

// A few plain letters from a title, fit for the name of a file.
const char *filing_slug(Arena *arena, Text title);

// What every version of a pack has in common.
const char *filing_pack_name(Arena *arena, const Pack *pack);

// For its record in the progress. `level` is NULL if it cannot be read.
Text filing_record_name(Arena *arena, const LevelEntry *entry, const Level *level);

// For its folder of runs. Nothing that a level says has any part in it.
Text filing_replay_name(Arena *arena, const Catalogue *catalogue, const LevelEntry *entry);

// The same for a level in no pack, which goes by its file's name and place, so that no two share
// one and an edit keeps it.
Text filing_own_replay_name(Arena *arena, const Catalogue *catalogue, const char *path);

// The same for a generated level, whose file's name has its seed and a hash of its text.
Text filing_generated_replay_name(Arena *arena, const char *path);
