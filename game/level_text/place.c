#include "game/level_text/place.h"

const char *const CORNER_NAMES[CORNER_COUNT] = {"n", "ne", "se", "s", "sw", "nw"};

int place_kind_of_mark(Text mark) {
    for (int kind = 0; kind < THING_KIND_COUNT && mark.length == 1; kind++) {
        if (THING_TYPES[kind].form == THING_FORM_MARK && THING_TYPES[kind].mark == mark.chars[0]) {
            return kind;
        }
    }
    return -1;
}

Text place_written_for_mark(const Level *level, Text mark) {
    if (mark.length == 1 && mark.chars[0] == START_MARK) {
        return level->start_written;
    }
    const int kind = place_kind_of_mark(mark);
    for (int i = 0; kind >= 0 && i < level->things[kind].count; i++) {
        const Thing *thing = level_thing(level, (ThingKind)kind, i);
        if (thing->carrier == NO_GUARD) {
            return thing->written;
        }
    }
    return (Text){0};
}

Text place_before_corner(Text word) {
    const int colon = text_find(word, ':');
    return colon < 0 ? word : text_prefix(word, colon);
}

int place_referred_to(const Level *level, Text word) {
    const Text name = place_before_corner(word);
    return ARRAY_FIND(&level->places, &name, level_compare_names);
}

static bool is_whole(Text word) {
    int64_t value = 0;
    return number_parse_whole(word, &value);
}

Text place_take_word(Text *rest) {
    const Text word = text_take_word(rest);
    // A cell is a column, a comma and a row, with or without blanks between.
    Text after = text_span(word, *rest);
    const Text column = number_prefix(after);
    after = text_trim(text_skip(after, column.length));
    if (!is_whole(column) || after.length == 0 || after.chars[0] != ',') {
        return word;
    }
    after = text_skip(after, 1);
    const Text row = text_take_word(&after);
    if (!is_whole(place_before_corner(row))) {
        return word;
    }
    *rest = after;
    return text_span(word, row);
}

static bool is_point(Text text) {
    return text.length > 0 && text.chars[0] == '(';
}

Text place_take(Text *rest) {
    if (!is_point(*rest)) {
        return place_take_word(rest);
    }
    const int close = text_find(*rest, ')');
    const Text point = close < 0 ? *rest : text_prefix(*rest, close + 1);
    *rest = text_trim(text_skip(*rest, point.length));
    return point;
}

bool place_is_meant(const Level *level, Text text) {
    const Text word = place_take(&text);
    return word.length > 0 && ((unsigned char)word.chars[0] < 'A' || text_find(word, ',') >= 0 ||
                               place_referred_to(level, word) >= 0);
}

static bool scan_free_point(const Scanner *scanner, Text whole, Point *position) {
    Text inside = text_skip(whole, 1);
    if (!text_strip_suffix(&inside, ")")) {
        scan_error(scanner, whole, "this point has no closing ')'");
        report_suggest(scanner->report, "write a point as (12.5 7.25)");
        return false;
    }
    Text x = text_take_word(&inside);
    Text y = text_take_word(&inside);
    y = text_is(y, ",") ? text_take_word(&inside) : y;
    if (y.length == 0 || inside.length > 0) {
        scan_error(scanner, whole, "a point is two numbers with a space between");
        report_suggest(scanner->report, "write a point as (3 2), or a cell as 3,2");
        return false;
    }
    text_strip_suffix(&x, ",");
    const Fixed limit = COORDINATE_LIMIT * FIXED_ONE;
    return scan_decimal(scanner, x, "a coordinate", -limit, limit, &position->x) &&
           scan_decimal(scanner, y, "a coordinate", -limit, limit, &position->y);
}

static bool scan_cell(const Scanner *scanner, const Map *map, Text word, NamedPlace *place) {
    const int comma = text_find(word, ',');
    int64_t col = 0;
    int64_t row = 0;
    if (comma < 0 || !number_parse_whole(text_trim(text_prefix(word, comma)), &col) ||
        !number_parse_whole(text_trim(text_skip(word, comma + 1)), &row)) {
        scan_expected(scanner, word, "a place");
        const bool is_listed = word.length > 0 && word.chars[word.length - 1] == ',';
        report_suggest(scanner->report, "%swrite a cell as 3,2, or a point as (3.5 2) in brackets",
                       is_listed ? "put no comma between places; " : "");
        return false;
    }
    if (col < 0 || col >= map->cols || row < 0 || row >= map->rows) {
        scan_error(scanner, word, "cell %.*s is off the map", TEXT_ARG(word));
        report_suggest(scanner->report, "cells run from 0,0 to %d,%d", map->cols - 1,
                       map->rows - 1);
        return false;
    }
    place->position = hex_centre((Cell){(int)col, (int)row});
    return true;
}

static void place_put(NamedPlace *place, Point position) {
    place->kind = point_equal(position, hex_centre(hex_at(position))) ? PLACE_CELL : PLACE_POINT;
    place->position = position;
}

// A statement that does a mark's work is read after the places and rooms.
static bool scan_no_mark(const Scanner *scanner, Text mark) {
    scan_error(scanner, mark, "'%.*s' is not a place here, since no cell of the map has it",
               TEXT_ARG(mark));
    report_suggest(scanner->report, "name the place with 'place NAME 3,2', and use that name");
    return false;
}

