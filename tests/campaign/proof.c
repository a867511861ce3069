#include "tests/campaign/proof.h"

#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/replay/playback.h"
#include "game/sim/challenge.h"
#include "game/solve/replay_plan.h"

#include <string.h>

const char *proof_first_complaint(Arena *arena, Report *report) {
    const char *complaint = NULL;
    if (report->diagnostics.count > 0) {
        const Diagnostic *first = &report->diagnostics.items[0];
        complaint = first->line > 0
                        ? arena_printf(arena, "%s:%d: %s", first->path, first->line, first->message)
                        : arena_printf(arena, "%s: %s", first->path, first->message);
    }
    report_free(report);
    return complaint;
}

static bool expects_to_win_unseen(const Replay *replay) {
    bool won = false;
    bool unseen = false;
    for (int i = 0; i < replay->steps.count; i++) {
        const Step *step = &replay->steps.items[i];
        const Expectation *expected =
            step->kind == STEP_EXPECT && !step->expectation.is_negated ? &step->expectation : NULL;
        won |= expected && expected->kind == EXPECT_OUTCOME && expected->outcome == OUTCOME_WON;
        unseen =
            (unseen && !step_takes_time(step)) || (expected && expected->kind == EXPECT_UNSEEN);
    }
    return won && unseen;
}

static const Replay *read_replay(Arena *arena, const char *path, const Level *level,
                                 Report *report) {
    const Source *source = source_load(arena, path, report);
    Replay *replay = source ? replay_open(arena, source, report) : NULL;
    if (!replay) {
        return NULL;
    }
    if (replay->level_path.length == 0 ||
        !system_is_same_file(system_path_beside(arena, path, replay->level_path),
                             level->source->path)) {
        report_file_error(report, path, "does not name %s as its level", level->source->path);
    } else if (!replay_read_steps(arena, replay, level, report)) {
        return NULL;
    } else if (replay->rules.changes.count != level->rules.changes.count ||
               replay->rules.version != level->version) {
        report_file_error(report, path, "changes the level's tuning");
    } else if (replay->start_written.length > 0) {
        report_file_error(report, path, "does not start where the level does");
    } else if (!expects_to_win_unseen(replay)) {
        report_file_error(report, path, "does not end in 'expect won' and 'expect unseen'");
    }
    return report->error_count == 0 ? replay : NULL;
}

static Course play(Arena *arena, const Replay *replay, Sim *sim, Report *report) {
    Playback playback = playback_start(replay, sim, CHECKPOINTS_COMPARE, report);
    Course course = {0};
    do {
        ARRAY_PUSH(arena, &course, sim->state->player.position);
    } while (playback_tick(&playback));
    return course;
}

static bool is_plain(const Step *step) {
    return !step_takes_time(step) || step->kind == STEP_ACT || step->kind == STEP_GO_TO ||
           step->kind == STEP_WAIT_UNTIL || (step->kind == STEP_HOLD && !step->command.moving);
}

static void translate(Arena *arena, const Replay *replay, Sim *sim, Proof *proof, Report *report) {
    for (int i = 0; i < replay->steps.count; i++) {
        const Step *step = &replay->steps.items[i];
        if (!is_plain(step)) {
            report_add(report, SEVERITY_ERROR, replay_file(replay, step->file)->source,
                       step->statement,
                       "slack can be measured only of moves to a place, and waits");
        }
    }
    const ReplayPlan made = replay_plan_make(arena, replay, sim);
    proof->plan = made.plan;
    for (int i = 0; i < made.sources.count; i++) {
        const Step *step = made.sources.items[i];
        ARRAY_PUSH(arena, &proof->lines,
                   source_locate(replay_file(replay, step->file)->source, step->statement).line);
    }
}

// Slack is measured on the plan, so that must be the very run that the replay is.
static void make_plan(Arena *arena, const Replay *replay, Sim *sim, Proof *proof, Report *report) {
    const StateHash played = state_hash(sim->stage, sim->state);
    translate(arena, replay, sim, proof, report);
    plan_run(&(Runner){sim, .budget = &(Budget){0}}, &proof->plan);
    const StateHash planned = state_hash(sim->stage, sim->state);
    if (report->error_count == 0 && memcmp(&played, &planned, sizeof played) != 0) {
        report_file_error(report, replay->source->path,
                          "plays differently as a plan; put a wait, such as 0.2s, after each "
                          "'use' and 'throw', and do not walk into things");
    }
}

Proof proof_load(Arena *arena, const char *path, const Stage *stage) {
    Proof proof = {0};
    Report report = {0};
    Sim *sim = sim_new(arena, stage);
    const Replay *replay = read_replay(arena, path, stage->level, &report);
    if (replay) {
        proof.course = play(arena, replay, sim, &report);
        proof.earned = challenges_earned(stage, sim->state, replay->rewinds);
    }
    if (replay && report.error_count == 0) {
        make_plan(arena, replay, sim, &proof, &report);
    }
    const char *fault = proof_first_complaint(arena, &report);
    return fault ? (Proof){.fault = fault} : proof;
}

// The simulation must be at the start of the pause.
static bool wins_sooner_without(Sim *sim, const Plan *plan, Pause pause) {
    Runner runner = {sim, .budget = &(Budget){0}};
    for (int i = pause.end; i < plan->count; i++) {
        PlanStep step = plan->items[i];
        if (!plan_run_step(&runner, &step)) {
            return false;
        }
    }
    return sim->state->outcome == OUTCOME_WON && sim->state->tick < plan_length(plan);
}

Pause proof_needless_pause(const Proof *proof, const Stage *stage, Ticks shortest) {
    const Plan *plan = &proof->plan;
    Arena arena = {0};
    Runner as_written = {sim_new(&arena, stage), .budget = &(Budget){0}};
    Sim *trial = sim_new(&arena, stage);
    Pause needless = {0};
    for (int first = 0; first < plan->count && needless.ticks == 0; first++) {
        Pause pause = {first, first, 0};
        while (needless.ticks == 0 && pause.end < plan->count &&
               plan_step_is_wait(&plan->items[pause.end])) {
            pause.ticks += plan->items[pause.end++].ticks;
            state_copy(stage, trial->state, as_written.sim->state);
            if (pause.ticks >= shortest && wins_sooner_without(trial, plan, pause)) {
                needless = pause;
            }
        }
        PlanStep step = plan->items[first];
        plan_run_step(&as_written, &step);
    }
    arena_free(&arena);
    return needless;
}
