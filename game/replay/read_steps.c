// The grammar of a step: a row for each word that one may start with.
#include "game/level_text/place.h"
#include "game/replay/step_reader.h"

static bool read_move(StepReader *reader, Step *step, Gait gait) {
    Scanner *scanner = &reader->scanner;
    step->command = (Command){.gait = gait, .moving = true};
    if (scanner_accept(scanner, "to")) {
        step->kind = STEP_GO_TO;
        return step_read_place(reader, &step->place);
    }
    Text rest = scanner->rest;
    const Text word = place_take_word(&rest);
    const bool is_place = text_find(word, ',') >= 0 || text_find(word, '(') == 0 ||
                          (reader->level && place_referred_to(reader->level, word) >= 0);
    if (is_place && !looks_like_direction(word)) {
        scan_expected(scanner, word, "a direction");
        report_suggest(scanner->report, "to head for a place, write '%s to ...'", GAIT_NAMES[gait]);
        return false;
    }
    return step_read_direction(reader, &step->command.degrees) &&
           step_read_time(reader, &step->ticks);
}

static bool read_walk(StepReader *reader, Step *step) {
    return read_move(reader, step, GAIT_WALK);
}

static bool read_run(StepReader *reader, Step *step) {
    return read_move(reader, step, GAIT_RUN);
}

static bool read_until(StepReader *reader, Step *step, Gait stance) {
    Scanner *scanner = &reader->scanner;
    step->kind = STEP_WAIT_UNTIL;
    step->stance = stance;
    step->within = USUAL_WITHIN;
    return step_read_expectation(reader, &step->expectation) &&
           (!scanner_accept(scanner, "within") || step_read_time(reader, &step->within));
}

// For words that stand where a time should.
static void suggest_until(Report *report, const char *keyword, Text words) {
    Text rest = words;
    Spelling spelling = {.typed = text_take_word(&rest)};
    const bool is_for = text_is(spelling.typed, "for");
    if (is_for && number_prefix(rest).length > 0) {
        report_suggest(report, "leave out 'for'");
    } else if (is_for || text_is(spelling.typed, "till")) {
        report_suggest(report, "write '%s until %.*s'", keyword,
                       TEXT_ARG(looks_like_expectation(rest) ? rest : text_of("EXPECTATION")));
    } else if (looks_like_expectation(words)) {
        report_suggest(report, "write '%s until %.*s'", keyword, TEXT_ARG(words));
    } else {
        spelling_offer(&spelling, text_of("until"));
        report_suggest_spelling(report, &spelling);
    }
}

static bool read_stillness(StepReader *reader, Step *step, Gait stance) {
    if (scanner_accept(&reader->scanner, "until")) {
        return read_until(reader, step, stance);
    }
    step->command.gait = stance;
    const Text words = reader->scanner.rest;
    if (step_read_time(reader, &step->ticks)) {
        return true;
    }
    suggest_until(reader->scanner.report, stance == GAIT_CROUCH ? "crouch" : "wait", words);
    return false;
}

static bool read_wait(StepReader *reader, Step *step) {
    return read_stillness(reader, step, GAIT_WALK);
}

static bool read_crouch(StepReader *reader, Step *step) {
    scanner_offer(&reader->scanner, "to");
    scanner_offer_all(&reader->scanner, KEYWORDS(COMPASS_POINTS));
    const bool moves =
        text_is(scanner_peek(&reader->scanner), "to") || looks_like_direction(reader->scanner.rest);
    return (moves ? read_move : read_stillness)(reader, step, GAIT_CROUCH);
}

static bool read_act(StepReader *reader, Step *step, Act act) {
    step->kind = STEP_ACT;
    step->command.act = act;
    Scanner *scanner = &reader->scanner;
    if (act != ACT_USE && TOOL_TYPES[tool_of_act(act)].is_aimed) {
        return step_read_place(reader, &step->command.aim);
    }
    if (scan_end(scanner)) {
        return true;
    }
    if (!scanner_is_foreign(scanner->rest)) {
        report_suggest(
            scanner->report, "%s",
            act == ACT_USE ? "write 'use' alone: it acts on the nearest thing in reach"
            : act == ACT_COSH
                ? "write 'cosh' alone: it strikes the nearest guard in reach, from behind"
                : "write 'whistle' alone: it sounds where the player is");
    }
    return false;
}

