#include "tests/solve/attempts.h"

#include "engine/system/system.h"
#include "game/solve/replay_plan.h"

#include <stdlib.h>
#include <string.h>

Attempt attempt_with(Arena *arena, const char *text, SolveOptions options, int64_t most_work) {
    Attempt made = {.text = text};
    const Level *level = try_level(arena, text_of(text), &made.messages);
    assert_string_equal(made.messages, "");
    Report report = {0};
    made.stage = stage_build(arena, level, &level->rules);
    solve_with(arena, made.stage, options, &(Budget){.most_work = most_work}, &report,
               &made.solution);
    made.messages = report_to_string(arena, &report);
    return made;
}

static const char *text_in(Arena *arena, const char *folder, const char *name) {
    Text bytes = {0};
    assert_null(system_read_file(
        arena, arena_printf(arena, "%s/tests/solve/%s/%s.level", NIGHTJAR_SOURCE_DIR, folder, name),
        1 << 16, &bytes));
    return arena_printf(arena, "%.*s", bytes.length, bytes.chars);
}

const char *puzzle_text(Arena *arena, const char *name) {
    return text_in(arena, "levels", name);
}

const char *heist_text(Arena *arena, const char *name) {
    return text_in(arena, "heists", name);
}

const char *steps_of(Arena *arena, const Solution *solution) {
    Buffer steps = {.arena = arena};
    solution_write_steps(solution, &steps);
    return buffer_text(&steps).chars;
}

bool wins_unseen(Arena *arena, const char *level, const char *steps) {
    const char *messages = NULL;
    const Sim *sim = try_replay(
        arena,
        arena_printf(arena, "nightjar replay 1\nlevel begin\n%s\nlevel end\n%s", level, steps),
        &messages);
    assert_non_null(sim);
    return sim->state->outcome == OUTCOME_WON && sim->state->times_seen == 0 && !*messages;
}

Attempt solved_with(Arena *arena, const char *text, SolveOptions options) {
    const Attempt made = attempt_with(arena, text, options, AMPLE_WORK);
    assert_int_equal(made.solution.result, SOLVE_ROUTE);
    assert_true(solution_is_measured(&made.solution));
    assert_true(wins_unseen(arena, text, steps_of(arena, &made.solution)));
    return made;
}

Plan plan_of(Arena *arena, const char *level, const char *steps) {
    Report report = {0};
    const Playback playback = playback_of(
        arena,
        arena_printf(arena, "nightjar replay 1\nlevel begin\n%s\nlevel end\n%s", level, steps),
        &report);
    assert_string_equal(report_to_string(arena, &report), "");
    return replay_plan_make(arena, playback.replay, playback.sim).plan;
}

const char *edited(Arena *arena, const char *text, const char *before, const char *after) {
    const char *found = strstr(text, before);
    assert_non_null(found);
    return arena_printf(arena, "%.*s%s%s", (int)(found - text), text, after,
                        found + strlen(before));
}

Fixed nearest_approach(Arena *arena, const Attempt *made, Point place, Ticks *when) {
    const CommandList commands = solution_commands(arena, &made->solution, made->stage);
    Sim *sim = sim_new(arena, made->stage);
    Fixed least = INT32_MAX;
    for (int i = 0; i < commands.count; i++) {
        sim_step(sim, commands.items[i]);
        const Fixed distance = point_distance(sim->state->player.position, place);
        *when = distance < least ? sim->state->tick : *when;
        least = int_min(least, distance);
    }
    return least;
}

Tally tally_of(Arena *arena, const Attempt *made) {
    Tally tally = {0};
    Runner runner = {sim_new(arena, made->stage), .budget = &(Budget){0}};
    for (int i = 0; i < made->solution.plan.count; i++) {
        PlanStep step = made->solution.plan.items[i];
        assert_true(plan_run_step(&runner, &step));
        tally.uses[step.use.kind]++;
        tally.opened += use_sets(&step.use, THING_DOOR, true);
        tally.doused += use_sets(&step.use, THING_LAMP, true);
        tally.stones += step.act == ACT_THROW;
        tally.moving[step.gait] += step.moving ? step.ticks : 0;
        tally.waiting += plan_step_is_wait(&step) ? step.ticks : 0;
    }
    tally.glimpsed = runner.glimpsed;
    return tally;
}

// The route's text with one move started late or early, and the waits after it making that up.
static const char *shifted(Arena *arena, const Plan *plan, int first, Ticks shift) {
    Buffer text = {.arena = arena};
    Ticks owed = 0;
    for (int i = 0; i < plan->count; i++) {
        PlanStep step = plan->items[i];
        if (plan_step_is_wait(&step)) {
            const Ticks wanted = step.ticks + (i == first - 1 ? shift : -owed);
            step.ticks = int_max(wanted, 0);
            owed = i == first - 1 ? shift : step.ticks - wanted;
        } else if (i == first && owed != shift) {
            const bool crouches = i > 0 && plan->items[i - 1].gait == GAIT_CROUCH;
            buffer_printf(&text, "%s %dt\n", crouches ? "crouch" : "wait", shift);
            owed = shift;
        }
        if (step.ticks > 0) {
            plan_write_step(&step, &text);
            buffer_append_char(&text, '\n');
        }
    }
    return buffer_text(&text).chars;
}

bool check_tolerance(Arena *arena, const Attempt *made, const Move *move, Timing timing) {
    const Plan *plan = &made->solution.plan;
    const Ticks tolerance = move->leeways[timing].ticks;
    const PlanStep *first = &plan->items[move->step];
    const Ticks wait = move->step > 0 && plan_step_is_wait(first - 1) ? first[-1].ticks : 0;
    const Ticks shift = timing == TIMING_EARLY ? -int_min(tolerance, wait) : tolerance;
    assert_true(wins_unseen(arena, made->text, shifted(arena, plan, move->step, shift)));
    // Fairness rests on every one of the smaller shifts.
    for (Ticks less = 1; less < int_min(abs(shift), FAIR_SLACK); less++) {
        const char *steps = shifted(arena, plan, move->step, shift < 0 ? -less : less);
        assert_true(wins_unseen(arena, made->text, steps));
    }
    if (tolerance < AMPLE_SLACK) {
        const Ticks more = shift + (timing == TIMING_EARLY ? -1 : 1);
        assert_false(wins_unseen(arena, made->text, shifted(arena, plan, move->step, more)));
    }
    return tolerance < AMPLE_SLACK;
}
