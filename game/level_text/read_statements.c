// One function and one row of STATEMENTS for each statement of a level.
#include "game/level_text/place.h"
#include "game/level_text/reader.h"

#define LAMP_SMALLEST_RADIUS FIXED_MILLI(100)
#define LAMP_LARGEST_RADIUS FIXED_MILLI(64000)

enum { MOST_STONES = 9999 };

// Takes the rest of the statement, with one space between its words and no control character.
static bool read_text(Reader *reader, const char *what, Text *text, Text *written) {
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
    return true;
}

static bool read_name(Reader *reader) {
    return read_text(reader, "the level's name", &reader->level->name,
                     &reader->level->name_written);
}

static bool read_brief(Reader *reader) {
    return read_text(reader, "a line that says what to do", &reader->level->brief,
                     &reader->level->brief_written);
}

static bool read_seed(Reader *reader) {
    int64_t seed = 0;
    const bool read = scan_whole(&reader->scanner, "a seed", 0, UINT32_MAX, &seed);
    reader->level->seed = (uint32_t)seed;
    return read;
}

static bool read_ground(Reader *reader) {
    const Text rest = reader->scanner.rest;
    const Text written = text_unquote(rest);
    if (text_find(written, '/') >= 0 || text_find(written, '\\') >= 0 ||
        text_find(written, ':') >= 0) {
        scan_error(&reader->scanner, written, "a ground is a name, not a path");
        report_suggest(reader->scanner.report, "put the image beside the level and give its name");
        return false;
    }
    // It is kept as written, since it is part of a file's name.
    reader->level->ground = written;
    reader->scanner.rest = text_skip(rest, rest.length);
    return written.length > 0 ||
           scan_expected(&reader->scanner, written, "the name of a ground texture");
}

static bool read_season(Reader *reader) {
    int season = 0;
    const bool read = scan_keyword(&reader->scanner, "a season", KEYWORDS(SEASON_NAMES), &season);
    reader->level->season = (Season)(read ? season : 0);
    return read;
}

static bool read_sky(Reader *reader) {
    int sky = 0;
    const bool read = scan_keyword(&reader->scanner, "a sky", KEYWORDS(SKY_NAMES), &sky);
    reader->level->sky = (Sky)(read ? sky : 0);
    return read;
}

static bool read_weather(Reader *reader) {
    int weather = 0;
    const bool read =
        scan_keyword(&reader->scanner, "a kind of weather", KEYWORDS(WEATHER_NAMES), &weather);
    reader->level->weather = (Weather)(read ? weather : 0);
    return read;
}

static bool count_segment(Reader *reader, Point a, Point b, bool is_passage) {
    const Fixed length = point_distance(a, b);
    return reader_count(reader, TOTAL_SEGMENTS, 1) &&
           reader_count(reader, TOTAL_WALL_LENGTH, length) &&
           reader_count(reader, TOTAL_PASSAGE_LENGTH, is_passage ? length : 0);
}

static bool read_segment(Reader *reader, Point *a, Point *b, bool is_passage) {
    Scanner *scanner = &reader->scanner;
    return scan_place(scanner, reader->level, a) &&
           (!scanner_at_end(scanner) ||
            scan_expected(scanner, scanner->rest, "a second place for the other end")) &&
           scan_place(scanner, reader->level, b) && count_segment(reader, *a, *b, is_passage);
}

static bool read_wall(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    const bool is_low = scanner_accept(scanner, "low");
    LevelWall wall = {.kind = is_low ? WALL_LOW : WALL_FULL, .written = scanner->statement};
    if (!read_segment(reader, &wall.a, &wall.b, is_low)) {
        return false;
    }
    ARRAY_PUSH(reader->arena, &reader->level->walls, wall);
    while (!scanner_at_end(scanner)) {
        wall.a = wall.b;
        if (!scan_place(scanner, reader->level, &wall.b) ||
            !count_segment(reader, wall.a, wall.b, is_low)) {
            return false;
        }
        ARRAY_PUSH(reader->arena, &reader->level->walls, wall);
    }
    return true;
}

static bool read_window(Reader *reader) {
    LevelWall window = {.kind = WALL_WINDOW, .written = reader->scanner.statement};
    if (!read_segment(reader, &window.a, &window.b, false)) {
        return false;
    }
    if (!scan_end(&reader->scanner)) {
        report_suggest(reader->scanner.report, "a window has two ends; write another to go on");
        return false;
    }
    ARRAY_PUSH(reader->arena, &reader->level->walls, window);
    return true;
}

