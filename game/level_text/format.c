#include "game/level_text/format.h"

#include "game/level_text/place.h"
#include "game/level_text/reader.h"

enum { NARROWEST_COLUMN = 4 };

typedef struct Formatter {
    const Level *level;
    int column; // the width of each of the map's
    int next_row;
    Patcher *patcher;  // all that lies between one comment and the next is one patch
    const char *start; // of the patch in hand
    Buffer out;        // and its new text
} Formatter;

// It is even, so that odd rows can sit half a cell to the right.
static int column_width(const Level *level) {
    int width = NARROWEST_COLUMN;
    for (int row = 0; row < level->map.rows; row++) {
        for (Text rest = level->rows[row]; rest.length > 0;) {
            width = int_max(width, text_char_count(text_take_word(&rest)) + 1);
        }
    }
    return width + width % 2;
}

static void write_row(Formatter *formatter) {
    const int row = formatter->next_row++;
    Text rest = formatter->level->rows[row];
    int gap = row % 2 * formatter->column / 2;
    for (int col = 0; rest.length > 0; col++) {
        const Text word = text_take_word(&rest);
        buffer_printf(&formatter->out, "%*s%c", gap, "",
                      map_terrain(&formatter->level->map, (Cell){col, row})->symbol);
        buffer_append(&formatter->out, text_skip(word, 1));
        gap = formatter->column - text_char_count(word);
    }
}

// A place may be called by one of these too, but its case means nothing either.
static bool is_keyword(const Statement *statement, int index, Text word) {
    if (statement->keywords_from == 0 || index < statement->keywords_from) {
        return false;
    }
    bool found = statement->keywords == NULL;
    for (Text rest = text_of(found ? "" : statement->keywords); !found && rest.length > 0;) {
        found = text_compare(word, text_take_word(&rest)) == 0;
    }
    return found;
}

static bool qualifies_stop(Text word) {
    return text_is(word, "wait") || text_is(word, "face");
}

static void write_point(Text *rest, Buffer *out) {
    Text point = text_prefix(*rest, text_find(*rest, ')') + 1);
    *rest = text_trim(text_skip(*rest, point.length));
    while (point.length > 0) {
        for (Text word = text_take_word(&point); word.length > 0;) {
            const Codepoint next = text_take_char(&word);
            buffer_append_char(out, unicode_is_minus(next) ? '-' : next);
        }
        buffer_append(out, text_of(point.length > 0 ? " " : ""));
    }
}

typedef void Append(Buffer *buffer, Text text);

// Writes the next value as one word, or as a point, however it was typed.
static void write_value(Text *rest, Append *append, Buffer *out) {
    Text after = *rest;
    const Quantity quantity = quantity_take(&after);
    // What starts with any other character may be a name.
    if (quantity.unit != UNIT_NONE && (unsigned char)rest->chars[0] < 0x80) {
        const char *symbol = unit_symbol(quantity.unit);
        const Text unit = text_skip(quantity.written, quantity.number.length);
        buffer_append(out, quantity.number);
        append(out, text_is(unit, symbol) ? unit : text_of(symbol));
        *rest = after;
    } else if (rest->chars[0] == '(') {
        write_point(rest, out);
    } else {
        for (Text place = place_take_word(rest); place.length > 0;) {
            append(out, text_take_word(&place));
        }
    }
}

// It is part of a file's name, so its spaces count, and so do quotation marks inside its own.
static Text plain_ground(Text written) {
    const Text name = text_unquote(written);
    return text_unquote(name).length == name.length ? name : written;
}

static void write_statement(Text rest, Buffer *out) {
    // The header and the map's `end` have no row, and are keywords throughout.
    static const Statement FRAME = {.keywords_from = 1};
    const Text keyword = text_take_word(&rest);
    const int row = keywords_find(statement_keywords(), keyword);
    const Statement *statement = row >= 0 ? &STATEMENTS[row] : &FRAME;
    buffer_append_folded(out, keyword);
    if (text_is(keyword, "ground")) {
        buffer_append_char(out, ' ');
        buffer_append(out, plain_ground(rest));
        return;
    }
    const bool has_stops = text_is(keyword, "guard");
    Text previous = keyword;
    bool ends_stop = false;
    for (int index = 1; rest.length > 0; index++) {
        Text after = rest;
        const Text word = text_take_word(&after);
        buffer_append(out, text_of(ends_stop && !qualifies_stop(word) ? "  " : " "));
        if (statement->text_from > 0 && index >= statement->text_from) {
            buffer_append(out, text_take_word(&rest));
        } else {
            write_value(&rest,
                        is_keyword(statement, index, word) ? buffer_append_folded : buffer_append,
                        out);
        }
        ends_stop = has_stops && index > 3 && qualifies_stop(previous);
        previous = word;
    }
}

static void end_patch(Formatter *formatter, Text kept) {
    const Text where = {formatter->start, (int)(kept.chars - formatter->start)};
    patcher_replace(formatter->patcher, where, buffer_text(&formatter->out));
    formatter->start = kept.chars + kept.length;
    buffer_clear(&formatter->out);
}

static void write_line(Formatter *formatter, Text line) {
    const Level *level = formatter->level;
    const Text before_comment = scanner_without_comment(line);
    const Text statement = text_trim(before_comment);
    const Text comment = text_skip(line, before_comment.length);
    if (formatter->next_row < level->map.rows &&
        statement.chars == level->rows[formatter->next_row].chars) {
        write_row(formatter);
    } else if (statement.length > 0) {
        write_statement(statement, &formatter->out);
    }
    if (comment.length > 0) {
        buffer_append(&formatter->out, text_of(statement.length > 0 ? "   " : ""));
        end_patch(formatter, comment);
    }
    buffer_append_char(&formatter->out, '\n');
}

Text level_format(Arena *arena, const Level *level, Text bytes) {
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
