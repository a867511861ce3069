// The part of describe.h for the words that are the game's own.
#include "game/language/describe.h"

#include "game/level_text/set_statement.h"

static void write_tunable(const Level *level, int row, Buffer *out) {
    const Tunable *tunable = &TUNABLES[row];
    const char *meaning = glossary_tuning(tunable);
    const int version = level && level->version > 0 ? level->version : RULES_VERSION;
    const int32_t usual = tuning_defaults(version).of[row];
    buffer_printf(out, "%s\nThe default is %s, and it may be from %s to %s.",
                  meaning ? meaning : "", set_format_value(tunable, usual).chars,
                  set_format_value(tunable, tunable_value(tunable, tunable->low)).chars,
                  set_format_value(tunable, tunable_value(tunable, tunable->high)).chars);
    const int32_t here = level && level->version > 0 ? rules_values(&level->rules).of[row] : usual;
    if (here != usual) {
        buffer_printf(out, " The level sets it to %s.", set_format_value(tunable, here).chars);
    }
    if (tunable->is_per_guard) {
        buffer_printf(out, " Each guard has its own.");
    }
}

static void write_guard_numbers(const GuardType *type, Buffer *out) {
    for (int i = 0; i < MOST_KIND_NUMBERS && type->numbers[i].name; i++) {
        const Tunable *tunable = &TUNABLES[tunable_named(type->numbers[i].name)];
        const int32_t value = tunable_value(tunable, type->numbers[i].thousandths);
        buffer_printf(out, "%s%s %s", i == 0 ? "\n" : ", ", tunable->name,
                      set_format_value(tunable, value).chars);
    }
}

static NumberText format_size(int thousandths) {
    return number_format_exact(FIXED_MILLI(thousandths));
}

static void write_prop_kind(const PropKind *kind, Buffer *out) {
    static const char *const CLASSES[] = {
        [PROP_FLAT] = "A flat prop, which is only drawn",
        [PROP_LOW] = "A low prop, which stops bodies and is low cover",
        [PROP_TALL] = "A tall prop, which stops bodies, sight and light"};
    buffer_printf(out, "%s. It is %s ", CLASSES[kind->play], format_size(kind->width).chars);
    if (kind->depth > 0) {
        buffer_printf(out, "by %s hexes.", format_size(kind->depth).chars);
    } else {
        buffer_printf(out, "hexes across.");
    }
    buffer_printf(out, "%s", kind->is_hiding_place ? " The player can hide in it." : "");
}

// For a row that its own table explains.
static void write_choice(const Level *level, Text opening, Text word, Buffer *out) {
    const int tunable = keywords_find(KEYWORDS(TUNABLES), word);
    const int challenge = keywords_find(KEYWORDS(CHALLENGE_TYPES), word);
    const int guard = keywords_find(KEYWORDS(GUARD_TYPES), word);
    const int prop = keywords_find((Keywords){PROP_KINDS, PROP_KIND_COUNT, sizeof(PropKind)}, word);
    const int point = keywords_find(KEYWORDS(COMPASS_POINTS), word);
    if (tunable >= 0) {
        write_tunable(level, tunable, out);
    } else if (challenge >= 0) {
        buffer_printf(out, "%s: %s.", CHALLENGE_TYPES[challenge].title,
                      CHALLENGE_TYPES[challenge].demand);
    } else if (guard >= 0 && text_is(opening, "guard")) {
        write_guard_numbers(&GUARD_TYPES[guard], out);
    } else if (prop >= 0 && text_is(opening, "prop")) {
        write_prop_kind(&PROP_KINDS[prop], out);
    } else if (point >= 0) {
        buffer_printf(out, "To the %s.", direction_name(point * 360 / COMPASS_POINT_COUNT));
    }
}

Description describe_keyword(Arena *arena, const Level *level, Language language, Text statement,
                             Text word) {
    const Gloss *gloss = glossary_find(language, statement, word);
    Buffer prose = {.arena = arena};
    buffer_append(&prose, text_of(gloss ? gloss->meaning : ""));
    write_choice(level, text_take_word(&statement), word, &prose);
    const Text code =
        gloss ? text_of(gloss->usage) : text_prefix(word, prose.length > 0 ? word.length : 0);
    return (Description){code, buffer_text(&prose)};
}
