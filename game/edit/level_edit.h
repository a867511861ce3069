// One change to a level's text, gathered in any order and then written in one go. Every byte that
// it does not name stays as it is: comments, layout, encoding and line ends.
//
// The other files of game/edit each add one sort of change to it. None checks the result, since
// reading that back does.
#pragma once

#include "game/level/level.h"

typedef ARRAY(Text) TextList;

typedef enum RewriteKind { REWRITE_REMOVAL, REWRITE_WORDS, REWRITE_ADDITION } RewriteKind;

typedef struct Rewrite {
    const Statement *statement; // for an addition, the one that it follows; or NULL at the end
    RewriteKind kind;
    int first, count; // as statement_rewrite takes them
    Text text;
    int order; // in which it was asked for
} Rewrite;

// Start from its first three members. It keeps the text that it is given, and copies none.
typedef struct LevelEdit {
    Arena *arena;
    const Level *level;
    Text bytes; // of the level's file
    ARRAY(Rewrite) rewrites;
    TextList new_names;
    const char *refusal; // why the change cannot be made, or NULL
} LevelEdit;

// As statement_rewrite. If the same words are replaced twice, the second time stands.
void level_edit_words(LevelEdit *edit, const Statement *statement, int first, int count, Text text);

// Its comment stays.
void level_edit_remove(LevelEdit *edit, const Statement *statement);

// Puts lines after a statement's own, or with NULL at the end. Each starts with its line end.
void level_edit_lines(LevelEdit *edit, const Statement *after, Text lines);

// After the last statement of its kind, or else at the end.
void level_edit_add(LevelEdit *edit, Text statement);

// The blanks before it.
Text statement_indent(const Level *level, const Statement *statement);

// The one on its line, or empty text.
Text statement_comment(const Level *level, const Statement *statement);

// The mark of a cell of the map, which may be empty.
Text level_mark_on(const Level *level, Cell cell);
void level_edit_mark(LevelEdit *edit, Cell cell, Text mark);

// The first reason stands.
void level_edit_refuse(LevelEdit *edit, const char *format, ...) PRINTF_LIKE(2, 3);

// One statement as the edit leaves its words, with single spaces between them.
Text level_edit_statement(const LevelEdit *edit, const Statement *statement);

// The new bytes of the file.
Text level_edit_finish(LevelEdit *edit);

// Finishes it and starts again from the result, which may have errors. Says whether it has none.
bool level_edit_continue(LevelEdit *edit, Report *report);

// The index of a keyword among the words from `first` up to `end`, or NO_WORD.
enum { NO_WORD = -1 };
int statement_find_keyword(const Statement *statement, int first, int end, const char *keyword);

static inline bool statement_is(const Statement *statement, const char *keyword) {
    return statement_find_keyword(statement, 0, int_min(statement->word_count, 1), keyword) == 0;
}
