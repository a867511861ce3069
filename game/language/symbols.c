#include "game/language/symbols.h"

#include "game/level_text/read.h"

// It has an empty name if the word defines nothing.
static Symbol symbol_of_word(const Statement *statement, Word word) {
    const Text keyword = word_text(statement->words[0]);
    Symbol symbol = {word_text(word), .statement = statement};
    bool defines = true;
    switch (word.role) {
    case WORD_MAP_CELL:
        symbol.kind = SYMBOL_MARK;
        symbol.name = cell_word_mark(symbol.name);
        break;
    case WORD_PLACE_NAME:
        symbol.kind = text_is(keyword, "room") ? SYMBOL_ROOM : SYMBOL_PLACE;
        break;
    case WORD_GUARD_NAME:
        symbol.kind = SYMBOL_GUARD;
        break;
    case WORD_THING_NAME:
        symbol.kind = SYMBOL_THING;
        symbol.thing = (ThingKind)keywords_find(KEYWORDS(THING_TYPES), keyword);
        break;
    case WORD_KIND_NAME:
        symbol.kind = SYMBOL_PROP_KIND;
        defines = text_is(keyword, "kind");
        break;
    default:
        defines = false;
    }
    return defines && name_is_valid(symbol.name) ? symbol : (Symbol){0};
}

// Either may be a bare name, from any file.
static int compare_symbols(const void *left, const void *right) {
    const int order = level_compare_names(left, right);
    return order != 0 ? order
                      : COMPARE((uintptr_t)((const Text *)left)->chars,
                                (uintptr_t)((const Text *)right)->chars);
}

Symbols symbols_of(Arena *arena, const Level *level) {
    Symbols symbols = {0};
    for (int i = 0; i < level->statements.count; i++) {
        const Statement *statement = &level->statements.items[i];
        for (int j = 0; j < statement->word_count; j++) {
            const Symbol symbol = symbol_of_word(statement, statement->words[j]);
            if (symbol.name.length > 0) {
                ARRAY_PUSH(arena, &symbols, symbol);
            }
        }
    }
    ARRAY_SORT(&symbols, compare_symbols);
    return symbols;
}

// The index of the first whose name compares with this one as `least` or more.
static int bound(const Symbols *symbols, Text name, int least) {
    int low = 0;
    for (int high = symbols->count; low < high;) {
        const int middle = low + (high - low) / 2;
        if (text_compare(symbols->items[middle].name, name) < least) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Symbols symbols_named(const Symbols *symbols, Text name) {
    const int first = bound(symbols, name, 0);
    const int count = bound(symbols, name, 1) - first;
    return count > 0 ? (Symbols){symbols->items + first, count, count} : (Symbols){0};
}

const Symbol *symbol_defined_by(const Symbols *symbols, Text name) {
    const int index = ARRAY_FIND(symbols, &name, compare_symbols);
    return index >= 0 ? &symbols->items[index] : NULL;
}

bool symbols_share_names(const Symbol *a, const Symbol *b) {
    return symbol_is_place(a) ? symbol_is_place(b) : a->kind == b->kind && a->thing == b->thing;
}

const char *symbol_noun(const Symbol *symbol) {
    static const char *const NOUNS[] = {[SYMBOL_MARK] = "mark",
                                        [SYMBOL_PLACE] = "place",
                                        [SYMBOL_ROOM] = "room",
                                        [SYMBOL_GUARD] = "guard",
                                        [SYMBOL_PROP_KIND] = "kind of prop"};
    return symbol->kind == SYMBOL_THING ? THING_TYPES[symbol->thing].keyword : NOUNS[symbol->kind];
}
