// Every file in which a level's names are used: its own, the replays that are run on it, and all
// that those include.
#pragma once

#include "game/language/parsed_file.h"

typedef struct Referrer {
    const TextFile *file;
    Mentions mentions;
    bool is_recording;
    bool has_checkpoints; // that are held against this level
    bool serves_others;   // its steps are run on another level as well
} Referrer;

typedef struct Referrers {
    ARRAY(Referrer) list; // the level's own file is first
    bool is_partial;      // the search for replays met its limit
} Referrers;

// The file must have a level. They live in the snapshot's arena.
Referrers referrers_find(Snapshot *snapshot, const ParsedFile *parsed);

// Each mention of a symbol in them, its definition too.
Spans references_to(Arena *arena, const Referrers *referrers, const Symbol *symbol);
