#include "game/reduce/reducer.h"

#include "game/reduce/places.h"

Script *reducer_preview(Reducer *reducer, const Edit *edits, int count) {
    const Script *old = &reducer->script;
    Script *script = &reducer->candidate;
    *script = (Script){script->steps, old->has_own_start, old->start, .rewinds = old->rewinds};
    script->steps.count = 0;
    int next = 0;
    for (int i = 0; i <= count; i++) {
        for (; next < (i < count ? edits[i].first : old->steps.count); next++) {
            ARRAY_PUSH(reducer->arena, &script->steps, old->steps.items[next]);
        }
        if (i < count) {
            for (int k = 0; k < edits[i].step_count; k++) {
                ARRAY_PUSH(reducer->arena, &script->steps, edits[i].steps[k]);
            }
            next += edits[i].count;
            script->has_own_start =
                (script->has_own_start || edits[i].sets_start) && !edits[i].drops_start;
            script->start = edits[i].sets_start ? edits[i].start : script->start;
        }
    }
    return script;
}

bool reducer_try(Reducer *reducer, const Edit *edits, int count) {
    if (reducer->budget->is_spent ||
        !reducer->accepts(reducer, reducer_preview(reducer, edits, count))) {
        return false;
    }
    const Script old = reducer->script;
    reducer->script = reducer->candidate;
    reducer->candidate = old;
    return true;
}

// The later half goes first, which leaves the earlier one's indexes as they were.
static void try_halves(Reducer *reducer, const Edit *edits, int count) {
    if (count > 0 && !reducer_try(reducer, edits, count) && count > 1) {
        try_halves(reducer, edits + count / 2, count - count / 2);
        try_halves(reducer, edits, count / 2);
    }
}

void reducer_try_each(Reducer *reducer, EditList *edits) {
    try_halves(reducer, edits->items, edits->count);
    edits->count = 0;
}

// The place that it heads for or aims at, or NULL.
static Point *place_of(Step *step) {
    if (step->kind == STEP_GO_TO) {
        return &step->place;
    }
    const bool is_aimed = step->kind == STEP_ACT && step->command.act != ACT_USE &&
                          TOOL_TYPES[tool_of_act(step->command.act)].is_aimed;
    return is_aimed ? &step->command.aim : NULL;
}

void reducer_round_places(Reducer *reducer) {
    const Level *level = reducer->run->sim->stage->level;
    EditList edits = {0};
    for (PlaceForm form = 0; form < PLACE_FORM_COUNT; form++) {
        for (int i = 0; i < reducer->script.steps.count && !reducer->budget->is_spent; i++) {
            ScriptStep step = reducer->script.steps.items[i];
            Point *place = place_of(&step.step);
            if (place && !step.is_plain && step.step.statement.length == 0 &&
                budget_spend(reducer->budget, level->places.count / 8) &&
                places_round(level, form, place)) {
                step.is_plain = true;
                ARRAY_PUSH(reducer->arena, &edits, edit_replace(i, 1, step));
            }
        }
        reducer_try_each(reducer, &edits);
    }
}
