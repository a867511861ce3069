#include "game/solve/summary.h"

#include "game/sim/win.h"

static const char *const TOOL_NOUNS[TOOL_COUNT] = {[TOOL_STONE] = "stone",
                                                   [TOOL_WHISTLE] = "whistle",
                                                   [TOOL_SMOKE] = "smoke pot",
                                                   [TOOL_COSH] = "cosh blow"};

const char *summary_of_slack(Arena *arena, const Slack *slack) {
    if (!slack->is_measured) {
        return "not measured";
    }
    return slack->ticks >= AMPLE_SLACK
               ? "1 s or more"
               : arena_printf(arena, "%s", format_seconds(slack->ticks).chars);
}

const char *summary_of_margin(Arena *arena, const Margin *margin) {
    if (!margin->is_measured) {
        return "not measured";
    }
    return margin_is_narrow(margin)
               ? arena_printf(arena, "%s hex", number_format(margin->distance, 2).chars)
               : "half a hex or more";
}

static void add_count(Buffer *words, int count, const char *noun) {
    if (count > 0) {
        buffer_printf(words, "%s%d %s%s", words->length > 0 ? ", " : "", count, noun,
                      plural(count));
    }
}

const char *summary_of_plan(Arena *arena, const Plan *plan) {
    int acts[USE_KIND_COUNT] = {0};
    int things[THING_KIND_COUNT] = {0};
    int legs = 0;
    int waits = 0;
    int tools[TOOL_COUNT] = {0};
    for (int i = 0; i < plan->count; i++) {
        const PlanStep *step = &plan->items[i];
        legs += step->moving;
        waits += plan_step_is_wait(step);
        if (plan_step_uses_tool(step)) {
            tools[tool_of_act(step->act)]++;
        }
        acts[step->use.kind]++;
        things[step->use.thing] += step->use.kind == USE_THING;
    }
    Buffer words = {.arena = arena};
    add_count(&words, legs, "leg");
    add_count(&words, waits, "wait");
    add_count(&words, things[THING_DOOR], THING_TYPES[THING_DOOR].keyword);
    add_count(&words, acts[USE_VAULT], "vault");
    add_count(&words, acts[USE_DROP], "drop");
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        add_count(&words, kind == THING_DOOR ? 0 : things[kind],
                  kind == THING_BELL ? "bell rope" : THING_TYPES[kind].keyword);
    }
    add_count(&words, acts[USE_POCKET], "pocket");
    add_count(&words, acts[USE_HIDE], "hiding place");
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        add_count(&words, tools[tool], TOOL_NOUNS[tool]);
    }
    return buffer_text(&words).chars;
}

const char *summary_of_verbs(Arena *arena, VerbSet verbs) {
    Buffer words = {.arena = arena};
    for (Verb verb = 0; verb < VERB_COUNT; verb++) {
        if (verbs >> verb & 1) {
            buffer_printf(&words, "%s%s", words.length > 0 ? ", " : "", VERB_NAMES[verb]);
        }
    }
    return buffer_text(&words).chars;
}

const char *summary_of_stillness(Arena *arena, const Plan *plan) {
    const int percent = (100 * plan_still_share(plan) + FIXED_HALF) / FIXED_ONE;
    return arena_printf(arena, "%d%% of the time (%s)", percent,
                        format_seconds(plan_still_ticks(plan)).chars);
}

const char *summary_of_unused(Arena *arena, const UnusedList *unused) {
    Buffer words = {.arena = arena};
    for (int i = 0; i < unused->count; i++) {
        const Unused *item = &unused->items[i];
        buffer_printf(&words, "%s", i > 0 ? ", " : "");
        if (item->name.length > 0) {
            buffer_printf(&words, "the %s '%.*s'", item->kind, TEXT_ARG(item->name));
        } else {
            buffer_printf(&words, "%s", item->kind);
        }
    }
    return buffer_text(&words).chars;
}

static const char *describe(Arena *arena, const Level *level, const Mishap *mishap) {
    const char *outcome =
        mishap->guard == NO_GUARD
            ? "the route goes astray"
            : arena_printf(arena,
                           mishap->misses ? "the player misses %.*s" : "%.*s sees the player",
                           TEXT_ARG(level->guards.items[mishap->guard].name));
    return arena_printf(arena, "%s at %s", outcome, format_cell(mishap->place).chars);
}

const char *summary_of_tightest(Arena *arena, const Level *level, const Solution *solution) {
    const Slack *slack = &solution->slack;
    const Tolerance *tolerance = slack_tightest(slack);
    if (!tolerance) {
        return NULL;
    }
    const PlanStep *step = &solution->plan.items[slack->moves.items[slack->tightest_move].step];
    return arena_printf(
        arena, "move %d, from %s at %s: over %s %s, and %s", slack->tightest_move + 1,
        format_cell(step->from).chars, format_clock_tenths(step->start).chars,
        format_seconds(tolerance->ticks).chars, TIMING_NAMES[slack->tightest_timing],
        describe(arena, level, &tolerance->mishap));
}

const char *summary_of_narrowest(Arena *arena, const Level *level, const Margin *margin) {
    static const char *const WAYS[STRAY_COUNT] = {"to the left", "to the right", "beyond a stop",
                                                  "short of a stop"};
    if (!margin_is_narrow(margin)) {
        return NULL;
    }
    return arena_printf(arena, "at %s: over %s %s, and %s",
                        format_clock_tenths(margin->mishap.tick).chars,
                        summary_of_margin(arena, margin), WAYS[margin->stray],
                        describe(arena, level, &margin->mishap));
}

const char *summary_of_furthest(Arena *arena, const Level *level, const Furthest *furthest) {
    Buffer words = {.arena = arena};
    buffer_printf(&words, "cell %s", format_cell(furthest->place).chars);
    if (furthest->things < 0) {
        buffer_printf(&words, ", the start");
    }
    if (win_needed_count(level) > 0) {
        buffer_printf(&words, ", with %d of %d loot", furthest->loot_taken,
                      win_needed_count(level));
    }
    if (furthest->has_goal) {
        buffer_printf(&words, ", making for %s", goal_describe(arena, level, &furthest->goal));
    }
    if (furthest->via > 0) {
        buffer_printf(&words, ", making for via number %d", furthest->via);
    }
    if (furthest->guard != NO_GUARD) {
        buffer_printf(&words, "; %.*s watches the way on",
                      TEXT_ARG(level->guards.items[furthest->guard].name));
    }
    return buffer_text(&words).chars;
}
