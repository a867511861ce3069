// The order of an extraction's stages, what each must preserve, and the tidying of waits.
#include "game/reduce/extract_internal.h"

// The test is seen, and ends, no further than this from where the run did.
#define SAME_PLACE FIXED_MILLI(2000)

// A false expectation accounts for the end of a run, but one that has been turned round does not.
bool extract_run_passes(const ScriptRun *run) {
    const FailureKind kind = run->playback.failure.kind;
    return kind == FAILURE_NONE || kind == FAILURE_STEPS_LEFT;
}

static bool is_same_run(Reducer *reducer, Script *script) {
    const Extractor *extractor = (const Extractor *)reducer;
    const Ending *ending = &extractor->ending;
    ScriptRun *run = reducer->run;
    const Detection *seen = &run->first_seen;
    script_run_start(run, script);
    while (script_run_tick(run)) {
        if (seen->guard != NO_GUARD &&
            (seen->guard != ending->seer ||
             !point_within(seen->place, extractor->first_seen.place, SAME_PLACE))) {
            return false;
        }
    }
    const State *state = run->sim->state;
    return extract_run_passes(run) && state->outcome == ending->outcome &&
           seen->guard == ending->seer && state->loot_taken == ending->loot &&
           (state->outcome != OUTCOME_CAUGHT || state->caught_by == ending->captor) &&
           run->effects_hash == extractor->effects_hash &&
           point_within(script->end_at, extractor->route.items[extractor->route.count - 1],
                        SAME_PLACE);
}

typedef bool StepTest(const Script *script, int index);

static bool is_idle_act(const Script *script, int index) {
    return script->steps.items[index].step.kind == STEP_ACT;
}

static bool takes_no_time(const Script *script, int index) {
    return step_takes_time(&script->steps.items[index].step) &&
           script_tick_at(script, index) == script_tick_at(script, index + 1);
}

static bool is_wait(const Script *script, int index) {
    return script_step_is_wait(&script->steps.items[index]);
}

static bool is_shuffle(const Script *script, int index) {
    return script_step_moves(&script->steps.items[index]) &&
           point_within(script_place_at(script, index), script_place_at(script, index + 1),
                        FIXED_HALF);
}

static void drop_steps(Reducer *reducer, StepTest *test) {
    EditList edits = {0};
    for (int i = 0; i < reducer->script.steps.count; i++) {
        if (!reducer->script.steps.items[i].is_kept && test(&reducer->script, i)) {
            ARRAY_PUSH(reducer->arena, &edits, edit_drop(i, 1));
        }
    }
    reducer_try_each(reducer, &edits);
}

// Adds the time of one wait to another, which keeps its stance.
static bool try_joining(Reducer *reducer, int from, int to) {
    const ScriptStep *steps = reducer->script.steps.items;
    ScriptStep sum = steps[to];
    sum.step.ticks += steps[from].step.ticks;
    sum.is_kept |= steps[from].is_kept;
    const Edit edits[] = {edit_drop(from, 1), edit_replace(to, 1, sum), edit_drop(from, 1)};
    return reducer_try(reducer, from < to ? edits : edits + 1, 2);
}

// Where short waits are needed only to keep time, one can often do for them all. With `reach` 1,
// it joins only those that are next to each other.
static void gather_waits(Reducer *reducer, int reach) {
    const Script *script = &reducer->script;
    for (int later = script->steps.count - 1; later > 0 && !reducer->budget->is_spent; later--) {
        int earlier = later - 1;
        while (earlier > 0 && later - earlier < reach && !is_wait(script, earlier)) {
            earlier--;
        }
        if (!is_wait(script, later) || !is_wait(script, earlier)) {
            continue;
        }
        const ScriptStep *first = &script->steps.items[earlier];
        const ScriptStep *second = &script->steps.items[later];
        const bool are_one =
            later == earlier + 1 && first->step.command.gait == second->step.command.gait;
        const bool may_drop_first = are_one || !first->is_kept;
        if (!((are_one || !second->is_kept) &&
              (!may_drop_first || first->step.ticks >= second->step.ticks) &&
              try_joining(reducer, later, earlier)) &&
            may_drop_first) {
            try_joining(reducer, earlier, later);
        }
    }
}

static void round_waits(Reducer *reducer) {
    static const Ticks UNITS[] = {TICKS_PER_SECOND / 2, TICKS_PER_SECOND / 10};
    EditList edits = {0};
    for (int unit = 0; unit < COUNT_OF(UNITS); unit++) {
        for (int i = 0; i < reducer->script.steps.count; i++) {
            ScriptStep step = reducer->script.steps.items[i];
            if (script_step_is_wait(&step) && step.step.ticks % UNITS[unit] != 0) {
                const int units = (step.step.ticks + UNITS[unit] / 2) / UNITS[unit];
                step.step.ticks = int_max(units, 1) * UNITS[unit];
                ARRAY_PUSH(reducer->arena, &edits, edit_replace(i, 1, step));
            }
        }
        reducer_try_each(reducer, &edits);
    }
}

// Where the test says that the player ends, it names the place that they last headed for.
static void name_end(Reducer *reducer) {
    const Script *script = &reducer->script;
    const Step *move = NULL;
    for (int i = 0; i < script->steps.count; i++) {
        ScriptStep step = script->steps.items[i];
        move = step.step.kind == STEP_GO_TO ? &script->steps.items[i].step : move;
        if (move && step.step.kind == STEP_EXPECT && step.step.statement.length == 0 &&
            step.step.expectation.kind == EXPECT_AT) {
            step.step.expectation.place = move->place;
            const Edit edit = edit_replace(i, 1, step);
            reducer_try(reducer, &edit, 1);
            return;
        }
    }
}

Extraction extract(Arena *arena, const Replay *replay, const Stage *stage, Budget *budget) {
    enum { WAIT_REACH = 16 };
    Extractor extractor = {
        .reducer = {is_same_run, arena, budget, .run = script_run_new(arena, stage, budget)}};
    Reducer *reducer = &extractor.reducer;
    extract_transcribe(&extractor, replay);
    drop_steps(reducer, is_idle_act);
    extract_straighten(&extractor);
    drop_steps(reducer, takes_no_time);
    for (int before = INT32_MAX; reducer->script.steps.count < before;) {
        before = reducer->script.steps.count;
        drop_steps(reducer, is_wait);
        gather_waits(reducer, 1);
        extract_drop_places(&extractor);
        drop_steps(reducer, is_shuffle);
        gather_waits(reducer, WAIT_REACH);
    }
    reducer_round_places(reducer);
    round_waits(reducer);
    drop_steps(reducer, takes_no_time);
    name_end(reducer);
    Extraction extraction = {.ending = extractor.ending};
    extract_wait_for_guards(&extractor, &extraction);
    extraction.script = reducer->script;
    return extraction;
}
