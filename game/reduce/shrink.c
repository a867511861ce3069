#include "game/reduce/shrink.h"

#include "game/reduce/places.h"
#include "game/reduce/reducer.h"
#include "game/reduce/symptom.h"
#include "game/sim/player.h"

// In a script as short as this, every run of steps is tried.
enum { FEW_STEPS = 16 };

// A run from the level's own start says more, so `start at` must save this many steps.
enum { START_SAVING = 2 };

typedef struct Shrinker {
    Reducer reducer;
    Symptom symptom;
    bool has_new_start; // that is not the replay's own
} Shrinker;

static bool fails_alike(Reducer *reducer, Script *script) {
    const Symptom found = symptom_of(reducer->run, script);
    return symptom_matches(&((Shrinker *)reducer)->symptom, &found);
}

// How many steps may be edited, from the first.
static int free_count(const Script *script) {
    const int count = script->steps.count;
    return count - (count > 0 && script->steps.items[count - 1].is_kept);
}

// That of the last step before `end` that has one, as the steps nearest a failure tend to cause it.
static Gait gait_before(const Script *script, int end, bool must_move) {
    for (int i = end - 1; i >= 0; i--) {
        const ScriptStep *step = &script->steps.items[i];
        if (script_step_moves(step) || (!must_move && script_step_is_wait(step))) {
            return step->step.command.gait;
        }
    }
    return GAIT_WALK;
}

// Puts a move and a wait, or either, in place of some steps.
static bool try_merging(Reducer *reducer, int first, int count) {
    const Script *script = &reducer->script;
    const int end = first + count;
    const Point place = script_place_at(script, end);
    const Ticks ticks = script_tick_at(script, end) - script_tick_at(script, first);
    const Gait gait = gait_before(script, end, true);
    const Gait stance = gait_before(script, end, false);
    const Fixed distance = point_distance(script_place_at(script, first), place);
    const Fixed speed = int_max(player_speed(&reducer->run->sim->stage->tuning, gait), 1);
    const int64_t moving_ticks = (int64_t)distance * TICKS_PER_SECOND / speed;
    const Ticks spare = moving_ticks < ticks ? ticks - (Ticks)moving_ticks : 0;
    const ScriptStep move = script_go_to(gait, place);
    const ScriptStep wait = script_wait(stance, spare);
    const struct {
        Edit edit;
        bool applies;
    } ways[] = {
        {edit_replace(first, count, script_go_to(GAIT_WALK, place)), distance > 0},
        {edit_replace(first, count, move), distance > 0 && gait != GAIT_WALK},
        {edit_replace(first, count, script_wait(stance, ticks)), ticks > 0},
        {{first, count, {wait, move}, .step_count = 2}, distance > 0 && spare > 0},
        {{first, count, {move, wait}, .step_count = 2}, distance > 0 && spare > 0},
    };
    for (int i = 0; i < COUNT_OF(ways); i++) {
        if (ways[i].applies && ways[i].edit.step_count < count &&
            reducer_try(reducer, &ways[i].edit, 1)) {
            return true;
        }
    }
    return false;
}

static void cut_runs_of(Reducer *reducer, int size) {
    int end = free_count(&reducer->script);
    const int stride = end <= FEW_STEPS ? 1 : size;
    while (end > 0 && !reducer->budget->is_spent) {
        const int count = int_min(size, end);
        const Edit drop = edit_drop(end - count, count);
        const bool is_cut =
            reducer_try(reducer, &drop, 1) || try_merging(reducer, drop.first, count);
        end = is_cut || count < size ? drop.first : end - stride;
    }
}

static void cut_steps(Reducer *reducer) {
    for (int size = free_count(&reducer->script); size > 0;) {
        cut_runs_of(reducer, size);
        const int count = free_count(&reducer->script);
        size = int_min(count <= FEW_STEPS || size < 4 ? size - 1 : (size + 1) / 2, count);
    }
}

