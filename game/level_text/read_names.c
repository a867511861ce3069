// Names, and the `place` statements that may refer to each other in any order.
#include "game/level_text/place.h"
#include "game/level_text/reader.h"

// These could not be told from a place in the statements that use them.
static const char *const RESERVED[] = {"low", "wait", "face"};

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

bool reader_scan_name(Scanner *scanner, const char *what, Text *name) {
    *name = scanner_take(scanner);
    if (name->length > 0 && is_name(*name)) {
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
    bool visited;
    int wanted_by; // the place that is waiting for this one, or -1
} Pending;

static void declare_place(Reader *reader, Text definition) {
    Scanner *scanner = &reader->scanner;
    scanner->rest = definition;
    Text name;
    if (!reader_scan_name(scanner, "a name for the place", &name)) {
        return;
    }
    if (keywords_find(KEYWORDS(RESERVED), name) >= 0) {
        scan_error(scanner, name, "'%.*s' is a keyword, so it cannot name a place", TEXT_ARG(name));
        return;
    }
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
        }
    }
}

void reader_define_places(Reader *reader, const Text *definitions, int count) {
    Level *level = reader->level;
    for (int i = 0; i < count; i++) {
        declare_place(reader, definitions[i]);
    }
    reader_sort_names(reader, level->places.items, level->places.count, sizeof(NamedPlace),
                      "the place name");
    Pending *pending = ARENA_NEW(reader->arena, Pending, level->places.count);
    for (int i = 0; i < count; i++) {
        Text definition = definitions[i];
        const Text name = text_take_word(&definition);
        const int index = place_referred_to(level, name);
        if (index >= 0 && level->places.items[index].name.chars == name.chars) {
            pending[index].definition = definition;
        }
    }
    for (int i = 0; i < level->places.count; i++) {
        resolve_chain(reader, pending, i);
    }
}
