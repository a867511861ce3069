// The grammar of an expectation: a row for each word that one may start with.
#include "game/level_text/guard_names.h"
#include "game/level_text/place.h"
#include "game/replay/expectation.h"

typedef bool ReadRest(Scanner *scanner, ThingFinder *things, Expectation *expectation);

static bool read_guard_name(Scanner *scanner, const Level *level, int *guard) {
    const Text name = scanner_take(scanner);
    *guard = ARRAY_FIND(&level->guards, &name, level_compare_names);
    if (*guard < 0) {
        scan_expected(scanner, name, "the name of one of the level's guards");
        suggest_guard(scanner->report, level, name);
    }
    return *guard >= 0;
}

static bool read_seer(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    if (!scanner_accept(scanner, "by")) {
        return true;
    }
    expectation->kind = EXPECT_SEEN_BY;
    return read_guard_name(scanner, things->level, &expectation->subject);
}

static bool read_place(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    return scan_place(scanner, things->level, &expectation->place);
}

static bool read_count(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    (void)things;
    const char *what =
        expectation->kind == EXPECT_LOOT ? "a number of pieces" : "how many are left";
    int64_t count = 0;
    const bool is_read = scan_whole(scanner, what, 0, INT32_MAX, &count);
    expectation->count = is_read ? (int)count : 0;
    return is_read;
}

static bool read_key(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    return scan_thing(scanner, things, THING_KEY, &expectation->subject);
}

static bool read_thing(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    enum { BARRED = 2 };
    const ThingType *type = &THING_TYPES[expectation->thing];
    const char *const states[] = {type->states[0].name, type->states[1].name, [BARRED] = "barred"};
    const Keywords choices = {states, BARRED + (expectation->thing == THING_DOOR),
                              sizeof states[0]};
    int row = 0;
    if (!scan_thing(scanner, things, expectation->thing, &expectation->subject) ||
        !scan_keyword(scanner, "its state", choices, &row)) {
        return false;
    }
    expectation->kind = row == BARRED ? EXPECT_BARRED : EXPECT_THING;
    expectation->is_set = row == 1;
    return true;
}

static bool read_guard(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    enum { ASLEEP = MOOD_COUNT, AT };
    const char *states[] = {[ASLEEP] = "asleep", [AT] = "at"};
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        states[mood] = MOOD_NAMES[mood];
    }
    int row = 0;
    if (!read_guard_name(scanner, things->level, &expectation->subject) ||
        !scan_keyword(scanner, "a guard's state", KEYWORDS(states), &row)) {
        return false;
    }
    if (row == AT) {
        expectation->kind = EXPECT_GUARD_AT;
        return read_place(scanner, things, expectation);
    }
    if (row == ASLEEP) {
        expectation->kind = EXPECT_GUARD_ASLEEP;
    } else {
        expectation->mood = (Mood)row;
    }
    return true;
}

static bool read_time(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    (void)things;
    if (scanner_accept(scanner, "under")) {
        return scan_time(scanner, &expectation->ticks);
    }
    scan_expected(scanner, scanner_peek(scanner), "'under'");
    report_suggest(scanner->report, "write 'time under 30s', or 'not time under 30s'");
    return false;
}

static bool read_challenge(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    (void)things;
    return scan_keyword(scanner, "a challenge", KEYWORDS(CHALLENGE_TYPES), &expectation->subject);
}

static const struct {
    const char *keyword;
    ReadRest *read_rest; // or NULL if the keyword is all of it
    Expectation start;
} FORMS[] = {
    {"won", NULL, {EXPECT_OUTCOME, .outcome = OUTCOME_WON}},
    {"caught", NULL, {EXPECT_OUTCOME, .outcome = OUTCOME_CAUGHT}},
    {"playing", NULL, {EXPECT_OUTCOME, .outcome = OUTCOME_PLAYING}},
    {"seen", read_seer, {.kind = EXPECT_SEEN}},
    {"unseen", NULL, {.kind = EXPECT_UNSEEN}},
    {"at", read_place, {.kind = EXPECT_AT}},
    {"loot", read_count, {.kind = EXPECT_LOOT}},
    {"guard", read_guard, {.kind = EXPECT_GUARD_MOOD}},
    {"hidden", NULL, {.kind = EXPECT_HIDDEN}},
    {"key", read_key, {.kind = EXPECT_KEY}},
    {"stones", read_count, {EXPECT_TOOLS, .subject = TOOL_STONE}},
    {"smoke", read_count, {EXPECT_TOOLS, .subject = TOOL_SMOKE}},
    {"coshes", read_count, {EXPECT_TOOLS, .subject = TOOL_COSH}},
    {"door", read_thing, {EXPECT_THING, .thing = THING_DOOR}},
    {"lamp", read_thing, {EXPECT_THING, .thing = THING_LAMP}},
    {"bell", read_thing, {EXPECT_THING, .thing = THING_BELL}},
    {"lever", read_thing, {EXPECT_THING, .thing = THING_LEVER}},
    {"alarm", NULL, {.kind = EXPECT_ALARM}},
    {"time", read_time, {.kind = EXPECT_TIME_UNDER}},
    {"challenge", read_challenge, {.kind = EXPECT_CHALLENGE}},
};

bool looks_like_expectation(Text words) {
    const Text word = text_take_word(&words);
    return text_is(word, "not") || keywords_find(KEYWORDS(FORMS), word) >= 0;
}

bool scan_expectation(Scanner *scanner, ThingFinder *things, Expectation *expectation) {
    bool is_negated = false;
    while (scanner_accept(scanner, "not")) {
        is_negated = !is_negated;
    }
    const Text word = scanner_take(scanner);
    int row = 0;
    if (!scan_match(scanner, word, "something to expect", KEYWORDS(FORMS), &row)) {
        if (ARRAY_FIND(&things->level->guards, &word, level_compare_names) >= 0) {
            report_suggest(scanner->report, "write 'guard %.*s ...'", TEXT_ARG(word));
        }
        return false;
    }
    *expectation = FORMS[row].start;
    expectation->is_negated = is_negated;
    return !FORMS[row].read_rest || FORMS[row].read_rest(scanner, things, expectation);
}