static bool read_use(StepReader *reader, Step *step) {
    return read_act(reader, step, ACT_USE);
}

static bool read_throw(StepReader *reader, Step *step) {
    return read_act(reader, step, ACT_THROW);
}

static bool read_whistle(StepReader *reader, Step *step) {
    return read_act(reader, step, ACT_WHISTLE);
}

static bool read_smoke(StepReader *reader, Step *step) {
    return read_act(reader, step, ACT_SMOKE);
}

static bool read_cosh(StepReader *reader, Step *step) {
    return read_act(reader, step, ACT_COSH);
}

static bool read_expect(StepReader *reader, Step *step) {
    step->kind = STEP_EXPECT;
    return step_read_expectation(reader, &step->expectation);
}

static bool read_trail(Scanner *scanner, Step *step) {
    step->trail = scanner_take(scanner);
    bool is_trail = step->trail.length <= MOST_TRAIL_DIGITS;
    for (int i = 0; i < step->trail.length && is_trail; i++) {
        is_trail = number_hex_digit(step->trail.chars[i]) >= 0;
    }
    return is_trail ||
           scan_expected(scanner, step->trail, "a hexadecimal digit for each of up to 256 ticks");
}

// The three hashes may be run together, as `trace` prints them.
static bool read_checkpoint(StepReader *reader, Step *step) {
    Scanner *scanner = &reader->scanner;
    const Text written = scanner->rest;
    step->kind = STEP_CHECKPOINT;
    Text word = {0};
    for (int part = 0; part < PART_COUNT; part++) {
        word = word.length > 0 ? word : scanner_take(scanner);
        const Text digits = part + 1 < PART_COUNT ? text_clip(word, HEX_DIGITS) : word;
        if (!number_parse_hex(digits, &step->hash.parts[part])) {
            return scan_expected(scanner, written, "three hashes of 8 hexadecimal digits");
        }
        word = text_skip(word, HEX_DIGITS);
    }
    return read_trail(scanner, step);
}

static const struct {
    const char *keyword;
    bool (*read)(StepReader *reader, Step *step);
} STEP_READERS[] = {
    {"walk", read_walk},
    {"run", read_run},
    {"crouch", read_crouch},
    {"wait", read_wait},
    {"use", read_use},
    {"throw", read_throw},
    {"whistle", read_whistle},
    {"smoke", read_smoke},
    {"cosh", read_cosh},
    {"expect", read_expect},
    {"checkpoint", read_checkpoint},
};

bool step_read(StepReader *reader, Step *step) {
    Scanner *scanner = &reader->scanner;
    const Text word = scanner_take(scanner);
    if (text_is(word, "level") || text_is(word, "rules") || text_is(word, "rewinds") ||
        text_is(word, "set")) {
        return scan_error(scanner, word,
                          "'%.*s' is out of place: a replay has one level, then its "
                          "settings, then its steps",
                          TEXT_ARG(word));
    }
    if (text_is(word, "recording")) {
        scan_error(scanner, scanner->statement, "this line is not one of a recording's two ends");
        report_suggest(scanner->report,
                       "'recording begin' must follow the header, or both lines must go");
        return false;
    }
    int row = 0;
    if (scan_match(scanner, word, "a statement", KEYWORDS(STEP_READERS), &row)) {
        return STEP_READERS[row].read(reader, step) && scan_end(scanner);
    }
    Spelling spelling = {.typed = word};
    spelling_offer(&spelling, text_of("include"));
    if (text_is(word, "import") || text_is(word, "#include")) {
        report_suggest(scanner->report, "write 'include PATH'");
    } else {
        report_suggest_spelling(scanner->report, &spelling);
    }
    return false;
}

bool step_read_start_keyword(StepReader *reader) {
    Scanner *scanner = &reader->scanner;
    if (scanner_accept(scanner, "at")) {
        return true;
    }
    scan_expected(scanner, scanner_peek(scanner), "'at'");
    report_suggest(scanner->report, "write 'start at PLACE'");
    return false;
}
