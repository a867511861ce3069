// The words of a level or a replay that are names, and the symbol that each one means.
//
// A reader gives up on a statement at its first fault. In the rest of it, a word that is spelled as
// a name is taken for that name, so that a rename leaves no use behind.
#pragma once

#include "game/language/glossary.h"
#include "game/language/symbols.h"

// What could stand where a name does.
typedef struct Wanted {
    bool place, guard, prop_kind;
    bool things[THING_KIND_COUNT]; // which win over a place of the same name
} Wanted;

typedef struct Mention {
    Text name; // without any corner
    const Statement *statement;
    const Symbol *symbol; // or NULL if the level has none that fits
    Wanted wanted;        // nothing, if it is the definition
} Mention;

typedef ARRAY(Mention) Mentions;

// Adds those of one statement, in order.
void mentions_add(Arena *arena, Mentions *mentions, const Symbols *symbols, Language language,
                  const Statement *statement);

bool mention_could_mean(const Mention *mention, const Symbol *symbol);
