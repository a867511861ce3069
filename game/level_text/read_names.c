// Names: what one may be, and that none is used twice.
#include "game/level_text/read.h"
#include "game/level_text/reader.h"

bool name_is_valid(Text word) {
    if (word.length == 0) {
        return false;
    }
    for (bool first = true; word.length > 0; first = false) {
        const Codepoint next = text_take_char(&word);
        const bool letter = unicode_is_letter(next) || (next > 0xFF && !unicode_is_control(next));
        const bool joiner = next == '_' || next == '-' || next == '\'' || next == '.';
        if (!letter && (first || !(joiner || (next >= '0' && next <= '9')))) {
            return false;
        }
    }
    return true;
}

bool read_name(Reader *reader, WordRole role, const char *what, Text *name) {
    Scanner *scanner = &reader->scanner;
    *name = scanner_take(scanner);
    if (read_as(reader, role, name_is_valid(*name))) {
        return true;
    }
    scan_expected(scanner, *name, what);
    report_suggest(scanner->report, "a name is a letter, then letters, digits, '-' or '_'");
    return false;
}

static int compare_names_then_lines(const void *left, const void *right) {
    const int order = level_compare_names(left, right);
    return order != 0 ? order : COMPARE(((const Text *)left)->chars, ((const Text *)right)->chars);
}

void reader_sort_names(const Reader *reader, void *items, int count, size_t item_size,
                       const char *what) {
    array_sort(items, count, item_size, compare_names_then_lines);
    for (int i = 1; i < count; i++) {
        const void *item = (const char *)items + (size_t)i * item_size;
        const void *previous = (const char *)item - item_size;
        if (level_compare_names(previous, item) == 0) {
            scan_repeated(&reader->scanner, *(const Text *)item, *(const Text *)previous, what);
        }
    }
}
