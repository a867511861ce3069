// The `place` and `room` statements, which name places and may refer to each other in any order.
#include "game/level_text/place.h"
#include "game/level_text/reader.h"
#include "game/level_text/versions.h"

typedef enum Progress { PROGRESS_DONE, PROGRESS_WAITING, PROGRESS_BEGUN } Progress;

// The statement that defines a named place. A mark has none, and is done from the start.
typedef struct Definition {
    Progress progress;
    int statement;
    bool is_room;
    Text unseen;   // the places that it is made from, as far as they have not been looked at
    int wanted_by; // the place that is waiting for this one, or -1
} Definition;

static bool read_keyword_and_name(Reader *reader, bool *is_room, Text *name) {
    const Text keyword = scanner_take(&reader->scanner);
    *is_room = text_is(keyword, "room");
    return read_as(reader, WORD_KEYWORD,
                   reader_allows(reader, keyword, *is_room ? PLACES_SINCE : 1)) &&
           read_name(reader, WORD_PLACE_NAME,
                     *is_room ? "a name for the room" : "a name for the place", name);
}

static void declare(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    bool is_room = false;
    Text name;
    if (!read_keyword_and_name(reader, &is_room, &name)) {
        reader->has_faulty_walls |= is_room;
        return;
    }
    const bool is_reserved = version_reserves(reader->level->version, name);
    if (is_reserved && is_room) {
        scan_error(scanner, name, "'%.*s' is a keyword, so it cannot name a room", TEXT_ARG(name));
        report_suggest(scanner->report,
                       "the name comes first, as in 'room tower round 5,5 radius 2'");
        reader->has_faulty_walls = true;
    } else if (is_reserved) {
        scan_error(scanner, name, "'%.*s' is a keyword, so it cannot name a place", TEXT_ARG(name));
    }
    if (is_reserved && !is_room && !version_reserves(1, name)) {
        report_suggest(scanner->report,
                       "choose another name; if this was a level 1 file, put its header back and "
                       "let 'nightjar fmt --upgrade' rename the place");
    }
    // It is kept even so, or each use of it would be an error too.
    ARRAY_PUSH(reader->arena, &reader->level->places, (NamedPlace){name, PLACE_BROKEN, {0, 0}});
}

// The part of a definition that holds places.
static Text places_of(const Level *level, Text rest, bool is_room) {
    Text after_round = rest;
    const bool is_round = is_room && text_is(text_take_word(&after_round), "round");
    rest = is_round ? after_round : rest;
    Text places = place_take(&rest);
    while (is_room && !is_round && rest.length > 0) {
        const Text place = place_take(&rest);
        if (version_reserves(level->version, place)) {
            break;
        }
        places = text_span(places, place);
    }
    return places;
}

static void define(Reader *reader, const Definition *definition, NamedPlace *place) {
    NamedPlace defined = *place;
    bool is_room = false;
    reader_open(reader, definition->statement);
    read_keyword_and_name(reader, &is_room, &defined.name);
    if (is_room) {
        reader_close(reader, reader_count(reader, TOTAL_ROOMS, 1) &&
                                 read_room(reader, defined.name, place));
        reader->has_faulty_walls |= place->kind == PLACE_BROKEN;
    } else {
        const bool is_read = scan_named_place(&reader->scanner, reader->level, &defined);
        reader_close(reader, read_as(reader, WORD_PLACE, is_read));
        *place = reader->level->statements.items[reader->statement].is_faulty ? *place : defined;
    }
}

// Defines a place, after all that it is made from. A chain may be too long for the call stack.
static void resolve(Reader *reader, Definition *definitions, int index) {
    Level *level = reader->level;
    definitions[index].progress = PROGRESS_BEGUN;
    definitions[index].wanted_by = -1;
    while (index >= 0 && !reader->is_past_limit) {
        Definition *definition = &definitions[index];
        if (definition->unseen.length == 0) {
            define(reader, definition, &level->places.items[index]);
            definition->progress = PROGRESS_DONE;
            index = definition->wanted_by;
            continue;
        }
        const int needed = place_referred_to(level, place_take(&definition->unseen));
        if (needed >= 0 && definitions[needed].progress == PROGRESS_BEGUN) {
            const Text name = level->places.items[needed].name;
            scan_error(&reader->scanner, name, "the %s '%.*s' is defined in terms of itself",
                       definitions[needed].is_room ? "room" : "place", TEXT_ARG(name));
            definition->unseen.length = 0;
        } else if (needed >= 0 && definitions[needed].progress == PROGRESS_WAITING) {
            definitions[needed].progress = PROGRESS_BEGUN;
            definitions[needed].wanted_by = index;
            index = needed;
        }
    }
}

void read_places(Reader *reader, const int *statements, int count) {
    Level *level = reader->level;
    for (int i = 0; i < count; i++) {
        reader_open(reader, statements[i]);
        declare(reader);
        reader_close(reader, false); // until it is defined
    }
    reader_sort_names(reader, level->places.items, level->places.count, sizeof(NamedPlace),
                      "the place name");

    Definition *definitions = ARENA_NEW(reader->arena, Definition, level->places.count);
    for (int i = 0; i < count; i++) {
        Text rest = level->statements.items[statements[i]].text;
        const bool is_room = text_is(text_take_word(&rest), "room");
        const Text name = text_take_word(&rest);
        const int index = place_referred_to(level, name);
        if (index >= 0 && level->places.items[index].name.chars == name.chars &&
            !version_reserves(level->version, name)) {
            definitions[index] = (Definition){PROGRESS_WAITING, statements[i], is_room,
                                              .unseen = places_of(level, rest, is_room)};
        } else {
            reader->has_faulty_walls |= is_room;
        }
    }
    for (int i = 0; i < level->places.count; i++) {
        if (definitions[i].progress == PROGRESS_WAITING) {
            resolve(reader, definitions, i);
        }
    }
    rooms_index(reader->arena, &level->rooms, &level->map);
}
