// The names that a level defines. They are taken from its words, so a statement with an error still
// defines its name.
#pragma once

#include "game/level/level.h"

typedef enum SymbolKind {
    SYMBOL_MARK,
    SYMBOL_PLACE,
    SYMBOL_ROOM,
    SYMBOL_GUARD,
    SYMBOL_THING,
    SYMBOL_PROP_KIND,
} SymbolKind;

typedef struct Symbol {
    Text name; // where it is defined
    SymbolKind kind;
    ThingKind thing; // if it is one
    const Statement *statement;
} Symbol;

typedef ARRAY(Symbol) Symbols;

// By name, and then in the order of the file. They live in `arena`.
Symbols symbols_of(Arena *arena, const Level *level);

// The part of the list that has this name.
Symbols symbols_named(const Symbols *symbols, Text name);

// The one that this very slice of the source defines, or NULL.
const Symbol *symbol_defined_by(const Symbols *symbols, Text name);

static inline bool symbol_is_place(const Symbol *symbol) {
    return symbol->kind == SYMBOL_MARK || symbol->kind == SYMBOL_PLACE ||
           symbol->kind == SYMBOL_ROOM;
}

// Whether they are of one sort, in which no name may be used twice.
bool symbols_share_names(const Symbol *a, const Symbol *b);

// Such as "room" or "door".
const char *symbol_noun(const Symbol *symbol);
