#include "game/level_text/format.h"

enum { NARROWEST_COLUMN = 4 };

typedef struct Formatter {
    const Level *level;
    int column; // the width of each of the map's
    int next_statement, next_row;
    Patcher *patcher;  // all that lies between one comment and the next is one patch
    const char *start; // of the patch in hand
    Buffer out;        // and its new text
} Formatter;

// It is even, so that odd rows can sit half a cell to the right.
static int column_width(const Level *level) {
    int width = NARROWEST_COLUMN;
    for (int row = 0; row < level->map.rows; row++) {
        const Statement *statement = level_row_statement(level, row);
        for (int col = 0; col < statement->word_count && !statement->is_faulty; col++) {
            width = int_max(width, text_char_count(word_text(statement->words[col])) + 1);
        }
    }
    return width + width % 2;
}

static void write_row(Formatter *formatter, int row) {
    const Level *level = formatter->level;
    int gap = row % 2 * formatter->column / 2;
    for (int col = 0; col < level->map.cols; col++) {
        const Cell cell = {col, row};
        const Text word = level_cell_word(level, cell);
        buffer_printf(&formatter->out, "%*s%c", gap, "", map_terrain(&level->map, cell)->symbol);
        buffer_append(&formatter->out, text_skip(word, 1));
        gap = formatter->column - text_char_count(word);
    }
}

static void write_joined(Text words, const char *gap, Buffer *out) {
    while (words.length > 0) {
        buffer_append(out, text_take_word(&words));
        buffer_append(out, text_of(words.length > 0 ? gap : ""));
    }
}

static void write_point(Text point, Buffer *out) {
    while (point.length > 0) {
        for (Text word = text_take_word(&point); word.length > 0;) {
            const Codepoint next = text_take_char(&word);
            buffer_append_char(out, unicode_is_minus(next) ? '-' : next);
        }
        buffer_append(out, text_of(point.length > 0 ? " " : ""));
    }
}

static void write_quantity(Text written, Buffer *out) {
    const Quantity quantity = quantity_take(&written);
    const char *symbol = unit_symbol(quantity.unit);
    const Text unit = text_skip(quantity.written, quantity.number.length);
    buffer_append(out, quantity.number);
    buffer_append(out, text_is(unit, symbol) ? unit : text_of(symbol));
}

// Its spaces count, and so do quotation marks inside its own.
static void write_file_name(Text written, Buffer *out) {
    const Text name = text_unquote(written);
    buffer_append(out, text_unquote(name).length == name.length ? name : written);
}

static void write_word(Word word, Buffer *out) {
    const Text text = word_text(word);
    switch (word.role) {
    case WORD_KEYWORD:
    case WORD_CHOICE:
        buffer_append_folded(out, text);
        break;
    case WORD_PLACE:
        if (text.chars[0] == '(') {
            write_point(text, out);
        } else {
            write_joined(text, "", out);
        }
        break;
    case WORD_NUMBER:
    case WORD_TIME:
    case WORD_DIRECTION:
        write_quantity(text, out);
        break;
    case WORD_FILE_NAME:
        write_file_name(text, out);
        break;
    default:
        write_joined(text, " ", out);
    }
}

static void write_words(const Statement *statement, Buffer *out) {
    write_word(statement->words[0], out);
    for (int i = 1; i < statement->word_count; i++) {
        // A wider gap parts a stop from the `wait` or `face` of the one before.
        const WordRole before = statement->words[i - 1].role;
        const bool starts_stop = statement->words[i].role == WORD_PLACE &&
                                 (before == WORD_TIME || before == WORD_DIRECTION);
        buffer_append(out, text_of(starts_stop ? "  " : " "));
        write_word(statement->words[i], out);
    }
}

static void write_next_statement(Formatter *formatter) {
    const Level *level = formatter->level;
    const Statement *statement = &level->statements.items[formatter->next_statement++];
    const int row = formatter->next_row;
    const bool is_row = row < level->map.rows && statement == level_row_statement(level, row);
    formatter->next_row += is_row;
    if (statement->is_faulty) {
        buffer_append(&formatter->out, statement->text);
    } else if (is_row) {
        write_row(formatter, row);
    } else {
        write_words(statement, &formatter->out);
    }
}

static void end_patch(Formatter *formatter, Text kept) {
    const Text where = {formatter->start, (int)(kept.chars - formatter->start)};
    patcher_replace(formatter->patcher, where, buffer_text(&formatter->out));
    formatter->start = kept.chars + kept.length;
    buffer_clear(&formatter->out);
}

static void write_line(Formatter *formatter, Text line) {
    const Text before_comment = scanner_without_comment(line);
    const Text statement = text_trim(before_comment);
    const Text comment = text_skip(line, before_comment.length);
    if (statement.length > 0) {
        write_next_statement(formatter);
    }
    if (comment.length > 0) {
        buffer_append(&formatter->out, text_of(statement.length > 0 ? "   " : ""));
        end_patch(formatter, comment);
    }
    buffer_append_char(&formatter->out, '\n');
}

Text level_format(Arena *arena, const Level *level, Text bytes) {
    if (level->statements.count == 0) {
        return bytes;
    }
    Text rest = level->source->text;
    Formatter formatter = {level, column_width(level),
                           .patcher = patcher_new(arena, level->source, bytes), .start = rest.chars,
                           .out = {.arena = arena}};
    bool has_begun = false;
    for (bool owes_blank = false; rest.length > 0;) {
        const Text line = text_trim(text_take_line(&rest));
        if (line.length > 0) {
            buffer_append(&formatter.out, text_of(owes_blank ? "\n" : ""));
            write_line(&formatter, line);
            has_begun = true;
        }
        owes_blank = has_begun && line.length == 0;
    }
    end_patch(&formatter, rest);
    return patcher_finish(formatter.patcher);
}
