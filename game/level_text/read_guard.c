// The `guard` statement, its round, and the uses of a guard's name in other statements.
#include "game/level_text/guard_names.h"
#include "game/level_text/place.h"
#include "game/level_text/reader.h"

typedef enum GuardOption { GUARD_AS, GUARD_ASLEEP, GUARD_DELAY, GUARD_OPTION_COUNT } GuardOption;

static const char *const OPTION_KEYWORDS[GUARD_OPTION_COUNT] = {"as", "asleep", "delay"};

static const char *const PATROL_KEYWORDS[] = {
    [PATROL_SENTRY] = "at", [PATROL_LOOP] = "loop", [PATROL_PACE] = "pace"};

typedef struct GuardReader {
    Reader *reader;
    GuardSpec spec;
    bool is_round_only;             // so it takes no options
    Text given[GUARD_OPTION_COUNT]; // the keyword of each that has been read
    Text after_stops;               // the first option that has followed them, with its value
} GuardReader;

// In level 1 a place may be called as one is.
static bool option_is_next(const Reader *reader) {
    const Text word = scanner_peek(&reader->scanner);
    return keywords_find(KEYWORDS(OPTION_KEYWORDS), word) >= 0 &&
           place_referred_to(reader->level, word) < 0;
}

static bool read_option(GuardReader *guard) {
    Reader *reader = guard->reader;
    Scanner *scanner = &reader->scanner;
    const Text keyword = scanner_take(scanner);
    const int option = keywords_find(KEYWORDS(OPTION_KEYWORDS), keyword);
    if (!read_as(reader, WORD_KEYWORD, reader_allows(reader, keyword, HEISTS_SINCE))) {
        return false;
    }
    if (guard->is_round_only) {
        scan_error(scanner, keyword, "'%.*s' is no part of a round", TEXT_ARG(keyword));
        report_suggest(scanner->report, "it belongs in the 'guard' statement");
        return false;
    }
    if (guard->given[option].length > 0) {
        return scan_repeated(scanner, keyword, guard->given[option], "the option");
    }
    guard->given[option] = keyword;
    if (option == GUARD_DELAY) {
        return read_as(reader, WORD_TIME, scan_time(scanner, &guard->spec.delay));
    }
    if (option == GUARD_ASLEEP) {
        guard->spec.starts_asleep = true;
        return true;
    }
    int kind = GUARD_WATCHMAN;
    const bool is_read = read_choice(reader, "a kind of guard", KEYWORDS(GUARD_TYPES), &kind);
    guard->spec.kind = (GuardKind)kind;
    return is_read;
}

static void offer_options(const GuardReader *guard) {
    const Reader *reader = guard->reader;
    const bool takes_options = reader->newest_version >= HEISTS_SINCE && !guard->is_round_only;
    for (GuardOption option = 0; option < GUARD_OPTION_COUNT && takes_options; option++) {
        if (guard->given[option].length == 0) {
            scanner_offer(&reader->scanner, OPTION_KEYWORDS[option]);
        }
    }
}

static bool read_options_after_name(GuardReader *guard) {
    const Scanner *scanner = &guard->reader->scanner;
    while (keywords_find(KEYWORDS(OPTION_KEYWORDS), scanner_peek(scanner)) >= 0) {
        if (!read_option(guard)) {
            return false;
        }
    }
    offer_options(guard);
    return true;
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
    return read_as(reader, WORD_TIME, scan_time(scanner, ticks));
}

// The guard's own options may come among those of the last stop.
static bool read_stop_options(GuardReader *guard, Stop *stop) {
    Reader *reader = guard->reader;
    const Scanner *scanner = &reader->scanner;
    const bool is_sentry = guard->spec.round.patrol == PATROL_SENTRY;
    bool may_wait = !is_sentry;
    for (bool is_read = true; is_read;) {
        const Text word = scanner_peek(scanner);
        if (may_wait && read_keyword(reader, "wait")) {
            may_wait = false;
            is_read = read_wait(reader, &stop->wait);
        } else if (stop->facing == NO_FACING && read_keyword(reader, "face")) {
            is_read = read_direction(reader, &stop->facing);
        } else if (option_is_next(reader)) {
            const Text from = scanner->rest;
            is_read = read_option(guard);
            if (guard->after_stops.length == 0) {
                guard->after_stops =
                    text_trim(text_prefix(from, from.length - scanner->rest.length));
            }
        } else if (text_is(word, "wait") || text_is(word, "face")) {
            is_read = scan_error(scanner, word, "%s",
                                 is_sentry ? "a sentry faces one way, for ever"
                                           : "a stop has one 'wait' and one 'face'");
            report_suggest(scanner->report, "to turn on the spot, give the place again, as in "
                                            "'loop a wait 2s face n  a wait 2s face e'");
        } else {
            offer_options(guard);
            return true;
        }
    }
    return false;
}

// Advises on a word that is out of place, if it is a kind of guard.
static bool suggest_as(const GuardReader *guard, Text word) {
    const bool is_kind = guard->reader->newest_version >= HEISTS_SINCE && !guard->is_round_only &&
                         keywords_find(KEYWORDS(GUARD_TYPES), word) >= 0;
    if (is_kind) {
        report_suggest(guard->reader->scanner.report, "write 'as %.*s', after the guard's name",
                       TEXT_ARG(word));
    }
    return is_kind;
}

