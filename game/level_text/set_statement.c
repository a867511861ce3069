#include "game/level_text/set_statement.h"

#include "game/level_text/versions.h"

enum { FOR_GUARD_SINCE = 2 };

SetReader set_reader_start(Arena *arena, const Level *level, Rules *rules) {
    return (SetReader){arena, level, rules,
                       ARENA_NEW(arena, Text, (1 + level->guards.count) * TUNABLE_COUNT),
                       .newest_version = LEVEL_FORMAT_VERSION};
}

static bool scan_duration(Scanner *scanner, const Tunable *tunable, Ticks low, Ticks high,
                          Ticks *ticks) {
    Text rest = scanner->rest;
    const Text word = quantity_take(&rest).written;
    if (!scan_time(scanner, ticks)) {
        return false;
    }
    if (*ticks < low || *ticks > high) {
        scan_error(scanner, word, "%.*s is out of range for %s", TEXT_ARG(word), tunable->name);
        report_suggest(scanner->report, "use a time from %s to %s", format_time(low).chars,
                       format_time(high).chars);
        return false;
    }
    return true;
}

static bool scan_value(Scanner *scanner, const Tunable *tunable, int32_t *value) {
    const int32_t low = tunable_value(tunable, tunable->low);
    const int32_t high = tunable_value(tunable, tunable->high);
    if (tunable->unit == UNIT_SECONDS) {
        return scan_duration(scanner, tunable, low, high, value);
    }
    const Text word = quantity_number(quantity_take(&scanner->rest).written, tunable->unit);
    return scan_decimal(scanner, word, tunable->name, low, high, value);
}

// Only the numbers that could be set are suggested.
static bool scan_tunable(Scanner *scanner, const SetReader *reader, int *row) {
    const Text name = scanner_take(scanner);
    *row = keywords_find(KEYWORDS(TUNABLES), name);
    if (*row >= 0) {
        return TUNABLES[*row].since <= reader->newest_version ||
               scan_too_new(scanner, reader->level, name, TUNABLES[*row].since);
    }
    const char *names[TUNABLE_COUNT];
    Keywords accepted = {names, 0, sizeof names[0]};
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        if (TUNABLES[i].since <= reader->newest_version) {
            names[accepted.count++] = TUNABLES[i].name;
        }
    }
    scan_match(scanner, name, "the name of a tuning number", accepted, row);
    return false;
}

static bool scan_guard(Scanner *scanner, const SetReader *reader, Text tunable_name,
                       TuningChange *change) {
    const Level *level = reader->level;
    const Text name = scanner_take(scanner);
    if (name.length > 0 && !TUNABLES[change->tunable].is_per_guard) {
        scan_error(scanner, tunable_name, "%.*s is the same for every guard",
                   TEXT_ARG(tunable_name));
        report_suggest(scanner->report, "leave out 'for %.*s'", TEXT_ARG(name));
        return false;
    }
    change->guard = find_guard(scanner, level, &reader->faulty_guards, name);
    return change->guard != NO_GUARD;
}

static bool scan_for(Scanner *scanner, const SetReader *reader, Text tunable_name,
                     TuningChange *change) {
    const Text keyword = scanner_peek(scanner);
    if (TUNABLES[change->tunable].is_per_guard && reader->newest_version >= FOR_GUARD_SINCE) {
        scanner_offer(scanner, "for");
    }
    if (!text_is(keyword, "for")) {
        return true;
    }
    scanner_take(scanner);
    word_log_add(reader->words, scanner, WORD_KEYWORD, true);
    if (reader->newest_version < FOR_GUARD_SINCE) {
        return scan_too_new(scanner, reader->level, keyword, FOR_GUARD_SINCE);
    }
    return word_log_add(reader->words, scanner, WORD_GUARD,
                        scan_guard(scanner, reader, tunable_name, change));
}

