// The statements that put a thing in the level. Its row of THING_TYPES says what each one takes.
#include "game/level_text/reader.h"

#include <stdio.h>
#include <string.h>

#define SMALLEST_RADIUS FIXED_MILLI(100)
#define LARGEST_RADIUS FIXED_MILLI(64000)

// Words for a message. They are on the stack, since every statement makes them.
typedef struct Phrase {
    char chars[64];
} Phrase;

static Phrase phrase_of(const char *before, const ThingType *type, const char *after) {
    Phrase phrase;
    snprintf(phrase.chars, sizeof phrase.chars, "%s %s%s", before, type->keyword, after);
    return phrase;
}

static bool has_radius(const ThingType *type) {
    return type->radius > 0;
}

static bool read_radius(Reader *reader, const ThingType *type, Thing *thing) {
    const Phrase what =
        phrase_of(strchr("aeiou", type->keyword[0]) ? "an" : "a", type, "'s radius");
    const Text word = scanner_take(&reader->scanner);
    return read_as(reader, WORD_NUMBER,
                   scan_decimal(&reader->scanner, word, what.chars, SMALLEST_RADIUS, LARGEST_RADIUS,
                                &thing->radius));
}

static bool has_lock(const ThingType *type) {
    return type->form == THING_FORM_SEGMENT;
}

static bool read_lock(Reader *reader, const ThingType *type, Thing *thing) {
    (void)type;
    const Scanner *scanner = &reader->scanner;
    const ThingList *keys = &reader->level->things[THING_KEY];
    Text name;
    if (!read_name(reader, WORD_THING, "the name of a key", &name)) {
        return false;
    }
    thing->key = ARRAY_FIND(keys, &name, level_compare_names);
    if (thing->key >= 0) {
        return true;
    }
    scan_error(scanner, name, "no key is called '%.*s'", TEXT_ARG(name));
    if (!REPORT_SUGGEST_NAME(scanner->report, name, keys)) {
        report_suggest(scanner->report, "add it with 'key %.*s PLACE'", TEXT_ARG(name));
    }
    return false;
}

// They follow the places, in any order.
static const struct {
    const char *keyword;
    bool (*applies)(const ThingType *type);
    bool (*read)(Reader *reader, const ThingType *type, Thing *thing);
} OPTIONS[] = {
    {"radius", has_radius, read_radius},
    {"locked", has_lock, read_lock},
};

static bool read_options(Reader *reader, const ThingType *type, Thing *thing) {
    const Scanner *scanner = &reader->scanner;
    Text given[COUNT_OF(OPTIONS)] = {0};
    for (bool is_first = true; !scanner_at_end(scanner); is_first = false) {
        const Text word = scanner_peek(scanner);
        const int row = keywords_find(KEYWORDS(OPTIONS), word);
        if (row < 0 || !OPTIONS[row].applies(type)) {
            // A bare number after the place is most likely meant as that.
            return is_first && has_radius(type) ? scan_expected(scanner, word, "'radius'")
                                                : scan_end(scanner);
        }
        read_keyword(reader, OPTIONS[row].keyword);
        if (given[row].length > 0) {
            return scan_repeated(scanner, word, given[row], "the option");
        }
        given[row] = word;
        if (!OPTIONS[row].read(reader, type, thing)) {
            return false;
        }
    }
    return true;
}

static bool read_position(Reader *reader, const ThingType *type, Thing *thing) {
    const bool is_segment = type->form == THING_FORM_SEGMENT;
    if (is_segment ? !read_segment(reader, &thing->a, &thing->b, true)
                   : !read_place_on_map(reader, &thing->a)) {
        return false;
    }
    thing->b = is_segment ? thing->b : thing->a;
    thing->position = point_add(thing->a, point_scale(point_sub(thing->b, thing->a), 1, 2));
    return true;
}

bool read_thing(Reader *reader) {
    const ThingKind kind = reader->type->thing;
    const ThingType *type = &THING_TYPES[kind];
    Thing thing = {.key = NO_KEY, .radius = type->radius, .written = reader->scanner.statement};
    if (type->is_named && !read_name(reader, WORD_THING_NAME,
                                     phrase_of("a name for the", type, "").chars, &thing.name)) {
        return false;
    }
    const bool is_placed = read_position(reader, type, &thing);
    const bool is_read = is_placed && read_options(reader, type, &thing);
    // One with a name is kept even with a bad place, or what refers to it would be an error too.
    return (is_placed || type->is_named) && reader_add_thing(reader, kind, thing) && is_read;
}

// Segments come after points, since they name the keys that unlock them.
Pass reader_pass_of_thing(ThingKind kind) {
    return THING_TYPES[kind].form == THING_FORM_SEGMENT ? PASS_REST : PASS_POINTS;
}

static int compare_things(const void *left, const void *right) {
    const Thing *a = left;
    const Thing *b = right;
    const int order =
        point_equal(a->a, b->a) ? point_compare(a->b, b->b) : point_compare(a->a, b->a);
    return order != 0         ? order
           : a->key != b->key ? COMPARE(a->key, b->key)
                              : COMPARE(a->radius, b->radius);
}

void reader_sort_things(const Reader *reader, ThingKind kind) {
    const ThingType *type = &THING_TYPES[kind];
    const ThingList *things = &reader->level->things[kind];
    if (type->is_named) {
        reader_sort_names(reader, things->items, things->count, sizeof(Thing),
                          phrase_of("the", type, "").chars);
    } else {
        ARRAY_SORT(things, compare_things);
    }
}
