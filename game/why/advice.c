// The remedies of an explanation, put into words.
#include "game/why/causes.h"
#include "game/why/explanation.h"

static const char *const GOING[GAIT_COUNT] = {
    [GAIT_WALK] = "Walking", [GAIT_RUN] = "Running", [GAIT_CROUCH] = "Creeping"};

// It comes before the time.
static const char *change_of(Arena *arena, const Stage *stage, const Remedy *remedy) {
    static const char *const WORDS[REMEDY_KIND_COUNT] = {
        [REMEDY_WALK] = "Walking the same path from",
        [REMEDY_CROUCH] = "Crouching from",
        [REMEDY_STOP] = "Keeping still from",
        [REMEDY_HIDE] = "Crouching and keeping still from",
    };
    const int seconds = remedy->length / TICKS_PER_SECOND;
    if (remedy->kind == REMEDY_PAUSE) {
        return arena_printf(arena, "Taking the same path after a wait of %d s at", seconds);
    }
    if (remedy->kind == REMEDY_DODGE) {
        return arena_printf(arena, "%s %s%s for %d s at", GOING[remedy->move.gait],
                            remedy->emerges ? "out of hiding and " : "",
                            direction_name(remedy->move.degrees), seconds);
    }
    if (remedy->kind == REMEDY_HIDING_PLACE) {
        const Prop *prop = &stage->level->props.list.items[remedy->prop];
        const bool is_there = remedy->act_tick == remedy->start;
        return arena_printf(arena, "%s the %s in cell %s%s",
                            is_there ? "Getting into"
                                     : arena_printf(arena, "%s to", GOING[remedy->move.gait]),
                            prop->kind->name, format_cell(prop->position).chars,
                            is_there ? " at" : " and getting in, from");
    }
    const bool creeps =
        remedy->kind == REMEDY_CROUCH && command_log_has_action(&remedy->command_log);
    return creeps ? "Crouching along the same path from" : WORDS[remedy->kind];
}

static bool moves_at_all(const CommandLog *log) {
    for (int i = 0; i < log->runs.count; i++) {
        if (log->runs.items[i].command.moving) {
            return true;
        }
    }
    return false;
}

static const char *tool_advice_of(Arena *arena, const Stage *stage, int guard,
                                  const Remedy *remedy) {
    const NumberText clock = format_clock_tenths(remedy->act_tick);
    const NumberText cell = format_cell(remedy->act_place);
    const Text name = guard_name_of(stage, guard);
    if (remedy->kind == REMEDY_COSH) {
        return remedy->move.moving
                   ? arena_printf(arena, "%s up behind %.*s from %s, using the cosh, and going on",
                                  GOING[remedy->move.gait], TEXT_ARG(name),
                                  format_clock_tenths(remedy->start).chars)
                   : arena_printf(arena, "Using the cosh on %.*s as you passed, at %s",
                                  TEXT_ARG(name), clock.chars);
    }
    const char *deed = remedy->kind == REMEDY_WHISTLE ? "Whistling"
                       : remedy->kind == REMEDY_SMOKE
                           ? arena_printf(arena, "Throwing smoke into cell %s", cell.chars)
                           : arena_printf(arena, "Throwing a stone for %.*s into cell %s",
                                          TEXT_ARG(name), cell.chars);
    if (!moves_at_all(&remedy->command_log)) {
        return arena_printf(arena, "%s at %s", deed, clock.chars);
    }
    const char *wait = remedy->length > 0
                           ? arena_printf(arena, " after %d s", remedy->length / TICKS_PER_SECOND)
                           : "";
    return arena_printf(arena, "%s at %s, and going on%s", deed, clock.chars, wait);
}

// A remedy that gives up the way gives up a tool's use on it too, which may be all that matters.
static const char *forgone_by(const Remedy *remedy, const CommandLog *run, const LeadUp *lead_up) {
    static const char *const WORDS[TOOL_COUNT] = {", with no stone thrown", ", with no whistle",
                                                  ", with no smoke thrown",
                                                  ", with nobody laid out"};
    // A cosh makes no noise, and may have struck nobody.
    const bool has_blow_told =
        lead_up->stimulus.kind == STIMULUS_BODY || lead_up->stimulus.kind == STIMULUS_CAME_TO;
    for (Ticks tick = remedy->start + 1;
         tick <= lead_up->last.tick && !remedy_keeps_the_way(remedy->kind); tick++) {
        const Act act = command_log_command(run, tick).act;
        if (act >= ACT_THROW && (act != ACT_COSH || has_blow_told)) {
            return WORDS[tool_of_act(act)];
        }
    }
    return "";
}

static const char *advice_of(Arena *arena, const Stage *stage, const LeadUp *lead_up,
                             const Remedy *remedy, const CommandLog *run) {
    const char *change = remedy_tool(remedy->kind) != TOOL_COUNT
                             ? tool_advice_of(arena, stage, lead_up->guard, remedy)
                             : arena_printf(arena, "%s %s", change_of(arena, stage, remedy),
                                            format_clock_tenths(remedy->start).chars);
    return arena_printf(arena, "%s%s: %s %s", change, forgone_by(remedy, run, lead_up),
                        remedy->wins ? "you get away at" : "still unseen at",
                        format_clock_tenths(remedy_end(remedy)).chars);
}

static const char *heading_of(const Explanation *explanation) {
    if (explanation->remedies.count > 0) {
        return explanation->gave_up
                   ? "What would have saved you (there was too much to simulate to try the rest)"
                   : "What would have saved you (each was played out)";
    }
    return explanation->gave_up ? "There was too much to simulate to find what would have saved you"
                                : "No small change that was tried would have saved you";
}

void explanation_advise(Arena *arena, Timeline *timeline, Sim *sim, Budget *budget,
                        Explanation *explanation) {
    const LeadUp *lead_up = &explanation->lead_up;
    explanation->remedies =
        remedies_find(arena, timeline, sim, lead_up, budget, &explanation->gave_up);
    explanation->advice_heading = heading_of(explanation);
    for (int i = 0; i < explanation->remedies.count; i++) {
        const Remedy *remedy = &explanation->remedies.items[i];
        ARRAY_PUSH(arena, &explanation->advice,
                   advice_of(arena, sim->stage, lead_up, remedy, timeline_command_log(timeline)));
    }
}
