#include "game/check/check_shown_text.h"

#include "engine/text/writing_system.h"
#include "game/level/actions.h"
#include "game/level/shown_text.h"

// No menu has room for a longer title.
enum { MOST_TITLE_COLUMNS = 60 };

// Braces round more than this, or round many words, are taken for prose.
enum { LONGEST_ACTION = 40 };

// A Japanese or Chinese keyboard types the wide ones.
static bool is_opening(Codepoint codepoint) {
    return codepoint == '{' || codepoint == U'｛';
}

static bool is_closing(Codepoint codepoint) {
    return codepoint == '}' || codepoint == U'｝';
}

typedef struct Braces {
    Text whole, inside;
    bool is_closed; // if not, they hold the word after the opening one
} Braces;

// `from` starts with an opening brace.
static Braces braces_at(Text from) {
    Text inside = from;
    text_take_char(&inside);
    inside = text_clip(inside, LONGEST_ACTION);
    int word = 0;
    for (Text rest = inside; rest.length > 0;) {
        const int length = inside.length - rest.length;
        const Codepoint next = text_take_char(&rest);
        if (is_closing(next)) {
            return (Braces){text_prefix(from, (int)(rest.chars - from.chars)),
                            text_prefix(inside, length), true};
        }
        if (is_opening(next)) {
            break;
        }
        word = word == length && (unicode_is_letter(next) || next == '-')
                   ? inside.length - rest.length
                   : word;
    }
    inside = text_prefix(inside, word);
    return (Braces){text_span(from, inside), inside, false};
}

static void suggest_actions(Report *report) {
    Buffer names = {.arena = &report->arena};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        buffer_printf(&names, " %s", ACTION_TYPES[action].keyword);
    }
    report_suggest(report, "the actions are: " MOVE_KEYWORD "%s", buffer_text(&names).chars);
}

static void check_braces(const Level *level, ShownKind kind, Braces braces, Report *report) {
    Spelling spelling = {.typed = text_trim(braces.inside)};
    spelling_offer(&spelling, text_of(MOVE_KEYWORD));
    for (Action action = 0; action < ACTION_COUNT; action++) {
        spelling_offer(&spelling, text_of(ACTION_TYPES[action].keyword));
    }
    const bool is_known = spelling.best.length > 0 && spelling.edits == 0;
    const bool is_plain = braces.is_closed && braces.whole.length == spelling.typed.length + 2;
    if ((kind == SHOWN_HINT && is_known && is_plain) ||
        (!braces.is_closed && spelling.best.length == 0)) {
        return;
    }
    report_add(report, SEVERITY_WARNING, level->source, braces.whole,
               "'%.*s' %s, so it is shown as typed", TEXT_ARG(braces.whole),
               !is_known            ? "names no action"
               : kind != SHOWN_HINT ? "becomes a key only in a hint"
               : braces.is_closed   ? "has spaces or wide braces"
                                    : "has no closing brace");
    if (spelling.best.length > 0 && (kind == SHOWN_HINT || !is_known)) {
        report_suggest(report, "did you mean '{%s}'%s?", spelling.best.chars,
                       kind == SHOWN_HINT ? "" : ", in a hint");
    } else if (kind == SHOWN_HINT && !report_is_full(report)) {
        suggest_actions(report);
    }
}

// Says whether it warned.
static bool check_character(const Level *level, Text character, Codepoint codepoint,
                            Report *report) {
    if (unicode_is_control(codepoint) && codepoint != '\t') {
        report_add(report, SEVERITY_WARNING, level->source, character,
                   "this character is shown as U+FFFD");
        return true;
    }
    const char *script = script_that_needs_shaping(codepoint);
    if (script) {
        report_add(report, SEVERITY_WARNING, level->source, character,
                   "%s will not read correctly: the game sets letters one by one, from left to "
                   "right",
                   script);
    }
    return script != NULL;
}

static void check_shown(const Level *level, ShownText text, Report *report) {
    bool has_warned = false;
    int columns = 0;
    for (Text rest = text.written; rest.length > 0 && !report_is_full(report);) {
        const Text from = rest;
        const Codepoint next = text_take_char(&rest);
        if (is_opening(next)) {
            check_braces(level, text.kind, braces_at(from), report);
        }
        has_warned =
            has_warned ||
            check_character(level, text_prefix(from, from.length - rest.length), next, report);
        columns += script_columns(next);
    }
    if (text.kind == SHOWN_TITLE && columns > MOST_TITLE_COLUMNS) {
        report_add(report, SEVERITY_WARNING, level->source, text.written,
                   "this name is wider than %d letters, so menus cut it short", MOST_TITLE_COLUMNS);
        report_suggest(report, "a 'brief' can be of any length");
    } else if (text.kind == SHOWN_NAME && text.written.length > TEXT_ARG_BYTES) {
        report_add(report, SEVERITY_WARNING, level->source, text.written,
                   "this name is longer than %d bytes, so messages cut it short", TEXT_ARG_BYTES);
    }
}

// Whether any cell that is not solid comes within reach of a hint.
static bool has_ground_near(const Map *map, Point position) {
    enum { CELLS = 4 };
    const Fixed reach = HINT_DISTANCE + HEX_RADIUS;
    const Cell middle = hex_at(position);
    if (!map_terrain(map, middle)->solid) {
        return true;
    }
    for (int row = middle.row - CELLS; row <= middle.row + CELLS; row++) {
        for (int column = middle.col - CELLS; column <= middle.col + CELLS; column++) {
            const Cell cell = {column, row};
            if (!map_terrain(map, cell)->solid && point_within(hex_centre(cell), position, reach)) {
                return true;
            }
        }
    }
    return false;
}

typedef const Hint *HintRef;

// By place, and then in the level's order.
static int compare_hints(const void *left, const void *right) {
    const Hint *a = *(const HintRef *)left;
    const Hint *b = *(const HintRef *)right;
    const int order = a->position.x != b->position.x ? COMPARE(a->position.x, b->position.x)
                                                     : COMPARE(a->position.y, b->position.y);
    return order != 0 ? order : COMPARE(a, b);
}

static void check_hint_places(const Level *level, Report *report) {
    Arena arena = {0};
    const int count = level->hints.count;
    HintRef *hints = ARENA_NEW(&arena, HintRef, count);
    for (int i = 0; i < count; i++) {
        hints[i] = &level->hints.items[i];
    }
    array_sort(hints, count, sizeof(HintRef), compare_hints);
    for (int i = 0; i < count && !report_is_full(report); i++) {
        const Hint *hint = hints[i];
        // Of those that are equally near, the game shows the last.
        if (i + 1 < count && point_within(hint->position, hints[i + 1]->position, 0)) {
            report_add(report, SEVERITY_WARNING, level->source, hint->written,
                       "this hint is never shown, since the one on line %d has the same place",
                       source_locate(level->source, hints[i + 1]->written).line);
            report_suggest(report, "join them: a hint can be of any length");
        } else if (!has_ground_near(&level->map, hint->position)) {
            report_add(report, SEVERITY_WARNING, level->source, hint->written,
                       "this hint is never shown, since nobody can stand near its place");
        }
    }
    arena_free(&arena);
}

void check_shown_text(const Level *level, Report *report) {
    for (int i = 0; i < shown_text_count(level); i++) {
        check_shown(level, shown_text(level, i), report);
    }
    check_hint_places(level, report);
}
