// The places, times and names in a replay's statements.
#include "game/level_text/guard_names.h"
#include "game/level_text/place.h"
#include "game/replay/step_reader.h"

enum { LONGEST_PATH = 4096 };

bool scan_path(Scanner *scanner, const char *what, Text *path) {
    if (scanner->rest.length > LONGEST_PATH) {
        return scan_error(scanner, scanner->rest, "this path is past the limit of 4,096 bytes");
    }
    *path = text_unquote(scanner->rest);
    scanner->rest = text_skip(scanner->rest, scanner->rest.length);
    return path->length > 0 || scan_expected(scanner, *path, what);
}

void step_log_keywords(StepReader *reader) {
    word_log_add(reader->words, &reader->scanner, WORD_KEYWORD, true);
}

// With no level to look it up in, a name or a place need only be there.
static bool skip_value(StepReader *reader, const char *what) {
    Scanner *scanner = &reader->scanner;
    const Text word = place_take(&scanner->rest);
    if (word.length == 0 || scanner_is_foreign(word)) {
        return scan_expected(scanner, word, what);
    }
    // A point is the same on every level.
    Scanner point = *scanner;
    point.rest = word;
    return word.chars[0] != '(' || scan_place(&point, &(Level){0}, &(Point){0});
}

bool step_read_place(StepReader *reader, Point *place) {
    step_log_keywords(reader);
    return word_log_add(reader->words, &reader->scanner, WORD_PLACE,
                        reader->level ? scan_place(&reader->scanner, reader->level, place)
                                      : skip_value(reader, "a place"));
}

bool step_read_time(StepReader *reader, Ticks *ticks) {
    step_log_keywords(reader);
    return word_log_add(reader->words, &reader->scanner, WORD_TIME,
                        scan_time(&reader->scanner, ticks));
}

bool step_read_direction(StepReader *reader, int *degrees) {
    step_log_keywords(reader);
    return word_log_add(reader->words, &reader->scanner, WORD_DIRECTION,
                        scan_direction(&reader->scanner, degrees));
}

static bool scan_guard_name(Scanner *scanner, const Level *level, int *guard) {
    const Text name = scanner_take(scanner);
    REPORT_OFFER_NAMES(scanner->report, name, &level->guards);
    *guard = ARRAY_FIND(&level->guards, &name, level_compare_names);
    if (*guard < 0) {
        scan_expected(scanner, name, "the name of one of the level's guards");
        suggest_guard(scanner->report, level, name);
    }
    return *guard >= 0;
}

bool step_read_guard_name(StepReader *reader, int *guard) {
    step_log_keywords(reader);
    return word_log_add(reader->words, &reader->scanner, WORD_GUARD,
                        reader->level ? scan_guard_name(&reader->scanner, reader->level, guard)
                                      : skip_value(reader, "the name of a guard"));
}

bool step_read_thing_name(StepReader *reader, ThingKind kind, int *index) {
    step_log_keywords(reader);
    // It is logged as a place, since one may stand for the name, and a name is laid out alike.
    return word_log_add(reader->words, &reader->scanner, WORD_PLACE,
                        reader->level ? scan_thing(&reader->scanner, reader->things, kind, index)
                                      : skip_value(reader, "a name"));
}
