// A statement of a level's file, split into words that know what they are for. Tools that change or
// explain the text go by these, so only the reader needs to know the grammar.
#pragma once

#include "engine/base/array.h"
#include "engine/text/text.h"

typedef enum WordRole {
    WORD_KEYWORD,    // of a statement or an option
    WORD_CHOICE,     // a row of some table: a season, a kind of guard, a tuning number
    WORD_PLACE_NAME, // these three give something its name
    WORD_GUARD_NAME,
    WORD_THING_NAME,
    WORD_PLACE, // a cell, a point, a mark or a name, with any corner
    WORD_GUARD, // these two refer to something by its name
    WORD_THING,
    WORD_NUMBER,
    WORD_TIME,
    WORD_DIRECTION,
    WORD_TEXT,      // all that a player reads, to the end of the statement
    WORD_FILE_NAME, // likewise to the end, with any quotation marks
    WORD_KIND_NAME, // of a prop that the level brings, which is also that of a file
    WORD_MAP_CELL,
} WordRole;

// One value, so it may hold blanks, as `(3 2)` and `2 s` do. It is a slice of the source, though
// not a Text, whose padding would make the millions in a large level half as big again.
typedef struct Word {
    const char *chars;
    int length;
    WordRole role;
} Word;

static inline Text word_text(Word word) {
    return (Text){word.chars, word.length};
}

static inline bool word_gives_name(Word word) {
    return word.role == WORD_PLACE_NAME || word.role == WORD_GUARD_NAME ||
           word.role == WORD_THING_NAME;
}

// The header, each row of the map and its `end` are statements too.
typedef struct Statement {
    Text text; // its line, without the comment or outer blanks
    const Word *words;
    int word_count;
    // It could not be read. Its words then go as far as the reader did, and a wrong one has the
    // role that was expected there.
    bool is_faulty;
} Statement;

typedef ARRAY(Statement) Statements;
