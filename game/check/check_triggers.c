// Slips in a level's `when` statements, which show with no search of where the player can go.
#include "game/check/check.h"
#include "game/sim/doors.h"

// An event's triggers take effect in the order of the list, so the later of two has the last word.
static bool overrules(const Trigger *later, const Trigger *earlier) {
    return later->target == earlier->target &&
           ((earlier->effect == EFFECT_OPEN && later->effect == EFFECT_SHUT) ||
            (earlier->effect == EFFECT_LIGHT && later->effect == EFFECT_DOUSE) ||
            (earlier->effect == EFFECT_SEND && later->effect == EFFECT_SEND));
}

static void inspect_rivals(const Level *level, int index, Budget *budget, Report *report) {
    const Trigger *trigger = &level->triggers.items[index];
    for (int i = index + 1; i < level->triggers.count && budget_spend(budget, 1) &&
                            triggers_share_event(trigger, &level->triggers.items[i]);
         i++) {
        const Trigger *later = &level->triggers.items[i];
        if (overrules(later, trigger)) {
            report_add(
                report, SEVERITY_WARNING, level->source, trigger->written,
                "this '%s' does nothing: on the same event, the '%s' of line %d overrules it",
                EFFECT_KEYWORDS[trigger->effect], EFFECT_KEYWORDS[later->effect],
                source_locate(level->source, later->written).line);
            report_suggest(report, "take one out, or give it another event");
            return;
        }
    }
}

static void inspect_waking(const Level *level, const Trigger *trigger, Report *report) {
    const GuardSpec *guard = &level->guards.items[trigger->target];
    if (!guard->starts_asleep) {
        report_add(report, SEVERITY_WARNING, level->source, trigger->written,
                   "this 'wake' does nothing: %.*s never sleeps", TEXT_ARG(guard->name));
        report_suggest(report, "add 'asleep' to the guard, or 'send' it somewhere instead");
    }
}

static bool stays_in_doorway(const Stage *stage, int guard, const Round *round, int door) {
    for (int i = 0; i < round->stops.count; i++) {
        if (!door_holds_body(stage, door, round->stops.items[i].position,
                             stage->guard_tunings[guard].radius)) {
            return false;
        }
    }
    return true;
}

// Whether it starts in the doorway, and neither its round nor any event takes it out.
static bool blocks_for_good(const Stage *stage, int guard, int door, Budget *budget) {
    const Level *level = stage->level;
    const GuardSpec *spec = &level->guards.items[guard];
    if (!door_holds_body(stage, door, spec->round.stops.items[0].position,
                         stage->guard_tunings[guard].radius) ||
        !budget_spend(budget, level->triggers.count)) {
        return false;
    }
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->effect == EFFECT_SEND && trigger->target == guard &&
            !stays_in_doorway(stage, guard, &trigger->round, door)) {
            return false;
        }
    }
    return (spec->starts_asleep && !level_has_effect(level, EFFECT_WAKE, guard)) ||
           stays_in_doorway(stage, guard, &spec->round, door);
}

static void inspect_shutting(const Stage *stage, const Trigger *trigger, Budget *budget,
                             Report *report) {
    const Level *level = stage->level;
    for (int i = 0; i < level->guards.count && budget_spend(budget, 1); i++) {
        if (blocks_for_good(stage, i, trigger->target, budget)) {
            const Text name = level->guards.items[i].name;
            report_add(report, SEVERITY_WARNING, level->source, trigger->written,
                       "this 'shut' leaves the door open: %.*s stays in its doorway",
                       TEXT_ARG(name));
            report_suggest(report,
                           "a door shuts only once it is clear; move %.*s to one side, or 'send' "
                           "it away on the same event",
                           TEXT_ARG(name));
            return;
        }
    }
}

static void inspect_levers(const Level *level, const bool *is_heeded, Report *report) {
    for (int i = 0; i < level->things[THING_LEVER].count && !report_is_full(report); i++) {
        const Text name = level_thing(level, THING_LEVER, i)->name;
        if (!is_heeded[i]) {
            report_add(report, SEVERITY_WARNING, level->source, name,
                       "the lever '%.*s' does nothing", TEXT_ARG(name));
            report_suggest(report, "add 'when pulled %.*s then open DOOR', or another action",
                           TEXT_ARG(name));
        }
    }
}

static void suggest_event(const Thing *thing, const char *words, Report *report) {
    const bool has_name = thing->name.length > 0;
    report_suggest(report, "%s '%s %.*s'", has_name ? "add" : "give it a 'name', and add", words,
                   TEXT_ARG(has_name ? thing->name : text_of("NAME")));
}

static void inspect_bars(const Level *level, const bool *is_opened, Report *report) {
    for (int i = 0; i < level->things[THING_DOOR].count && !report_is_full(report); i++) {
        const Thing *door = level_thing(level, THING_DOOR, i);
        if (door->is_barred && !is_opened[i]) {
            report_add(report, SEVERITY_WARNING, level->source, door->written,
                       "this door is barred, and nothing opens it");
            suggest_event(door, "when pulled LEVER then open", report);
        }
    }
}

static void inspect_dark_lamps(const Level *level, const bool *is_lit, Report *report) {
    for (int i = 0; i < level->things[THING_LAMP].count && !report_is_full(report); i++) {
        const Thing *lamp = level_thing(level, THING_LAMP, i);
        if (lamp->starts_set && !is_lit[i]) {
            report_add(report, SEVERITY_WARNING, level->source, lamp->written,
                       "this lamp is dark, and nothing lights it");
            suggest_event(lamp, "when EVENT then light", report);
        }
    }
}

void check_triggers(const Stage *stage, Budget *budget, Report *report) {
    const Level *level = stage->level;
    Arena arena = {0};
    bool *is_heeded = ARENA_NEW(&arena, bool, level->things[THING_LEVER].count);
    bool *is_opened = ARENA_NEW(&arena, bool, level->things[THING_DOOR].count);
    bool *is_lit = ARENA_NEW(&arena, bool, level->things[THING_LAMP].count);
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        inspect_rivals(level, i, budget, report);
        if (trigger->kind == TRIGGER_PULLED) {
            is_heeded[trigger->subject] = true;
        }
        if (trigger->effect == EFFECT_OPEN) {
            is_opened[trigger->target] = true;
        } else if (trigger->effect == EFFECT_SHUT) {
            inspect_shutting(stage, trigger, budget, report);
        } else if (trigger->effect == EFFECT_LIGHT) {
            is_lit[trigger->target] = true;
        } else if (trigger->effect == EFFECT_WAKE) {
            inspect_waking(level, trigger, report);
        }
    }
    inspect_levers(level, is_heeded, report);
    inspect_bars(level, is_opened, report);
    inspect_dark_lamps(level, is_lit, report);
    arena_free(&arena);
}
