// Names, and the `place` statements that may refer to each other in any order.
#include "game/level_text/place.h"
#include "game/level_text/reader.h"
#include "game/level_text/versions.h"

static bool is_name(Text word) {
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
    if (read_as(reader, role, name->length > 0 && is_name(*name))) {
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

typedef struct Pending {
    Text definition; // what follows the name; NULL chars once it is resolved, and for a mark
    int statement;
    bool visited;
    int wanted_by; // the place that is waiting for this one, or -1
} Pending;

static void declare_place(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    Text name;
    read_keyword(reader, "place");
    if (!read_name(reader, WORD_PLACE_NAME, "a name for the place", &name)) {
        return;
    }
    place_take(&scanner->rest);
    read_as(reader, WORD_PLACE, true);
    const bool is_reserved = version_reserves(reader->level->version, name);
    if (is_reserved) {
        scan_error(scanner, name, "'%.*s' is a keyword, so it cannot name a place", TEXT_ARG(name));
    }
    if (is_reserved && !version_reserves(1, name)) {
        report_suggest(scanner->report,
                       "choose another name; if this was a level 1 file, put its header back and "
                       "let 'nightjar fmt --upgrade' rename the place");
    }
    // It is kept even so, or each use of it would be an error too.
    ARRAY_PUSH(reader->arena, &reader->level->places, (NamedPlace){name, PLACE_BROKEN, {0, 0}});
}

// Follows a chain of definitions to its end, then defines its places from there back.
static void resolve_chain(Reader *reader, Pending *pending, int index) {
    Level *level = reader->level;
    Scanner *scanner = &reader->scanner;
    int last = -1;
    while (index >= 0 && pending[index].definition.chars && !pending[index].visited) {
        pending[index].visited = true;
        pending[index].wanted_by = last;
        last = index;
        scanner->rest = pending[index].definition;
        index = place_referred_to(level, scanner_peek(scanner));
    }
    if (index >= 0 && pending[index].definition.chars) {
        const Text name = level->places.items[index].name;
        scan_error(scanner, name, "the place '%.*s' is defined in terms of itself", TEXT_ARG(name));
    }
    for (; last >= 0; last = pending[last].wanted_by) {
        NamedPlace place = level->places.items[last];
        scanner->rest = pending[last].definition;
        pending[last].definition.chars = NULL;
        if (scan_named_place(scanner, level, &place) && scan_end(scanner)) {
            level->places.items[last] = place;
            level->statements.items[pending[last].statement].is_faulty = false;
        }
    }
}

void read_places(Reader *reader, const int *statements, int count) {
    Level *level = reader->level;
    for (int i = 0; i < count; i++) {
        reader_open(reader, statements[i]);
        declare_place(reader);
        reader_close(reader, false); // until it is resolved
    }
    reader_sort_names(reader, level->places.items, level->places.count, sizeof(NamedPlace),
                      "the place name");
    Pending *pending = ARENA_NEW(reader->arena, Pending, level->places.count);
    for (int i = 0; i < count; i++) {
        Text definition = level->statements.items[statements[i]].text;
        text_take_word(&definition);
        const Text name = text_take_word(&definition);
        const int index = place_referred_to(level, name);
        if (index >= 0 && level->places.items[index].name.chars == name.chars &&
            !version_reserves(level->version, name)) {
            pending[index].definition = definition;
            pending[index].statement = statements[i];
        }
    }
    for (int i = 0; i < level->places.count; i++) {
        resolve_chain(reader, pending, i);
    }
}