static bool read_lock(Reader *reader, int *key) {
    Scanner *scanner = &reader->scanner;
    const Level *level = reader->level;
    Text name;
    if (!reader_scan_name(scanner, "the name of a key", &name)) {
        return false;
    }
    *key = ARRAY_FIND(&level->things[THING_KEY], &name, level_compare_names);
    if (*key >= 0) {
        return true;
    }
    scan_error(scanner, name, "no key is called '%.*s'", TEXT_ARG(name));
    if (!REPORT_SUGGEST_NAME(scanner->report, name, &level->things[THING_KEY])) {
        report_suggest(scanner->report, "add it with 'key %.*s PLACE'", TEXT_ARG(name));
    }
    return false;
}

static bool read_door(Reader *reader) {
    Thing door = {.key = NO_KEY, .written = reader->scanner.statement};
    if (!read_segment(reader, &door.a, &door.b, true) ||
        (scanner_accept(&reader->scanner, "locked") && !read_lock(reader, &door.key))) {
        return false;
    }
    door.position = point_add(door.a, point_scale(point_sub(door.b, door.a), 1, 2));
    ARRAY_PUSH(reader->arena, &reader->level->things[THING_DOOR], door);
    return true;
}

static bool read_key(Reader *reader) {
    Thing key = {.key = NO_KEY, .written = reader->scanner.statement};
    if (!reader_scan_name(&reader->scanner, "a name for the key", &key.name)) {
        return false;
    }
    // The key is kept even with a bad place, or its doors would be errors too.
    const bool placed = scan_place_on_map(&reader->scanner, reader->level, &key.position);
    key.a = key.b = key.position;
    ARRAY_PUSH(reader->arena, &reader->level->things[THING_KEY], key);
    return reader_count(reader, TOTAL_KEYS, 1) && placed;
}

static bool read_lamp(Reader *reader) {
    Scanner *scanner = &reader->scanner;
    Thing lamp = {
        .key = NO_KEY, .radius = THING_TYPES[THING_LAMP].radius, .written = scanner->statement};
    if (!scan_place_on_map(scanner, reader->level, &lamp.position)) {
        return false;
    }
    if (!scanner_at_end(scanner) && !text_is(scanner_peek(scanner), "radius")) {
        return scan_expected(scanner, scanner_peek(scanner), "'radius'");
    }
    if (scanner_accept(scanner, "radius") &&
        !scan_decimal(scanner, scanner_take(scanner), "a lamp's radius", LAMP_SMALLEST_RADIUS,
                      LAMP_LARGEST_RADIUS, &lamp.radius)) {
        return false;
    }
    lamp.a = lamp.b = lamp.position;
    ARRAY_PUSH(reader->arena, &reader->level->things[THING_LAMP], lamp);
    return reader_count(reader, TOTAL_LAMPS, 1);
}

// In `wait 2 s`, the `s` may be a mark, and so the next stop.
static bool read_wait(Reader *reader, Ticks *ticks) {
    Scanner *scanner = &reader->scanner;
    Text rest = scanner->rest;
    const Quantity time = quantity_take(&rest);
    Text unit = time.written;
    text_take_word(&unit);
    if (unit.length > 0 && place_referred_to(reader->level, unit) >= 0) {
        scan_error(scanner, unit, "'%.*s' could be this time's unit, or the place of that name",
                   TEXT_ARG(unit));
        report_suggest(scanner->report, "write the time with no space, as in %.*s%s",
                       TEXT_ARG(time.number), unit_symbol(time.unit));
        return false;
    }
    return scan_time(scanner, ticks);
}

static bool read_stop(Reader *reader, GuardSpec *spec) {
    Scanner *scanner = &reader->scanner;
    Stop stop = {.facing = NO_FACING, .written = scanner->rest};
    if (!scan_place_on_map(scanner, reader->level, &stop.position)) {
        return false;
    }
    stop.written = text_trim(text_prefix(stop.written, stop.written.length - scanner->rest.length));
    for (bool may_wait = spec->patrol != PATROL_SENTRY;;) {
        int degrees = 0;
        if (may_wait && scanner_accept(scanner, "wait")) {
            may_wait = false;
            if (!read_wait(reader, &stop.wait)) {
                return false;
            }
        } else if (stop.facing == NO_FACING && scanner_accept(scanner, "face")) {
            if (!scan_direction(scanner, &degrees)) {
                return false;
            }
            stop.facing = DEGREES(degrees);
        } else if (text_is(scanner_peek(scanner), "wait") ||
                   text_is(scanner_peek(scanner), "face")) {
            scan_error(scanner, scanner_peek(scanner), "%s",
                       spec->patrol == PATROL_SENTRY ? "a sentry faces one way, for ever"
                                                     : "a stop has one 'wait' and one 'face'");
            report_suggest(scanner->report, "to turn on the spot, give the place again, as in "
                                            "'loop a wait 2s face n  a wait 2s face e'");
            return false;
        } else {
            ARRAY_PUSH(reader->arena, &spec->stops, stop);
            return true;
        }
    }
}

