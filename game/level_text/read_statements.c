// A row for each statement of a level, and the functions that read the short ones.
#include "game/level_text/read.h"
#include "game/level_text/reader.h"

enum { MOST_OF_A_TOOL = 9999 };

static bool read_title(Reader *reader) {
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
    return read_as(reader, WORD_NUMBER, read);
}

static bool read_ground(Reader *reader) {
    const Text rest = reader->scanner.rest;
    const Text written = text_unquote(rest);
    reader->scanner.rest = text_skip(rest, rest.length);
    read_as(reader, WORD_FILE_NAME, true);
    if (text_find(written, '/') >= 0 || text_find(written, '\\') >= 0 ||
        text_find(written, ':') >= 0) {
        scan_error(&reader->scanner, written, "a ground is a name, not a path");
        report_suggest(reader->scanner.report, "put the image beside the level and give its name");
        return false;
    }
    // It is kept as written, since it is part of a file's name.
    reader->level->ground = written;
    return written.length > 0 ||
           scan_expected(&reader->scanner, written, "the name of a ground texture");
}

static bool read_season(Reader *reader) {
    int season = 0;
    const bool is_read = read_choice(reader, "a season", KEYWORDS(SEASON_NAMES), &season);
    reader->level->season = (Season)season;
    return is_read;
}

static bool read_sky(Reader *reader) {
    int sky = 0;
    const bool is_read = read_choice(reader, "a sky", KEYWORDS(SKY_NAMES), &sky);
    reader->level->sky = (Sky)sky;
    return is_read;
}

static bool read_weather(Reader *reader) {
    int weather = 0;
    const bool is_read =
        read_choice(reader, "a kind of weather", KEYWORDS(WEATHER_NAMES), &weather);
    reader->level->weather = (Weather)weather;
    return is_read;
}

static bool read_tool(Reader *reader) {
    static const char *const COUNTED[TOOL_COUNT] = {[TOOL_STONE] = "a number of stones",
                                                    [TOOL_SMOKE] = "a number of smoke pots",
                                                    [TOOL_COSH] = "a number of coshes"};
    const Tool tool = reader->type->tool;
    if (!TOOL_TYPES[tool].is_spent && !scan_end(&reader->scanner)) {
        report_suggest(reader->scanner.report, "'%s' takes no number, since it is never used up",
                       TOOL_TYPES[tool].keyword);
        return false;
    }
    int64_t count = 1;
    const bool is_read =
        !TOOL_TYPES[tool].is_spent ||
        read_as(reader, WORD_NUMBER,
                scan_whole(&reader->scanner, COUNTED[tool], 0, MOST_OF_A_TOOL, &count));
    reader->level->tools[tool] = is_read ? (int)count : 0;
    return is_read;
}

static bool read_after(Reader *reader) {
    return read_text(reader, "the line that follows a win", &reader->level->after,
                     &reader->level->after_written);
}

static bool read_talk(Reader *reader) {
    Talk talk = {0};
    if (!reader_count(reader, TOTAL_TALKS, 1) || !read_guard_meant(reader, &talk.guard) ||
        !read_text(reader, "what the guard says", &talk.text, &talk.written)) {
        return false;
    }
    ARRAY_PUSH(reader->arena, &reader->level->talks, talk);
    return true;
}

static bool read_challenge(Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    const Text word = scanner_peek(scanner);
    int kind = 0;
    if (!read_choice(reader, "a challenge", KEYWORDS(CHALLENGE_TYPES), &kind)) {
        return false;
    }
    Text *written = &reader->level->challenges[kind];
    if (written->length > 0) {
        return scan_repeated(scanner, word, *written, "the challenge");
    }
    *written = scanner->statement;
    return true;
}

static bool read_par(Reader *reader) {
    reader->level->par_written = reader->scanner.rest;
    return read_as(reader, WORD_TIME, scan_time(&reader->scanner, &reader->level->par));
}

