// What the inspector says of the level as a whole: its route, its rounds and its events.
#include "game/overview/route_drawing.h"
#include "game/screens/design/designer_internal.h"
#include "game/solve/summary.h"

// The rest are left to the map.
enum { MOST_ROWS = 100 };

static void add_button(Panel *panel, const char *text, Click click, int index) {
    panel_add(panel, CONTROL_CHIP, (Control){text_of(text), .click = click, .index = index});
}

static const char *describe_route(const Designer *designer, Arena *arena) {
    const Solution *solution = &designer_analysis(designer)->solution;
    const Level *level = designer->stage->level;
    const Mishap *tightest = route_tightest_moment(solution);
    if (solution->result != SOLVE_ROUTE) {
        return designer_analysis(designer)->part == ANALYSIS_COUNT
                   ? route_verdict(arena, level, solution)
                   : "None so far";
    }
    if (!tightest) {
        return arena_printf(arena, "Nothing is tight: %s", summary_of_plan(arena, &solution->plan));
    }
    return tightest == &solution->margin.mishap
               ? arena_printf(arena, "Narrowest %s",
                              summary_of_narrowest(arena, level, &solution->margin))
               : arena_printf(arena, "Tightest: %s", summary_of_tightest(arena, level, solution));
}

// It is as tall with no route as with one, so that what is under it stays put.
void level_panel_add_route(const Designer *designer, Panel *panel) {
    const Mishap *tightest = route_tightest_moment(&designer_analysis(designer)->solution);
    panel_say(panel, CONTROL_HEADING, "Route");
    panel_say(panel, CONTROL_QUOTE, "%s.", describe_route(designer, panel->arena));
    add_button(panel, "Save as a proof", CLICK_SAVE_PROOF, 0);
    if (tightest) {
        add_button(
            panel,
            arena_printf(panel->arena, "Go to %s", format_clock_tenths(tightest->tick).chars),
            CLICK_SEEK, tightest->tick);
    }
    if (designer->constraints[CONSTRAINT_VIA].count +
            designer->constraints[CONSTRAINT_AVOID].count >
        0) {
        add_button(panel, "Clear the marks", CLICK_CLEAR_CONSTRAINTS, 0);
    }
}

const RoundTiming *designer_timing(const Designer *designer, int guard) {
    const Analysis *analysis = designer_analysis(designer);
    const bool is_current = analysis->part > ANALYSIS_TIMING &&
                            designer->revision.level == designer->draft.revision.level;
    return is_current && guard < analysis->timings.count ? &analysis->timings.items[guard] : NULL;
}

int designer_guard_of(const Designer *designer, const Object *object) {
    return ARRAY_FIND(&designer->draft.objects.level->guards, &object->name, level_compare_names);
}

// Such as "18.4 s, 21 hexes".
static const char *describe_round(const Designer *designer, Arena *arena, int guard) {
    const GuardSpec *spec = &designer->draft.objects.level->guards.items[guard];
    const RoundTiming *timing = designer_timing(designer, guard);
    if (spec->starts_asleep || spec->round.stops.count == 1) {
        return spec->starts_asleep ? "asleep" : "keeps a post";
    }
    if (!timing || timing->period == 0) {
        return timing ? "never comes round" : "…";
    }
    return arena_printf(arena, "%.1f s, %.0f hexes", timing->period * TICK_SECONDS,
                        real_of(timing->length));
}

void level_panel_add_round(const Designer *designer, const Object *guard, Panel *panel) {
    const Level *level = designer->draft.objects.level;
    const int index = designer_guard_of(designer, guard);
    const RoundTiming *own = designer_timing(designer, index);
    bool can_match = false;
    panel_say(panel, CONTROL_HEADING, "A lap: %s", describe_round(designer, panel->arena, index));
    for (int i = 0; own && own->period > 0 && i < level->guards.count; i++) {
        const Ticks other = designer_timing(designer, i)->period;
        if (i == index || other == 0) {
            continue;
        }
        const Cadence cadence = round_cadence(own->period, other);
        const char *words = arena_printf(
            panel->arena, "%s %s", cadence.is_in_step ? "in step, every" : "drifts, repeats in",
            format_clock(cadence.ticks).chars);
        panel_add(panel, CONTROL_ROW,
                  (Control){level->guards.items[i].name, text_of(words), CLICK_MATCH, i,
                            .is_chosen = cadence.is_in_step});
        can_match = true;
    }
    if (can_match) {
        panel_say(panel, CONTROL_NOTE,
                  "Click a guard to fall in step, by the wait at the first stop.");
    }
}

static void add_rounds(const Designer *designer, Panel *panel) {
    const Objects *objects = &designer->draft.objects;
    const int count = int_min(objects->level->guards.count, MOST_ROWS);
    panel_say(panel, CONTROL_HEADING, "%s", count > 0 ? "Rounds" : "No guards");
    for (int i = 0; i < count; i++) {
        const Text name = objects->level->guards.items[i].name;
        panel_add(panel, CONTROL_ROW,
                  (Control){name, text_of(describe_round(designer, panel->arena, i)), CLICK_SELECT,
                            .index = objects_written_at(objects, name)});
    }
}

// Each event, with its actions under it.
static void add_events(const Designer *designer, Panel *panel) {
    const Objects *objects = &designer->draft.objects;
    const Trigger *triggers = objects->level->triggers.items;
    for (int i = 0; i < int_min(objects->level->triggers.count, MOST_ROWS); i++) {
        const int object = objects_written_at(objects, triggers[i].written);
        const Statement *statement = objects->list.items[object].statement;
        const int then = statement_find_keyword(statement, 0, statement->word_count, "then");
        const Word *words = statement->words;
        if (i == 0 || !triggers_share_event(&triggers[i - 1], &triggers[i])) {
            panel_say(panel, CONTROL_HEADING, "When %.*s",
                      TEXT_ARG(text_span(word_text(words[1]), word_text(words[then - 1]))));
        }
        const int last = triggers[i].effect == EFFECT_SEND ? then + 2 : statement->word_count - 1;
        Buffer action = {.arena = panel->arena};
        buffer_append_printable(&action,
                                text_span(word_text(words[then + 1]), word_text(words[last])));
        panel_add(panel, CONTROL_ROW,
                  (Control){buffer_text(&action), .click = CLICK_SELECT, .index = object});
    }
}

void level_panel_add(const Designer *designer, Panel *panel) {
    const Level *level = designer->draft.objects.level;
    panel_say(panel, CONTROL_TITLE, "%d by %d cells", level->map.cols, level->map.rows);
    panel_say(panel, CONTROL_NOTE, "Click anything to change it, or drag a box round several.");
    level_panel_add_route(designer, panel);
    add_rounds(designer, panel);
    add_events(designer, panel);
}