static bool read_stops(Reader *reader, GuardSpec *spec) {
    Scanner *scanner = &reader->scanner;
    do {
        if (!read_stop(reader, spec) || !reader_count(reader, TOTAL_STOPS, 1)) {
            return false;
        }
    } while (spec->patrol != PATROL_SENTRY && !scanner_at_end(scanner));
    if (spec->patrol == PATROL_SENTRY && spec->stops.items[0].facing == NO_FACING) {
        scan_expected(scanner, scanner_peek(scanner), "'face'");
        report_suggest(scanner->report, "a sentry needs a direction, as in 'face e'");
        return false;
    }
    return true;
}

static bool read_guard(Reader *reader) {
    static const char *const PATROL_KEYWORDS[] = {
        [PATROL_SENTRY] = "at", [PATROL_LOOP] = "loop", [PATROL_PACE] = "pace"};
    Scanner *scanner = &reader->scanner;
    GuardSpec spec = {0};
    int patrol = 0;
    if (!reader_count(reader, TOTAL_GUARDS, 1) ||
        !reader_scan_name(scanner, "a name for the guard", &spec.name)) {
        return false;
    }
    if (keywords_find(KEYWORDS(PATROL_KEYWORDS), spec.name) >= 0 &&
        keywords_find(KEYWORDS(PATROL_KEYWORDS), scanner_peek(scanner)) < 0) {
        scan_error(scanner, spec.name, "this guard has no name");
        report_suggest(scanner->report, "write 'guard Ada %.*s ...'", TEXT_ARG(spec.name));
        return false;
    }
    int kind = GUARD_WATCHMAN;
    if (scanner_accept(scanner, "as") &&
        !scan_keyword(scanner, "a kind of guard", KEYWORDS(GUARD_TYPES), &kind)) {
        return false;
    }
    spec.kind = (GuardKind)kind;
    if (!scan_keyword(scanner, "'at', 'loop' or 'pace'", KEYWORDS(PATROL_KEYWORDS), &patrol)) {
        return false;
    }
    spec.patrol = (PatrolKind)patrol;
    if (!read_stops(reader, &spec)) {
        return false;
    }
    ARRAY_PUSH(reader->arena, &reader->level->guards, spec);
    return true;
}

static bool read_stones(Reader *reader) {
    int64_t stones = 0;
    const bool read = scan_whole(&reader->scanner, "a number of stones", 0, MOST_STONES, &stones);
    reader->level->stones = read ? (int)stones : 0;
    return read;
}

static bool read_par(Reader *reader) {
    reader->level->par_written = reader->scanner.rest;
    return scan_time(&reader->scanner, &reader->level->par);
}

static bool read_hint(Reader *reader) {
    Hint hint = {0};
    if (!scan_place_on_map(&reader->scanner, reader->level, &hint.position) ||
        !read_text(reader, "the hint's text", &hint.text, &hint.written)) {
        return false;
    }
    ARRAY_PUSH(reader->arena, &reader->level->hints, hint);
    return true;
}

static bool read_set(Reader *reader) {
    return scan_set(&reader->scanner, &reader->sets);
}

const Statement STATEMENTS[] = {
    {"map", .pass = PASS_MAP, .once = true},
    {"place", .pass = PASS_PLACES},
    {"name", read_name, PASS_REST, .once = true, .text_from = 1},
    {"brief", read_brief, PASS_REST, .once = true, .text_from = 1},
    {"seed", read_seed, PASS_REST, .once = true},
    {"ground", read_ground, PASS_REST, .once = true},
    {"season", read_season, PASS_REST, .once = true, .keywords_from = 1},
    {"sky", read_sky, PASS_REST, .once = true, .keywords_from = 1},
    {"weather", read_weather, PASS_REST, .once = true, .keywords_from = 1},
    {"wall", read_wall, PASS_REST, .keywords_from = 1, .keywords = "low"},
    {"window", read_window, .pass = PASS_REST},
    {"door", read_door, PASS_REST, .keywords_from = 3, .keywords = "locked"},
    {"key", read_key, .pass = PASS_KEYS},
    {"lamp", read_lamp, PASS_REST, .keywords_from = 2, .keywords = "radius"},
    {"guard", read_guard, PASS_REST, .keywords_from = 2, .keywords = "at loop pace wait face"},
    {"stones", read_stones, PASS_REST, .once = true},
    {"par", read_par, PASS_REST, .once = true},
    {"hint", read_hint, PASS_REST, .text_from = 2},
    {"set", read_set, PASS_TUNING, .keywords_from = 1},
};

Keywords statement_keywords(void) {
    return KEYWORDS(STATEMENTS);
}
