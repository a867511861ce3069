#include "game/edit/level_edit.h"

#include "game/level_text/read.h"
#include "game/level_text/rewrite.h"

static void push(LevelEdit *edit, Rewrite rewrite) {
    rewrite.order = edit->rewrites.count;
    ARRAY_PUSH(edit->arena, &edit->rewrites, rewrite);
}

void level_edit_words(LevelEdit *edit, const Statement *statement, int first, int count,
                      Text text) {
    push(edit, (Rewrite){statement, REWRITE_WORDS, first, count, .text = text});
}

void level_edit_remove(LevelEdit *edit, const Statement *statement) {
    push(edit, (Rewrite){statement, .kind = REWRITE_REMOVAL});
}

void level_edit_lines(LevelEdit *edit, const Statement *after, Text lines) {
    push(edit, (Rewrite){after, REWRITE_ADDITION, .text = lines});
}

// Without its line end.
static Text line_of(const Level *level, Text part) {
    const Text all = level->text;
    const char *start = part.chars;
    while (start > all.chars && start[-1] != '\n') {
        start--;
    }
    Text rest = text_skip(all, (int)(start - all.chars));
    return text_take_line(&rest);
}

Text statement_indent(const Level *level, const Statement *statement) {
    const Text line = line_of(level, statement->text);
    return text_prefix(line, (int)(statement->text.chars - line.chars));
}

Text statement_comment(const Level *level, const Statement *statement) {
    const int end = statement_indent(level, statement).length + statement->text.length;
    return text_trim(text_skip(line_of(level, statement->text), end));
}

void level_edit_add(LevelEdit *edit, Text statement) {
    Text rest = statement;
    const char *keyword = text_copy(edit->arena, text_take_word(&rest));
    const Statement *last = NULL;
    for (int i = 0; i < edit->level->statements.count; i++) {
        const Statement *other = &edit->level->statements.items[i];
        last = statement_is(other, keyword) ? other : last;
    }
    Buffer line = {.arena = edit->arena};
    buffer_append_char(&line, '\n');
    buffer_append(&line, last ? statement_indent(edit->level, last) : text_of(""));
    buffer_append(&line, statement);
    level_edit_lines(edit, last, buffer_text(&line));
}

Text level_mark_on(const Level *level, Cell cell) {
    return cell_word_mark(level_cell_word(level, cell));
}

void level_edit_mark(LevelEdit *edit, Cell cell, Text mark) {
    const Text word = level_cell_word(edit->level, cell);
    Buffer marked = {.arena = edit->arena};
    buffer_append(&marked,
                  text_prefix(word, word.length - level_mark_on(edit->level, cell).length));
    buffer_append(&marked, mark);
    level_edit_words(edit, level_row_statement(edit->level, cell.row), cell.col, 1,
                     buffer_text(&marked));
}

void level_edit_refuse(LevelEdit *edit, const char *format, ...) {
    Buffer reason = {.arena = edit->arena};
    va_list values;
    va_start(values, format);
    buffer_vprintf(&reason, format, values);
    va_end(values);
    edit->refusal = edit->refusal ? edit->refusal : buffer_text(&reason).chars;
}

Text level_edit_statement(const LevelEdit *edit, const Statement *statement) {
    Buffer line = {.arena = edit->arena};
    for (int word = 0; word < statement->word_count;) {
        Rewrite found = {.count = 1, .text = word_text(statement->words[word])};
        for (int i = 0; i < edit->rewrites.count; i++) {
            const Rewrite *rewrite = &edit->rewrites.items[i];
            if (rewrite->statement == statement && rewrite->first == word && rewrite->count > 0) {
                found = *rewrite;
            }
        }
        buffer_append(&line, text_of(line.length > 0 && found.text.length > 0 ? " " : ""));
        buffer_append(&line, found.text);
        word += found.count;
    }
    return buffer_text(&line);
}

