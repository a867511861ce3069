// The link from a replay to its level, which it holds or names by a path.
#pragma once

#include "game/replay/replay.h"

typedef struct LevelLink {
    const Source *source; // or NULL if there is no level to read
    Text text;            // the part of that which is the level
    bool lacks_file;      // there is none since a file could not be read
} LevelLink;

// Finds the level of a replay that has a `level_giver`, or reports why not. `loader` may be NULL.
LevelLink level_link_follow(Arena *arena, const Replay *replay, SourceLoader *loader,
                            Report *report);

// Warns of each included file that names another level than the one that is played.
void level_link_warn_of_others(Arena *arena, const Replay *replay, const Level *level,
                               Report *report);