static bool can_start_at(const Level *level, Point place) {
    return map_touches(&level->map, place) && !level_is_solid_at(level, place);
}

// Starts the player where a step began: at once, or after waiting for the guards to come round.
static void start_later(Shrinker *shrinker) {
    Reducer *reducer = &shrinker->reducer;
    const Script *script = &reducer->script;
    const int cost = script->has_own_start ? 1 : 1 + START_SAVING;
    const int count = free_count(script);
    for (int end = count; end >= cost; end -= 1 + (count - end) / FEW_STEPS) {
        const ScriptStep wait =
            script_wait(gait_before(script, end, false), script_tick_at(script, end));
        Edit edit = {0, end, {wait}, .sets_start = true, .start = script_place_at(script, end)};
        const bool is_open = can_start_at(reducer->run->sim->stage->level, edit.start);
        for (; is_open && edit.step_count <= int_min(end - cost, 1); edit.step_count++) {
            if (reducer_try(reducer, &edit, 1)) {
                shrinker->has_new_start = true;
                return;
            }
        }
    }
}

// Goes back to the level's own start, if the run needs no other, or can walk from there to its own.
static void drop_start(Shrinker *shrinker) {
    Reducer *reducer = &shrinker->reducer;
    Edit edit = {.steps = {script_go_to(GAIT_WALK, reducer->script.start)}, .drops_start = true};
    for (; reducer->script.has_own_start && edit.step_count <= shrinker->has_new_start;
         edit.step_count++) {
        if (reducer_try(reducer, &edit, 1)) {
            shrinker->has_new_start = false;
        }
    }
}

static bool try_length(Reducer *reducer, int index, Ticks ticks) {
    const Edit edit =
        edit_replace(index, 1, script_hold(reducer->script.steps.items[index].step.command, ticks));
    return reducer_try(reducer, &edit, 1);
}

// To the fewest half seconds that will do, or failing that to tenths.
static void shorten(Reducer *reducer, int index) {
    static const Ticks UNITS[] = {TICKS_PER_SECOND / 2, TICKS_PER_SECOND / 10};
    const Step *step = &reducer->script.steps.items[index].step;
    const Ticks ticks = step->ticks;
    const bool is_written = step->statement.length > 0;
    bool is_found = false;
    for (int i = 0; i < COUNT_OF(UNITS) && !is_found; i++) {
        const int most = (ticks - is_written) / UNITS[i];
        for (int low = 1, high = most; low <= high;) {
            const int middle = low + (high - low) / 2;
            const bool will_do = try_length(reducer, index, middle * UNITS[i]);
            is_found |= will_do;
            low = will_do ? low : middle + 1;
            high = will_do ? middle - 1 : high;
        }
        is_found = is_found || (!is_written && try_length(reducer, index, (most + 1) * UNITS[i]));
    }
}

static void shorten_holds(Reducer *reducer) {
    for (int i = free_count(&reducer->script) - 1; i >= 0 && !reducer->budget->is_spent; i--) {
        if (reducer->script.steps.items[i].step.kind == STEP_HOLD) {
            shorten(reducer, i);
        }
    }
}

static void round_start(Reducer *reducer) {
    const Level *level = reducer->run->sim->stage->level;
    for (PlaceForm form = 0; form < PLACE_FORM_COUNT; form++) {
        Edit edit = {.sets_start = true, .start = reducer->script.start};
        if (places_round(level, form, &edit.start) && can_start_at(level, edit.start) &&
            reducer_try(reducer, &edit, 1)) {
            return;
        }
    }
}

