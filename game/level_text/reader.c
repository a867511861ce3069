// The steps that the reading of every statement shares.
#include "game/level_text/reader.h"

#include "game/level_text/place.h"
#include "game/level_text/versions.h"

void reader_open(Reader *reader, int statement) {
    const Text text = reader->level->statements.items[statement].text;
    reader->statement = statement;
    reader->scanner.statement = reader->scanner.rest = text;
    reader->words.next = text.chars;
    reader->first_words[statement] = reader->words.words.count;
}

bool reader_open_next(Reader *reader) {
    const bool has_next = reader->statement + 1 < reader->level->statements.count;
    if (has_next) {
        reader_open(reader, reader->statement + 1);
    }
    return has_next;
}

void reader_close(Reader *reader, bool is_read) {
    Statement *statement = &reader->level->statements.items[reader->statement];
    statement->word_count = reader->words.words.count - reader->first_words[reader->statement];
    statement->is_faulty = !is_read || !scan_end(&reader->scanner);
}

int reader_find_type(const Reader *reader, Text keyword) {
    return keywords_find(
        (Keywords){reader->types.items, reader->types.count, sizeof(StatementType)}, keyword);
}

bool reader_allows(const Reader *reader, Text word, int since) {
    return since <= reader->newest_version ||
           scan_too_new(&reader->scanner, reader->level, word, since);
}

bool read_as(Reader *reader, WordRole role, bool is_read) {
    return word_log_add(&reader->words, &reader->scanner, role, is_read);
}

bool read_keyword(Reader *reader, const char *keyword) {
    return read_as(reader, WORD_KEYWORD, scanner_accept(&reader->scanner, keyword));
}

bool read_choice(Reader *reader, const char *what, Keywords choices, int *row) {
    int found = 0;
    if (!read_as(reader, WORD_CHOICE, scan_keyword(&reader->scanner, what, choices, &found))) {
        return false;
    }
    *row = found;
    return true;
}

bool read_place(Reader *reader, Point *position) {
    return read_as(reader, WORD_PLACE, scan_place(&reader->scanner, reader->level, position));
}

bool read_place_on_map(Reader *reader, Point *position) {
    return read_as(reader, WORD_PLACE,
                   scan_place_on_map(&reader->scanner, reader->level, position));
}

bool read_length(Reader *reader, const char *what, Fixed least, Fixed most, Fixed *length) {
    const Text word = scanner_take(&reader->scanner);
    return read_as(reader, WORD_NUMBER,
                   scan_decimal(&reader->scanner, word, what, least, most, length));
}

bool read_direction(Reader *reader, Bearing *bearing) {
    int degrees = 0;
    const bool is_read = scan_direction(&reader->scanner, &degrees);
    *bearing = DEGREES(degrees);
    return read_as(reader, WORD_DIRECTION, is_read);
}

bool read_text(Reader *reader, const char *what, Text *text, Text *written) {
    Scanner *scanner = &reader->scanner;
    if (scanner_at_end(scanner)) {
        return scan_expected(scanner, scanner->rest, what);
    }
    *written = text_trim(scanner->rest);
    Buffer words = {.arena = reader->arena};
    while (!scanner_at_end(scanner)) {
        buffer_append(&words, text_of(words.length > 0 ? " " : ""));
        buffer_append_printable(&words, scanner_take(scanner));
    }
    *text = buffer_text(&words);
    return read_as(reader, WORD_TEXT, true);
}
