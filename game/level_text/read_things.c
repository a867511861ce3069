// The statements that put a thing at a point. Its row of THING_TYPES says what each one takes.
#include "game/level/thing_styles.h"
#include "game/level_text/options.h"
#include "game/level_text/place.h"

#include <stdio.h>

bool read_start(Reader *reader) {
    Level *level = reader->level;
    const Scanner *scanner = &reader->scanner;
    if (level->start_written.length > 0) {
        Text statement = scanner->statement;
        return scan_repeated(scanner, text_take_word(&statement), level->start_written,
                             "the statement");
    }
    const bool is_read = read_place_on_map(reader, &level->start);
    level->start_written = scanner->statement;
    return is_read;
}

static Options options_of(ThingKind kind) {
    const ThingType *type = &THING_TYPES[kind];
    const ThingStyles styles = thing_styles(kind);
    return (Options){{[OPTION_RADIUS] = type->radius > 0,
                      [OPTION_DARK] = kind == THING_LAMP,
                      [OPTION_NAME] = !type->takes_name && type->flags > 0,
                      [OPTION_AS] = styles.count > 0,
                      [OPTION_OPTIONAL] = kind == THING_LOOT,
                      [OPTION_CALLED] = kind == THING_LOOT},
                     type->keyword,
                     {styles.items, styles.count, sizeof(ThingStyle)},
                     .radius = type->radius};
}

// `$` would mean something else after each `loot`, and the order of statements must mean nothing.
static bool check_own_mark(const Reader *reader, ThingKind kind) {
    const Scanner *scanner = &reader->scanner;
    const Text mark = place_before_corner(scanner_peek(scanner));
    if (place_kind_of_mark(mark) != (int)kind) {
        return true;
    }
    scan_error(scanner, mark, "'%.*s' cannot place more of its own kind", TEXT_ARG(mark));
    report_suggest(scanner->report, "name the place with 'place NAME 3,2', and use that name");
    return false;
}

// In level 1 a place may be called `on`.
static bool carrier_is_next(const Reader *reader) {
    const Text word = scanner_peek(&reader->scanner);
    return text_is(word, "on") && place_referred_to(reader->level, word) < 0;
}

static bool read_carrier(Reader *reader, const ThingType *type, Text *guard) {
    Scanner *scanner = &reader->scanner;
    const Text keyword = scanner_take(scanner);
    read_as(reader, WORD_KEYWORD, true);
    if (!type->is_taken) {
        scan_error(scanner, keyword, "a guard can carry only keys and loot");
        report_suggest(scanner->report, "give the %s a place, with no 'on'", type->keyword);
        return false;
    }
    if (!reader_allows(reader, keyword, HEISTS_SINCE)) {
        return false;
    }
    if (read_name(reader, WORD_GUARD, "the name of the guard who carries it", guard)) {
        return true;
    }
    report_suggest(scanner->report, "for one that lies at a place, leave out 'on'");
    return false;
}

static bool read_position(Reader *reader, const Options *options, Point *position) {
    const Text words = reader->scanner.rest;
    if (read_place_on_map(reader, position)) {
        return true;
    }
    options_suggest_for_place(reader, options, words, false);
    return false;
}

bool read_thing(Reader *reader) {
    const ThingKind kind = reader->type->thing;
    const ThingType *type = &THING_TYPES[kind];
    Options options = options_of(kind);
    char what[64];
    snprintf(what, sizeof what, "a name for the %s", type->keyword);
    if (!reader_count(reader, TOTAL_GOALS, type->form == THING_FORM_MARK) ||
        (type->takes_name && !read_name(reader, WORD_THING_NAME, what, &options.name))) {
        return false;
    }
    Point position = {0, 0};
    if (type->is_taken && reader->newest_version >= HEISTS_SINCE) {
        scanner_offer(&reader->scanner, "on");
    }
    const bool is_carried = carrier_is_next(reader);
    NamedCarrier carried = {kind, reader->level->things[kind].count,
                            .statement = reader->statement};
    const bool is_placed =
        is_carried ? read_carrier(reader, type, &carried.guard)
                   : check_own_mark(reader, kind) && read_position(reader, &options, &position);
    const bool is_read = is_placed && options_read(reader, &options);

    Thing thing = thing_at(position, reader->scanner.statement);
    thing.name = options.name;
    thing.radius = options.radius;
    thing.style = options.style;
    thing.is_optional = options_have(&options, OPTION_OPTIONAL);
    thing.title = options.title;
    thing.title_written = options.title_written;
    thing.starts_set = options_have(&options, OPTION_DARK);
    // Any guard will do for now, to keep it from being taken for a place.
    thing.carrier = is_carried && is_placed ? 0 : NO_GUARD;
    // A goal is kept even with a bad place, or what refers to it would be an error too.
    if (!(is_placed || type->is_goal) || !reader_add_thing(reader, kind, thing)) {
        return false;
    }
    if (thing.carrier != NO_GUARD) {
        ARRAY_PUSH(reader->arena, &reader->carried, carried);
    }
    return is_read;
}

void reader_find_carriers(Reader *reader) {
    Level *level = reader->level;
    for (int i = 0; i < reader->carried.count; i++) {
        const NamedCarrier *carried = &reader->carried.items[i];
        Thing *thing = &level->things[carried->kind].items[carried->index];
        thing->carrier =
            reader->is_past_limit ? NO_GUARD : reader_find_guard(reader, carried->guard);
        if (thing->carrier == NO_GUARD) {
            level->statements.items[carried->statement].is_faulty = true;
        } else {
            const Round *round = &level->guards.items[thing->carrier].round;
            thing->position = thing->a = thing->b = round->stops.items[0].position;
        }
    }
}

Pass reader_pass_of_thing(ThingKind kind) {
    static const Pass PASSES[THING_KIND_COUNT] = {
        [THING_EXIT] = PASS_EXITS, [THING_LOOT] = PASS_LOOT, [THING_DOOR] = PASS_OPENINGS};
    return PASSES[kind] != PASS_MAP ? PASSES[kind] : PASS_POINTS;
}

static int compare_things(const void *left, const void *right) {
    const Thing *a = left;
    const Thing *b = right;
    const int orders[] = {point_compare(a->a, b->a),
                          point_compare(a->b, b->b),
                          COMPARE(a->key, b->key),
                          COMPARE(a->radius, b->radius),
                          COMPARE(a->starts_set, b->starts_set),
                          COMPARE(a->is_barred, b->is_barred),
                          COMPARE(a->carrier, b->carrier),
                          COMPARE(a->style, b->style)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return text_compare(a->name, b->name);
}

void reader_sort_things(const Reader *reader, ThingKind kind) {
    Level *level = reader->level;
    const ThingList *things = &level->things[kind];
    const char *noun = arena_printf(reader->arena, "the %s", THING_TYPES[kind].keyword);
    if (THING_TYPES[kind].is_named) {
        reader_sort_names(reader, things->items, things->count, sizeof(Thing), noun);
        return;
    }
    ARRAY_SORT(things, compare_things);
    NameList names = {0};
    for (int i = 0; i < things->count; i++) {
        if (things->items[i].name.length > 0) {
            ARRAY_PUSH(reader->arena, &names, things->items[i].name);
        }
        if (things->items[i].is_optional) {
            ARRAY_PUSH(reader->arena, &level->optional_loot, i);
        }
    }
    reader_sort_names(reader, names.items, names.count, sizeof(Text), noun);
}
