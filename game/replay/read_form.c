// Reading a statement for its words alone, with no level to give them a meaning.
#include "game/replay/step_reader.h"

static bool read_set(StepReader *reader) {
    Scanner *scanner = &reader->scanner;
    int row = 0;
    if (!scan_keyword(scanner, "the name of a tuning number", KEYWORDS(TUNABLES), &row)) {
        return false;
    }
    step_log_keywords(reader);
    const Text value = quantity_take(&scanner->rest).written;
    word_log_add(reader->words, scanner, WORD_NUMBER, true);
    return (number_prefix(value).length > 0 || scan_not_a_number(scanner, value, "a number")) &&
           (!scanner_accept(scanner, "for") || step_read_guard_name(reader, &(int){0})) &&
           scan_end(scanner);
}

static bool read_words(StepReader *reader) {
    Scanner *scanner = &reader->scanner;
    if (scanner_accept(scanner, "set")) {
        return read_set(reader);
    }
    if (scanner_accept(scanner, "start")) {
        return step_read_start_keyword(reader) && step_read_place(reader, &(Point){0}) &&
               scan_end(scanner);
    }
    if (scanner_accept(scanner, "include")) {
        step_log_keywords(reader);
        return word_log_add(reader->words, scanner, WORD_FILE_NAME,
                            scan_path(scanner, "the path of a replay", &(Text){0}));
    }
    return step_read(reader, &(Step){0});
}

bool step_read_form(StepReader *reader, Text statement) {
    reader->scanner.statement = reader->scanner.rest = statement;
    reader->words->words.count = 0;
    reader->words->next = statement.chars;
    if (!read_words(reader)) {
        return false;
    }
    step_log_keywords(reader);
    return true;
}
