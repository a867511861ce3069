#include "game/level_text/set_statement.h"

SetReader set_reader_start(Arena *arena, const Level *level, Rules *rules) {
    return (SetReader){arena, level, rules,
                       ARENA_NEW(arena, Text, (1 + level->guards.count) * TUNABLE_COUNT)};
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

static bool scan_guard(Scanner *scanner, const Level *level, Text tunable_name, bool is_per_guard,
                       int *guard) {
    const Text name = scanner_take(scanner);
    if (name.length == 0) {
        return scan_expected(scanner, name, "the name of a guard");
    }
    if (!is_per_guard) {
        scan_error(scanner, tunable_name, "%.*s is the same for every guard",
                   TEXT_ARG(tunable_name));
        report_suggest(scanner->report, "leave out 'for %.*s'", TEXT_ARG(name));
        return false;
    }
    *guard = ARRAY_FIND(&level->guards, &name, level_compare_names);
    if (*guard < 0) {
        scan_error(scanner, name, "no guard is called '%.*s'", TEXT_ARG(name));
        REPORT_SUGGEST_NAME(scanner->report, name, &level->guards);
    }
    return *guard >= 0;
}

bool scan_set(Scanner *scanner, const SetReader *reader) {
    const Text name = scanner_peek(scanner);
    TuningChange change = {.guard = NO_GUARD};
    if (!scan_keyword(scanner, "the name of a tuning number", KEYWORDS(TUNABLES),
                      &change.tunable)) {
        return false;
    }
    const Tunable *tunable = &TUNABLES[change.tunable];
    if (!scan_value(scanner, tunable, &change.value) ||
        (scanner_accept(scanner, "for") &&
         !scan_guard(scanner, reader->level, name, tunable->is_per_guard, &change.guard))) {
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

void set_write(const Tunable *tunable, int32_t value, Text guard, Buffer *out) {
    const NumberText text =
        tunable->unit == UNIT_SECONDS ? format_time(value) : number_format_exact(value);
    buffer_printf(out, "set %s %s%s", tunable->name, text.chars, guard.length > 0 ? " for " : "");
    buffer_append(out, guard);
    buffer_append_char(out, '\n');
}

// A number that is newer than the rules is left out unless it has been changed, so that the release
// which made those rules can still read the file.
void set_write_all(const Level *level, const Rules *rules, Buffer *out) {
    const TuningValues defaults = tuning_defaults(rules->version);
    const TuningValues common = rules_values(rules);
    for (int i = 0; i < TUNABLE_COUNT; i++) {
        if (TUNABLES[i].since <= rules->version || common.of[i] != defaults.of[i]) {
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