// A mistyped option after a stop is taken for the name of the next.
static void suggest_option(const GuardReader *guard, Text rest) {
    const Reader *reader = guard->reader;
    Spelling spelling = {.typed = text_take_word(&rest)};
    if (reader->newest_version < HEISTS_SINCE || guard->is_round_only ||
        reader->level->map.cols == 0 || guard->spec.round.stops.count == 0 ||
        place_is_meant(reader->level, spelling.typed) || suggest_as(guard, spelling.typed)) {
        return;
    }
    spelling_offer(&spelling, text_of(OPTION_KEYWORDS[GUARD_ASLEEP]));
    spelling_offer(&spelling, text_of(OPTION_KEYWORDS[GUARD_DELAY]));
    report_suggest_spelling(reader->scanner.report, &spelling);
}

static bool read_stop(GuardReader *guard) {
    Reader *reader = guard->reader;
    const Scanner *scanner = &reader->scanner;
    Stop stop = {.facing = NO_FACING, .written = scanner->rest};
    if (guard->after_stops.length > 0) {
        scan_end(scanner);
        report_suggest(scanner->report, "put '%.*s' after the last stop, or after the name",
                       TEXT_ARG(guard->after_stops));
        return false;
    }
    if (!read_place_on_map(reader, &stop.position)) {
        suggest_option(guard, stop.written);
        return false;
    }
    stop.written = text_trim(text_prefix(stop.written, stop.written.length - scanner->rest.length));
    const bool is_read = read_stop_options(guard, &stop);
    ARRAY_PUSH(reader->arena, &guard->spec.round.stops, stop);
    return is_read && reader_count(reader, TOTAL_STOPS, 1);
}

static bool read_patrol(GuardReader *guard) {
    Scanner *scanner = &guard->reader->scanner;
    GuardSpec *spec = &guard->spec;
    const Text word = scanner_peek(scanner);
    int patrol = 0;
    if (!read_as(
            guard->reader, WORD_KEYWORD,
            scan_keyword(scanner, "'at', 'loop' or 'pace'", KEYWORDS(PATROL_KEYWORDS), &patrol))) {
        // The kind may have been taken for the name, as in `guard hound Rex`.
        if (!suggest_as(guard, word) && !place_is_meant(guard->reader->level, word) &&
            keywords_find(KEYWORDS(PATROL_KEYWORDS), scanner_peek(scanner)) >= 0) {
            suggest_as(guard, spec->name);
        }
        return false;
    }
    spec->round.patrol = (PatrolKind)patrol;
    do {
        if (!read_stop(guard)) {
            return false;
        }
    } while (spec->round.patrol != PATROL_SENTRY && !scanner_at_end(scanner));
    if (spec->round.patrol == PATROL_SENTRY && spec->round.stops.items[0].facing == NO_FACING) {
        scan_expected(scanner, scanner_peek(scanner), "'face'");
        report_suggest(scanner->report, "a sentry needs a direction, as in 'face e'");
        suggest_as(guard, scanner_peek(scanner));
        return false;
    }
    if (!guard->is_round_only && !scan_end(scanner)) {
        suggest_as(guard, scanner_peek(scanner));
        return false;
    }
    return true;
}

// A guard may be called by a keyword, so only what follows shows that the name was left out.
static bool check_name_is_given(const Reader *reader, Text name) {
    const Scanner *scanner = &reader->scanner;
    const bool is_keyword =
        keywords_find(KEYWORDS(PATROL_KEYWORDS), name) >= 0 ||
        (text_is(name, "as") && keywords_find(KEYWORDS(GUARD_TYPES), scanner_peek(scanner)) >= 0);
    if (!is_keyword || option_is_next(reader) ||
        keywords_find(KEYWORDS(PATROL_KEYWORDS), scanner_peek(scanner)) >= 0) {
        return true;
    }
    scan_error(scanner, name, "this guard has no name");
    report_suggest(scanner->report, "write 'guard Ada %.*s ...'", TEXT_ARG(name));
    return false;
}

bool read_guard(Reader *reader) {
    GuardReader guard = {.reader = reader};
    const bool is_read =
        reader_count(reader, TOTAL_GUARDS, 1) &&
        read_name(reader, WORD_GUARD_NAME, "a name for the guard", &guard.spec.name) &&
        check_name_is_given(reader, guard.spec.name) && read_options_after_name(&guard) &&
        read_patrol(&guard);
    if (guard.spec.round.stops.count > 0) {
        ARRAY_PUSH(reader->arena, &reader->level->guards, guard.spec);
    } else {
        ARRAY_PUSH(reader->arena, &reader->faulty_guards, guard.spec.name);
    }
    return is_read;
}

bool read_round(Reader *reader, Round *round) {
    GuardReader guard = {.reader = reader, .is_round_only = true};
    const bool is_read = read_patrol(&guard);
    *round = guard.spec.round;
    return is_read;
}

void reader_sort_guards(Reader *reader) {
    const Level *level = reader->level;
    reader_sort_names(reader, level->guards.items, level->guards.count, sizeof(GuardSpec),
                      "the guard");
    ARRAY_SORT(&reader->faulty_guards, level_compare_names);
}

int reader_find_guard(const Reader *reader, Text name) {
    return find_guard(&reader->scanner, reader->level, &reader->faulty_guards, name);
}

bool read_guard_meant(Reader *reader, int *guard) {
    const Text name = scanner_take(&reader->scanner);
    *guard = reader_find_guard(reader, name);
    return read_as(reader, WORD_GUARD, *guard != NO_GUARD);
}
