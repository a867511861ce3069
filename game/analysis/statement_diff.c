#include "game/analysis/statement_diff.h"

#include "engine/text/buffer.h"
#include "game/level/trigger_ends.h"

#include <string.h>

typedef struct Lister {
    Arena *arena;
    const Level *level;
    LineList lines;
    Buffer line; // in hand
} Lister;

static void end_line(Lister *lister) {
    ARRAY_PUSH(lister->arena, &lister->lines, buffer_text(&lister->line).chars);
    lister->line = (Buffer){.arena = lister->arena};
}

static void write_words(Lister *lister, Text words) {
    buffer_append(&lister->line, text_of(" "));
    buffer_append(&lister->line, words);
}

static void write_place(Lister *lister, Point place) {
    write_words(lister, text_of(format_point(place).chars));
}

// By its name, or else its place.
static void write_thing(Lister *lister, ThingKind kind, int index) {
    const Thing *thing = level_thing(lister->level, kind, index);
    if (thing->name.length > 0) {
        write_words(lister, thing->name);
    } else {
        write_place(lister, thing->position);
    }
}

static void write_round(Lister *lister, const Round *round) {
    static const char *const WORDS[] = {
        [PATROL_SENTRY] = "at", [PATROL_LOOP] = "loop", [PATROL_PACE] = "pace"};
    write_words(lister, text_of(WORDS[round->patrol]));
    for (int i = 0; i < round->stops.count; i++) {
        const Stop *stop = &round->stops.items[i];
        write_place(lister, stop->position);
        if (stop->wait > 0) {
            buffer_printf(&lister->line, " wait %s", format_time(stop->wait).chars);
        }
        if (stop->facing != NO_FACING) {
            buffer_printf(&lister->line, " face %s",
                          format_direction(stop->facing / DEGREES(1)).chars);
        }
    }
}

static void list_trigger(Lister *lister, const Trigger *trigger) {
    const Level *level = lister->level;
    buffer_printf(&lister->line, "when %s", TRIGGER_KEYWORDS[trigger->kind]);
    if (trigger->kind == TRIGGER_ENTERED) {
        write_words(lister, level->rooms.list.items[trigger->subject].name);
    } else if (trigger->kind != TRIGGER_ALARM) {
        write_thing(lister, trigger_subject_kind(trigger), trigger->subject);
    }
    buffer_printf(&lister->line, " then %s", EFFECT_KEYWORDS[trigger->effect]);
    if (trigger->effect == EFFECT_SAY) {
        write_words(lister, trigger->text);
    } else if (trigger_moves_guard(trigger)) {
        write_words(lister, level->guards.items[trigger->target].name);
    } else {
        write_thing(lister, trigger_target_kind(trigger), trigger->target);
    }
    if (trigger->effect == EFFECT_SEND) {
        write_round(lister, &trigger->round);
    }
    end_line(lister);
}

static void list_thing(Lister *lister, ThingKind kind, int index) {
    const Thing *thing = level_thing(lister->level, kind, index);
    const bool is_dark = kind == THING_LAMP && thing->starts_set;
    if (THING_TYPES[kind].since == 1 && thing->carrier == NO_GUARD && !thing->is_barred &&
        !is_dark) {
        return;
    }
    buffer_printf(&lister->line, "%s", THING_TYPES[kind].keyword);
    write_thing(lister, kind, index);
    if (thing->carrier != NO_GUARD) {
        buffer_printf(&lister->line, " on %.*s",
                      TEXT_ARG(lister->level->guards.items[thing->carrier].name));
    } else if (thing->name.length > 0) {
        write_place(lister, thing->position);
    }
    buffer_printf(&lister->line, "%s%s", thing->is_barred ? " barred" : "", is_dark ? " dark" : "");
    end_line(lister);
}

static void list_guard(Lister *lister, const GuardSpec *guard) {
    if (guard->kind == GUARD_WATCHMAN && !guard->starts_asleep && guard->delay == 0) {
        return;
    }
    buffer_printf(&lister->line, "guard %.*s", TEXT_ARG(guard->name));
    if (guard->kind != GUARD_WATCHMAN) {
        buffer_printf(&lister->line, " as %s", GUARD_TYPES[guard->kind].keyword);
    }
    buffer_printf(&lister->line, "%s", guard->starts_asleep ? " asleep" : "");
    if (guard->delay > 0) {
        buffer_printf(&lister->line, " delay %s", format_time(guard->delay).chars);
    }
    end_line(lister);
}

static void list_tools_and_words(Lister *lister) {
    const Level *level = lister->level;
    // Level 1 has stones too, and its report has no place for them.
    for (Tool tool = TOOL_STONE + 1; tool < TOOL_COUNT; tool++) {
        if (level->tools[tool] > 0) {
            buffer_printf(&lister->line, "%s", TOOL_TYPES[tool].keyword);
            if (TOOL_TYPES[tool].is_spent) {
                buffer_printf(&lister->line, " %d", level->tools[tool]);
            }
            end_line(lister);
        }
    }
    for (ChallengeKind kind = 0; kind < CHALLENGE_KIND_COUNT; kind++) {
        if (level->challenges[kind].length > 0) {
            buffer_printf(&lister->line, "challenge %s", CHALLENGE_TYPES[kind].keyword);
            end_line(lister);
        }
    }
    for (int i = 0; i < level->talks.count; i++) {
        const Talk *talk = &level->talks.items[i];
        buffer_printf(&lister->line, "talk");
        write_words(lister, level->guards.items[talk->guard].name);
        write_words(lister, talk->text);
        end_line(lister);
    }
    if (level->after.length > 0) {
        buffer_printf(&lister->line, "after");
        write_words(lister, level->after);
        end_line(lister);
    }
}

static int compare_lines(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static LineList list_lines(Arena *arena, const Level *level) {
    Lister lister = {arena, level, .line = {.arena = arena}};
    for (int i = 0; i < level->triggers.count; i++) {
        list_trigger(&lister, &level->triggers.items[i]);
    }
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        for (int i = 0; i < level->things[kind].count; i++) {
            list_thing(&lister, kind, i);
        }
    }
    for (int i = 0; i < level->guards.count; i++) {
        list_guard(&lister, &level->guards.items[i]);
    }
    list_tools_and_words(&lister);
    ARRAY_SORT(&lister.lines, compare_lines);
    return lister.lines;
}

StatementDiff statement_diff_find(Arena *arena, const Level *before, const Level *after) {
    const LineList old = list_lines(arena, before);
    const LineList new = list_lines(arena, after);
    StatementDiff diff = {0};
    for (int i = 0, j = 0; i < old.count || j < new.count;) {
        const int order = i == old.count || j == new.count ? COMPARE(new.count - j, old.count - i)
                                                           : strcmp(old.items[i], new.items[j]);
        if (order < 0) {
            ARRAY_PUSH(arena, &diff.removed, old.items[i]);
        } else if (order > 0) {
            ARRAY_PUSH(arena, &diff.added, new.items[j]);
        }
        i += order <= 0;
        j += order >= 0;
    }
    return diff;
}
