// The grammar of an expectation: a row for each word that one may start with.
#include "game/replay/step_reader.h"

typedef bool ReadRest(StepReader *reader, Expectation *expectation);

static bool read_seer(StepReader *reader, Expectation *expectation) {
    if (!scanner_accept(&reader->scanner, "by")) {
        return true;
    }
    expectation->kind = EXPECT_SEEN_BY;
    return step_read_guard_name(reader, &expectation->subject);
}

static bool read_spot(StepReader *reader, Expectation *expectation) {
    return step_read_place(reader, &expectation->place);
}

static bool read_count(StepReader *reader, Expectation *expectation) {
    const char *what =
        expectation->kind == EXPECT_LOOT ? "a number of pieces" : "how many are left";
    int64_t count = 0;
    const bool is_read = scan_whole(&reader->scanner, what, 0, INT32_MAX, &count);
    expectation->count = is_read ? (int)count : 0;
    return is_read;
}

static bool read_key(StepReader *reader, Expectation *expectation) {
    return step_read_thing_name(reader, THING_KEY, &expectation->subject);
}

static bool read_thing(StepReader *reader, Expectation *expectation) {
    enum { BARRED = 2 };
    const ThingType *type = &THING_TYPES[expectation->thing];
    const char *const states[] = {type->states[0].name, type->states[1].name, [BARRED] = "barred"};
    const Keywords choices = {states, BARRED + (expectation->thing == THING_DOOR),
                              sizeof states[0]};
    int row = 0;
    if (!step_read_thing_name(reader, expectation->thing, &expectation->subject) ||
        !scan_keyword(&reader->scanner, "its state", choices, &row)) {
        return false;
    }
    expectation->kind = row == BARRED ? EXPECT_BARRED : EXPECT_THING;
    expectation->is_set = row == 1;
    return true;
}

static bool read_guard(StepReader *reader, Expectation *expectation) {
    enum { ASLEEP = MOOD_COUNT, AT, FACING };
    const char *states[] = {[ASLEEP] = "asleep", [AT] = "at", [FACING] = "facing"};
    for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
        states[mood] = MOOD_NAMES[mood];
    }
    int row = 0;
    if (!step_read_guard_name(reader, &expectation->subject) ||
        !scan_keyword(&reader->scanner, "a guard's state", KEYWORDS(states), &row)) {
        return false;
    }
    if (row == AT) {
        expectation->kind = EXPECT_GUARD_AT;
        return read_spot(reader, expectation);
    }
    if (row == FACING) {
        expectation->kind = EXPECT_GUARD_FACING;
        return step_read_direction(reader, &expectation->degrees);
    }
    if (row == ASLEEP) {
        expectation->kind = EXPECT_GUARD_ASLEEP;
    } else {
        expectation->mood = (Mood)row;
    }
    return true;
}

static bool read_deadline(StepReader *reader, Expectation *expectation) {
    if (scanner_accept(&reader->scanner, "under")) {
        return step_read_time(reader, &expectation->ticks);
    }
    scan_expected(&reader->scanner, scanner_peek(&reader->scanner), "'under'");
    report_suggest(reader->scanner.report, "write 'time under 30s', or 'not time under 30s'");
    return false;
}

static bool read_challenge(StepReader *reader, Expectation *expectation) {
    return scan_keyword(&reader->scanner, "a challenge", KEYWORDS(CHALLENGE_TYPES),
                        &expectation->subject);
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
    {"at", read_spot, {.kind = EXPECT_AT}},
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
    {"time", read_deadline, {.kind = EXPECT_TIME_UNDER}},
    {"challenge", read_challenge, {.kind = EXPECT_CHALLENGE}},
};

bool looks_like_expectation(Text words) {
    const Text word = text_take_word(&words);
    return text_is(word, "not") || keywords_find(KEYWORDS(FORMS), word) >= 0;
}

bool step_read_expectation(StepReader *reader, Expectation *expectation) {
    bool is_negated = false;
    while (scanner_accept(&reader->scanner, "not")) {
        is_negated = !is_negated;
    }
    const Text word = scanner_take(&reader->scanner);
    int row = 0;
    if (!scan_match(&reader->scanner, word, "something to expect", KEYWORDS(FORMS), &row)) {
        if (reader->level && ARRAY_FIND(&reader->level->guards, &word, level_compare_names) >= 0) {
            report_suggest(reader->scanner.report, "write 'guard %.*s ...'", TEXT_ARG(word));
        }
        return false;
    }
    *expectation = FORMS[row].start;
    expectation->is_negated = is_negated;
    return !FORMS[row].read_rest || FORMS[row].read_rest(reader, expectation);
}
