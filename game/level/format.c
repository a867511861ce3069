#include "game/level/format.h"

enum { NARROWEST_COLUMN = 4 };

typedef struct Formatter {
    Arena *arena;
    const Level *level;
    int column; // the width of each of the map's
    int next_row;
    PatchList patches; // all that lies between one comment and the next is one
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
static bool is_keyword(Text statement, int index, Text word) {
    static const struct {
        const char *statement, *word;
        int from; // the first of the statement's words that could be it
    } KEYWORDS[] = {
        {"nightjar", "level", 1}, {"wall", "low", 1},   {"door", "locked", 3},
        {"lamp", "radius", 2},    {"guard", "at", 2},   {"guard", "loop", 2},
        {"guard", "pace", 2},     {"guard", "wait", 3}, {"guard", "face", 3},
    };
    // These statements hold no names and no text.
    static const char *const ALL_KEYWORDS[] = {"set", "season", "sky", "weather"};
    bool found = index == 0 || keywords_find(KEYWORDS(ALL_KEYWORDS), statement) >= 0;
    for (int i = 0; i < COUNT_OF(KEYWORDS) && !found; i++) {
        found = index >= KEYWORDS[i].from && text_is(word, KEYWORDS[i].word) &&
                text_is(statement, KEYWORDS[i].statement);
    }
    return found;
}

static bool qualifies_stop(Text word) {
    return text_is(word, "wait") || text_is(word, "face");
}

static void write_statement(Text rest, Buffer *out) {
    const Text statement = text_take_word(&rest);
    buffer_append_folded(out, statement);
    if (text_is(statement, "ground")) {
        // It is part of a file's name, so its spaces count.
        buffer_append_char(out, ' ');
        buffer_append(out, rest);
        return;
    }
    Text previous = statement;
    bool ends_stop = false;
    for (int index = 1; rest.length > 0; index++) {
        const Text word = text_take_word(&rest);
        buffer_append(out, text_of(ends_stop && !qualifies_stop(word) ? "  " : " "));
        (is_keyword(statement, index, word) ? buffer_append_folded : buffer_append)(out, word);
        ends_stop = index > 3 && text_is(statement, "guard") && qualifies_stop(previous);
        previous = word;
    }
}

static void end_patch(Formatter *formatter, Text kept) {
    const Text where = {formatter->start, (int)(kept.chars - formatter->start)};
    ARRAY_PUSH(formatter->arena, &formatter->patches, (Patch){where, buffer_text(&formatter->out)});
    formatter->start = kept.chars + kept.length;
    formatter->out = (Buffer){.arena = formatter->arena};
}

static void write_line(Formatter *formatter, Text line) {
    const Level *level = formatter->level;
    const Text before_comment = scanner_without_comment(line);
    const Text statement = text_trim(before_comment);
    const Text comment = text_skip(line, before_comment.length);
    if (formatter->next_row < level->map.rows &&
        statement.chars == level->rows[formatter->next_row].chars) {
        write_row(formatter);
    } else {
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
    Formatter formatter = {arena, level, column_width(level), .start = rest.chars,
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
    return source_patch(arena, level->source, bytes, &formatter.patches);
}