// A checkpoint becomes an expectation that always holds, since it gives an act a tick of its own.
static Script script_of(Arena *arena, const Replay *replay) {
    Script script = {.has_own_start = replay_has_own_start(replay),
                     .start = replay->start,
                     .rewinds = replay->rewinds};
    for (int i = 0; i < replay->steps.count; i++) {
        const Step *step = &replay->steps.items[i];
        if (step->kind != STEP_CHECKPOINT) {
            ScriptStep copy = script_step_of(replay, step);
            // A recording aims at points with many decimals, which may be rounded.
            const bool aims_at_point =
                step->kind == STEP_ACT && text_find(step->statement, '(') >= 0;
            copy.step.statement.length = aims_at_point ? 0 : step->statement.length;
            ARRAY_PUSH(arena, &script.steps, copy);
        } else if (i > 0 && step[-1].kind == STEP_ACT) {
            const Step pause = {.kind = STEP_EXPECT,
                                .expectation = {EXPECT_TIME_UNDER, true, .ticks = 0}};
            ARRAY_PUSH(arena, &script.steps, (ScriptStep){.step = pause});
        }
    }
    return script;
}

static bool needs_progress(Shrinker *shrinker) {
    Reducer *reducer = &shrinker->reducer;
    const Symptom *symptom = &shrinker->symptom;
    if (symptom->kind != FAILURE_EXPECTATION) {
        return false;
    }
    const ExpectationKind kind = symptom->expectation.kind;
    const Edit all = edit_drop(0, free_count(&reducer->script));
    return kind == EXPECT_AT || kind == EXPECT_TIME_UNDER ||
           fails_alike(reducer, reducer_preview(reducer, &all, 1));
}

static void reduce(Shrinker *shrinker) {
    Reducer *reducer = &shrinker->reducer;
    Budget *budget = reducer->budget;
    const bool may_move_start = !shrinker->symptom.needs_progress;
    // Each trial of a very long run is dear, so the cheapest great cut comes first.
    if (may_move_start && budget->most_work > 0 && budget->work > budget->most_work / 2000) {
        start_later(shrinker);
    }
    // The last tenth of the work is kept for making the places readable.
    const int64_t most_work = budget->most_work;
    budget->most_work -= most_work / 10;
    for (int before = INT32_MAX; script_step_count(&reducer->script) < before;) {
        before = script_step_count(&reducer->script);
        cut_steps(reducer);
        if (script_step_count(&reducer->script) < before) {
            continue;
        }
        if (may_move_start) {
            start_later(shrinker);
        }
        drop_start(shrinker);
        shorten_holds(reducer);
        cut_steps(reducer);
    }
    const bool ran_out = budget->is_spent;
    budget->most_work = most_work;
    budget->is_spent = false;
    if (shrinker->has_new_start) {
        round_start(reducer);
    }
    reducer_round_places(reducer);
    budget->is_spent |= ran_out;
}

ShrinkResult shrink(Arena *arena, const Replay *replay, const Stage *stage, Budget *budget,
                    Script *script) {
    Shrinker shrinker = {.reducer = {fails_alike, arena, budget,
                                     script_run_new(arena, stage, budget),
                                     .script = script_of(arena, replay)}};
    Reducer *reducer = &shrinker.reducer;
    script_run_all(reducer->run, &reducer->script);
    const FailureKind kind = reducer->run->playback.failure.kind;
    if (kind == FAILURE_NONE || kind == FAILURE_TOO_LONG) {
        return kind == FAILURE_NONE ? SHRINK_PASSES : SHRINK_TOO_LONG;
    }
    for (int i = 0; i < reducer->script.steps.count; i++) {
        reducer->script.steps.items[i].step.file = 0;
    }
    if (kind != FAILURE_STEPS_LEFT) {
        const int failed = script_run_failed_step(reducer->run);
        reducer->script.steps.count = failed + 1;
        reducer->script.steps.items[failed].is_kept = true;
    }
    shrinker.symptom = symptom_of(reducer->run, &reducer->script);
    if (shrinker.symptom.kind != kind) {
        return SHRINK_NEEDS_FILES;
    }
    shrinker.symptom.needs_progress = needs_progress(&shrinker);
    reduce(&shrinker);
    *script = reducer->script;
    return SHRINK_DONE;
}
