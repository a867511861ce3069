// What has changed between two versions of a level, apart from the map, as it would apply to a
// third. Statements are known by their words, so layout and order make no difference.
#pragma once

#include "game/level/level.h"

typedef struct StatementChange {
    const Statement *old; // of the third, or NULL if this adds one
    Text text;            // or empty if this removes it
} StatementChange;

typedef struct StatementChanges {
    ARRAY(StatementChange) list;
    int lost; // the third no longer has their statements
    Text lost_example;
} StatementChanges;

StatementChanges statement_changes_find(Arena *arena, const Level *from, const Level *to,
                                        const Level *onto);