static int compare_rewrites(const void *left, const void *right) {
    const Rewrite *a = left;
    const Rewrite *b = right;
    if (a->statement != b->statement) {
        return a->statement && b->statement ? COMPARE(a->statement, b->statement)
                                            : COMPARE(!a->statement, !b->statement);
    }
    const int orders[] = {COMPARE(a->kind, b->kind), COMPARE(a->first, b->first),
                          COMPARE(a->count, b->count)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return COMPARE(a->order, b->order);
}

// A whole line goes with the line end before it, since an addition brings its own in that place.
// One that stood alone between blank lines takes one of those too.
static void write_removal(Patcher *patcher, const Level *level, const Statement *statement) {
    const Text line = line_of(level, statement->text);
    const Text comment = statement_comment(level, statement);
    const bool follows_blank = line.chars[-2] == '\n';
    const Text after = text_skip(level->text, (int)(line.chars - level->text.chars) + line.length);
    const bool is_alone = follows_blank && (after.length < 2 || after.chars[1] == '\n');
    const int line_ends = is_alone && statement->words[0].role != WORD_MAP_CELL ? 2 : 1;
    patcher_replace(patcher,
                    comment.length > 0 ? text_span(statement->text, text_prefix(comment, 0))
                                       : (Text){line.chars - line_ends, line.length + line_ends},
                    text_of(""));
}

// A blank line parts those at the end from what was there.
static void write_addition(Patcher *patcher, const Level *level, Rewrite addition, bool is_first) {
    Text last = level->text;
    while (last.chars[last.length - 1] == '\n' || last.chars[last.length - 1] == ' ') {
        last.length--;
    }
    const Text before =
        addition.statement ? addition.statement->text : text_skip(last, last.length);
    const Text line = line_of(level, before);
    const Text end = text_skip(line, line.length);
    patcher_replace(patcher, end, text_of(!addition.statement && is_first ? "\n" : ""));
    patcher_replace(patcher, end, addition.text);
}

static bool is_replaced_again(const LevelEdit *edit, int index) {
    const Rewrite *rewrite = &edit->rewrites.items[index];
    return index + 1 < edit->rewrites.count && rewrite[1].statement == rewrite->statement &&
           rewrite->count > 0 && rewrite[1].count > 0 && rewrite[1].first == rewrite->first;
}

Text level_edit_finish(LevelEdit *edit) {
    ARRAY_SORT(&edit->rewrites, compare_rewrites);
    Patcher *patcher = patcher_new(edit->arena, edit->level->source, edit->bytes);
    const Statement *removed = NULL;
    for (int i = 0; i < edit->rewrites.count; i++) {
        const Rewrite *rewrite = &edit->rewrites.items[i];
        if (rewrite->kind == REWRITE_ADDITION) {
            write_addition(patcher, edit->level, *rewrite, i == 0 || rewrite[-1].statement);
        } else if (rewrite->statement == removed || is_replaced_again(edit, i)) {
            continue;
        } else if (rewrite->kind == REWRITE_REMOVAL) {
            removed = rewrite->statement;
            write_removal(patcher, edit->level, removed);
        } else {
            statement_rewrite(patcher, rewrite->statement, rewrite->first, rewrite->count,
                              rewrite->text);
        }
    }
    return patcher_finish(patcher);
}

bool level_edit_continue(LevelEdit *edit, Report *report) {
    const int errors_before = report->error_count;
    Source *source = ARENA_NEW(edit->arena, Source, 1);
    edit->bytes = level_edit_finish(edit);
    edit->rewrites.count = 0;
    *source = source_decode(edit->arena, edit->level->source->path, edit->bytes);
    edit->level = level_read_partly(edit->arena, source, source->text, report);
    return report->error_count == errors_before;
}

int statement_find_keyword(const Statement *statement, int first, int end, const char *keyword) {
    for (int i = first; i < end; i++) {
        const Word word = statement->words[i];
        if (word.role == WORD_KEYWORD && text_is(word_text(word), keyword)) {
            return i;
        }
    }
    return NO_WORD;
}