static bool scan_start(const Scanner *scanner, const Level *level, Text mark, NamedPlace *place) {
    place_put(place, level->start);
    // A level 1 file with no start has one error for that, and needs no more.
    return level->start_written.length > 0 || level->version == 1 || scan_no_mark(scanner, mark);
}

static bool scan_only_cell(const Scanner *scanner, Text mark, const ThingList *things,
                           NamedPlace *place) {
    int count = 0;
    for (int i = 0; i < things->count; i++) {
        if (things->items[i].carrier == NO_GUARD) {
            place_put(place, things->items[i].position);
            count++;
        }
    }
    if (count == 0 && things->count > 0) {
        scan_error(scanner, mark, "'%.*s' is not a place here, since a guard carries it",
                   TEXT_ARG(mark));
        report_suggest(scanner->report, "give the cell as column,row");
        return false;
    }
    if (count != 1) {
        scan_error(scanner, mark, "'%.*s' is not one place: the map has %d of them", TEXT_ARG(mark),
                   count);
        report_suggest(scanner->report, "give the cell as column,row");
        return false;
    }
    return true;
}

bool place_suggest_fix(Report *report, const Level *level, Text name) {
    static const char *const FILLERS[] = {"at", "to", "from"};
    if (keywords_find(KEYWORDS(FILLERS), name) >= 0) {
        report_suggest(report, "leave out '%.*s'", TEXT_ARG(name));
        return true;
    }
    return REPORT_SUGGEST_NAME(report, name, &level->places);
}

static bool scan_name(const Scanner *scanner, const Level *level, Text name, NamedPlace *place) {
    const int index = place_referred_to(level, name);
    if (index >= 0) {
        place->kind = level->places.items[index].kind;
        place->position = level->places.items[index].position;
        return place->kind != PLACE_BROKEN;
    }
    scan_error(scanner, name, "no mark or place is called '%.*s'", TEXT_ARG(name));
    if (!place_suggest_fix(scanner->report, level, name)) {
        report_suggest(scanner->report, "mark a cell with a letter, as in '.a', or name one with "
                                        "'place NAME 3,2'");
    }
    return false;
}

static bool scan_cell_or_name(const Scanner *scanner, const Level *level, Text word,
                              NamedPlace *place) {
    place->kind = PLACE_CELL;
    if (word.length == 1 && word.chars[0] == START_MARK) {
        return scan_start(scanner, level, word, place);
    }
    const int kind = place_kind_of_mark(word);
    if (kind >= 0) {
        return level->version > 1 && level->things[kind].count == 0
                   ? scan_no_mark(scanner, word)
                   : scan_only_cell(scanner, word, &level->things[kind], place);
    }
    if (word.length == 0 || (unsigned char)word.chars[0] < 'A' || text_find(word, ',') >= 0) {
        return scan_cell(scanner, &level->map, word, place);
    }
    return scan_name(scanner, level, word, place);
}

bool scan_named_place(Scanner *scanner, const Level *level, NamedPlace *place) {
    const Text word = place_take(&scanner->rest);
    REPORT_OFFER_NAMES(scanner->report, word, &level->places);
    if (is_point(word)) {
        place->kind = PLACE_POINT;
        return scan_free_point(scanner, word, &place->position);
    }
    const Text base = place_before_corner(word);
    // Without a map every place would be one more error, and the map has its own.
    if (level->map.cols == 0 || !scan_cell_or_name(scanner, level, base, place)) {
        return false;
    }
    if (base.length == word.length) {
        return true;
    }
    if (place->kind != PLACE_CELL) {
        return scan_error(scanner, word, "'%.*s' is not a cell, so it has no corners",
                          TEXT_ARG(base));
    }
    int corner = 0;
    const Text corner_name = text_skip(word, base.length + 1);
    if (!scan_match(scanner, corner_name, "a corner", KEYWORDS(CORNER_NAMES), &corner)) {
        report_suggest(scanner->report, "a hex has the corners n, ne, se, s, sw and nw");
        return false;
    }
    place->kind = PLACE_POINT;
    place->position = hex_corner(hex_at(place->position), (HexCorner)corner);
    return true;
}

bool scan_place(Scanner *scanner, const Level *level, Point *position) {
    NamedPlace place = {0};
    const bool read = scan_named_place(scanner, level, &place);
    *position = place.position;
    return read;
}

bool scan_place_on_map(Scanner *scanner, const Level *level, Point *position) {
    const Text start = scanner->rest;
    if (!scan_place(scanner, level, position) || level->map.cols == 0) {
        return false;
    }
    if (!map_touches(&level->map, *position)) {
        const Text place = text_trim(text_prefix(start, start.length - scanner->rest.length));
        const Point last = hex_centre((Cell){level->map.cols - 1, level->map.rows - 1});
        scan_error(scanner, place, "%.*s is off the map", TEXT_ARG(place));
        report_suggest(scanner->report, "cell centres run from (0 0) to (%s %s)",
                       number_format(last.x, 1).chars, number_format(last.y, 1).chars);
        return false;
    }
    return true;
}
