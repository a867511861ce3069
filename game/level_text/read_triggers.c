// The `when EVENT then ACTION` statement.
#include "game/level_text/place.h"
#include "game/level_text/reader.h"

static bool read_thing_after(Reader *reader, const char *keyword, int *index) {
    const Scanner *scanner = &reader->scanner;
    const ThingKind kind = (ThingKind)thing_kind_after(text_of(keyword));
    const bool is_place = thing_finder_named(&reader->things, kind, scanner_peek(scanner)) < 0 &&
                          !THING_TYPES[kind].is_named &&
                          place_is_meant(reader->level, scanner->rest);
    return read_as(reader, is_place ? WORD_PLACE : WORD_THING,
                   scan_thing(&reader->scanner, &reader->things, kind, index));
}

static bool read_room_meant(Reader *reader, int *index) {
    Scanner *scanner = &reader->scanner;
    const Level *level = reader->level;
    const Text name = scanner_take(scanner);
    read_as(reader, WORD_PLACE, true);
    REPORT_OFFER_NAMES(scanner->report, name, &level->rooms.list);
    if (name.length == 0) {
        return scan_expected(scanner, name, "the room's name");
    }
    for (*index = 0; *index < level->rooms.list.count; ++*index) {
        if (text_compare(level->rooms.list.items[*index].name, name) == 0) {
            return true;
        }
    }
    const int place = place_referred_to(level, name);
    if (place >= 0 && level->places.items[place].kind == PLACE_BROKEN) {
        return false;
    }
    scan_error(scanner, name, "no room is called '%.*s'", TEXT_ARG(name));
    if (!REPORT_SUGGEST_NAME(scanner->report, name, &level->rooms.list)) {
        report_suggest(scanner->report, "make one with 'room NAME PLACE PLACE', and give its name");
    }
    return false;
}

static bool read_event(Reader *reader, Trigger *trigger) {
    Scanner *scanner = &reader->scanner;
    const Text word = scanner_peek(scanner);
    int kind = 0;
    if (!read_as(reader, WORD_KEYWORD,
                 scan_keyword(scanner, "an event", KEYWORDS(TRIGGER_KEYWORDS), &kind))) {
        const int next = keywords_find(KEYWORDS(TRIGGER_KEYWORDS), scanner_peek(scanner));
        if (next >= 0 && next != TRIGGER_ALARM) {
            report_suggest(scanner->report, "write 'when %s %.*s then ...'", TRIGGER_KEYWORDS[next],
                           TEXT_ARG(word));
        }
        return false;
    }
    trigger->kind = (TriggerKind)kind;
    switch (trigger->kind) {
    case TRIGGER_TAKEN:
    case TRIGGER_PULLED:
        return read_thing_after(reader, TRIGGER_KEYWORDS[kind], &trigger->subject);
    case TRIGGER_ENTERED:
        return read_room_meant(reader, &trigger->subject);
    default:
        return true;
    }
}

static bool read_then(Reader *reader, const Trigger *trigger) {
    const Scanner *scanner = &reader->scanner;
    if (read_keyword(reader, "then")) {
        return true;
    }
    scan_expected(scanner, scanner_peek(scanner), "'then'");
    const bool is_action = keywords_find(KEYWORDS(EFFECT_KEYWORDS), scanner_peek(scanner)) >= 0;
    report_suggest(scanner->report, "%s",
                   trigger->kind == TRIGGER_ALARM && !is_action && !scanner_at_end(scanner)
                       ? "any bell raises the alarm, so write 'when alarm then ACTION'"
                       : "write 'when EVENT then ACTION'");
    return false;
}

static bool read_action(Reader *reader, Trigger *trigger) {
    int effect = 0;
    if (!read_as(reader, WORD_KEYWORD,
                 scan_keyword(&reader->scanner, "an action", KEYWORDS(EFFECT_KEYWORDS), &effect))) {
        return false;
    }
    trigger->effect = (EffectKind)effect;
    switch (trigger->effect) {
    case EFFECT_OPEN:
    case EFFECT_SHUT:
    case EFFECT_LIGHT:
    case EFFECT_DOUSE:
    case EFFECT_RING:
        return read_thing_after(reader, EFFECT_KEYWORDS[effect], &trigger->target);
    case EFFECT_WAKE:
        return read_guard_meant(reader, &trigger->target);
    case EFFECT_SEND:
        return read_guard_meant(reader, &trigger->target) && read_round(reader, &trigger->round);
    default:
        return read_text(reader, "what to say", &trigger->text, &trigger->text_written);
    }
}

static bool read_end(const Reader *reader) {
    const Scanner *scanner = &reader->scanner;
    if (scan_end(scanner)) {
        return true;
    }
    report_suggest(scanner->report, "a 'when' has one action; repeat the event for each other one");
    return false;
}

bool read_trigger(Reader *reader) {
    Trigger trigger = {.written = reader->scanner.statement};
    if (!reader_count(reader, TOTAL_TRIGGERS, 1) || !read_event(reader, &trigger) ||
        !read_then(reader, &trigger) || !read_action(reader, &trigger) || !read_end(reader)) {
        return false;
    }
    ARRAY_PUSH(reader->arena, &reader->level->triggers, trigger);
    return true;
}

static int compare_triggers(const void *left, const void *right) {
    const Trigger *a = left;
    const Trigger *b = right;
    const int orders[] = {COMPARE(a->kind, b->kind), COMPARE(a->subject, b->subject),
                          COMPARE(a->effect, b->effect), COMPARE(a->target, b->target)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i];
        }
    }
    return COMPARE(a->written.chars, b->written.chars);
}

void reader_sort_triggers(const Reader *reader) {
    ARRAY_SORT(&reader->level->triggers, compare_triggers);
}