static bool read_hint(Reader *reader) {
    Hint hint = {0};
    if (!read_place_on_map(reader, &hint.position) ||
        !read_text(reader, "the hint's text", &hint.text, &hint.written)) {
        return false;
    }
    ARRAY_PUSH(reader->arena, &reader->level->hints, hint);
    return true;
}

static bool read_set(Reader *reader) {
    return scan_set(&reader->scanner, &reader->sets);
}

// Those of things come from THING_TYPES.
static const StatementType STATEMENT_TYPES[] = {
    {"map", NULL, PASS_MAP, .since = 1, .once = true},
    {"place", NULL, PASS_PLACES, .since = 1},
    {"name", read_title, PASS_REST, .since = 1, .once = true},
    {"brief", read_brief, PASS_REST, .since = 1, .once = true},
    {"seed", read_seed, PASS_REST, .since = 1, .once = true},
    {"ground", read_ground, PASS_REST, .since = 1, .once = true},
    {"season", read_season, PASS_REST, .since = 1, .once = true},
    {"sky", read_sky, PASS_REST, .since = 1, .once = true},
    {"weather", read_weather, PASS_REST, .since = 1, .once = true},
    {"wall", read_wall, PASS_REST, .since = 1},
    {"window", read_window, PASS_OPENINGS, .since = 1},
    {"guard", read_guard, PASS_REST, .since = 1},
    {"stones", read_tool, PASS_REST, .since = 1, .once = true, .tool = TOOL_STONE},
    {"par", read_par, PASS_REST, .since = 1, .once = true},
    {"hint", read_hint, PASS_REST, .since = 1},
    {"set", read_set, PASS_TUNING, .since = 1},
    {"start", read_start, PASS_START, .since = PLACES_SINCE},
    {"room", NULL, PASS_PLACES, .since = PLACES_SINCE},
    {"gap", read_gap, PASS_OPENINGS, .since = PLACES_SINCE},
    {"kind", read_prop_kind, PASS_POINTS, .since = PLACES_SINCE},
    {"prop", read_prop, PASS_REST, .since = PLACES_SINCE},
    {"whistle", read_tool, PASS_REST, .since = HEISTS_SINCE, .once = true, .tool = TOOL_WHISTLE},
    {"smoke", read_tool, PASS_REST, .since = HEISTS_SINCE, .once = true, .tool = TOOL_SMOKE},
    {"coshes", read_tool, PASS_REST, .since = HEISTS_SINCE, .once = true, .tool = TOOL_COSH},
    {"when", read_trigger, PASS_EVENTS, .since = HEISTS_SINCE},
    {"talk", read_talk, PASS_EVENTS, .since = HEISTS_SINCE},
    {"after", read_after, PASS_REST, .since = HEISTS_SINCE, .once = true},
    {"challenge", read_challenge, PASS_REST, .since = HEISTS_SINCE},
};

static void list_types_since(Reader *reader, int version) {
    for (int i = 0; i < COUNT_OF(STATEMENT_TYPES); i++) {
        if (STATEMENT_TYPES[i].since == version) {
            ARRAY_PUSH(reader->arena, &reader->types, STATEMENT_TYPES[i]);
        }
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &THING_TYPES[kind];
        const int since = int_max(type->since, type->form == THING_FORM_MARK ? PLACES_SINCE : 1);
        if (since == version) {
            ARRAY_PUSH(reader->arena, &reader->types,
                       (StatementType){type->keyword, kind == THING_DOOR ? read_door : read_thing,
                                       reader_pass_of_thing(kind), version, .thing = kind});
        }
    }
}

void reader_list_types(Reader *reader) {
    for (int version = 1; version <= LEVEL_FORMAT_VERSION; version++) {
        list_types_since(reader, version);
        if (version == reader->newest_version) {
            reader->accepted_type_count = reader->types.count;
        }
    }
}

bool level_takes_once(Text keyword) {
    const int row = keywords_find(KEYWORDS(STATEMENT_TYPES), keyword);
    return row >= 0 && STATEMENT_TYPES[row].once;
}