bool scan_set(Scanner *scanner, const SetReader *reader) {
    const Text name = scanner_peek(scanner);
    TuningChange change = {.guard = NO_GUARD};
    if (!word_log_add(reader->words, scanner, WORD_CHOICE,
                      scan_tunable(scanner, reader, &change.tunable))) {
        return false;
    }
    const Tunable *tunable = &TUNABLES[change.tunable];
    const WordRole role = tunable->unit == UNIT_SECONDS ? WORD_TIME : WORD_NUMBER;
    if (!word_log_add(reader->words, scanner, role, scan_value(scanner, tunable, &change.value)) ||
        !scan_for(scanner, reader, name, &change)) {
        return false;
    }
    Text *seen = &reader->seen[(change.guard - NO_GUARD) * TUNABLE_COUNT + change.tunable];
    if (seen->length > 0) {
        return scan_repeated(scanner, name, *seen, "the tuning number");
    }
    *seen = name;
    ARRAY_PUSH(reader->arena, &reader->rules->changes, change);
    return true;
}

NumberText set_format_value(const Tunable *tunable, int32_t value) {
    return tunable->unit == UNIT_SECONDS ? format_time(value) : number_format_exact(value);
}

void set_write(const Tunable *tunable, int32_t value, Text guard, Buffer *out) {
    const NumberText text = set_format_value(tunable, value);
    buffer_printf(out, "set %s %s%s", tunable->name, text.chars, guard.length > 0 ? " for " : "");
    buffer_append(out, guard);
    buffer_append_char(out, '\n');
}

// A number that is newer than the rules is left out unless it has been changed, so that the release
// which made those rules can still read the file.
void set_write_all(const Level *level, const Rules *rules, Buffer *out) {
    const TuningValues defaults = tuning_defaults(rules->version);
    const TuningValues common = rules_values(rules);
    const TuningValues of_level = rules_values(&level->rules);
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        if (TUNABLES[i].since <= rules->version || common.of[i] != defaults.of[i] ||
            common.of[i] != of_level.of[i]) {
            set_write(&TUNABLES[i], common.of[i], text_of(""), out);
        }
    }
    // Without a statement, a guard would have what the level's own text gives it.
    Arena scratch = {0};
    Rules unstated = rules_copy(&scratch, &level->rules);
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        ARRAY_PUSH(&scratch, &unstated.changes, (TuningChange){i, NO_GUARD, common.of[i]});
    }
    for (int guard = 0; guard < level->guards.count; guard++) {
        const GuardSpec *spec = &level->guards.items[guard];
        const TuningValues own = rules_guard_values(rules, spec->kind, guard);
        const TuningValues otherwise = rules_guard_values(&unstated, spec->kind, guard);
        for (int i = 0; i < TUNABLE_COUNT; i++) {
            if (own.of[i] != common.of[i] || own.of[i] != otherwise.of[i]) {
                set_write(&TUNABLES[i], own.of[i], spec->name, out);
            }
        }
    }
    arena_free(&scratch);
}

void set_write_changes(const Level *level, const Rules *rules, Buffer *out) {
    Arena scratch = {0};
    Rules written = rules_copy(&scratch, &level->rules);
    written.version = rules->version;
    for (int guard = NO_GUARD; guard < level->guards.count; guard++) {
        const GuardSpec *spec = guard == NO_GUARD ? NULL : &level->guards.items[guard];
        const TuningValues wanted =
            spec ? rules_guard_values(rules, spec->kind, guard) : rules_values(rules);
        const TuningValues given =
            spec ? rules_guard_values(&written, spec->kind, guard) : rules_values(&written);
        for (int i = 0; i < TUNABLE_COUNT; i++) {
            if (wanted.of[i] != given.of[i]) {
                set_write(&TUNABLES[i], wanted.of[i], spec ? spec->name : text_of(""), out);
                ARRAY_PUSH(&scratch, &written.changes, (TuningChange){i, guard, wanted.of[i]});
            }
        }
    }
    arena_free(&scratch);
}
