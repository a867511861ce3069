#include "tests/campaign/proof.h"

#include "engine/base/vec.h"
#include "engine/system/source_file.h"
#include "engine/system/system.h"
#include "game/replay/playback.h"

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

static Track play(Arena *arena, const Replay *replay, Sim *sim, Report *report) {
    Playback playback = playback_start(replay, sim, CHECKPOINTS_COMPARE, report);
    Track track = {0};
    do {
        ARRAY_PUSH(arena, &track, sim->state->player.position);
    } while (playback_tick(&playback));
    return track;
}

typedef struct Translator {
    Arena *arena;
    Runner runner;
    Proof *proof;
    int line;
} Translator;

static void add_step(Translator *self, PlanStep step) {
    Plan *plan = &self->proof->plan;
    plan_run_step(&self->runner, &step);
    PlanStep *last = plan->count > 0 ? &plan->items[plan->count - 1] : NULL;
    if (last && plan_step_is_wait(last) && plan_step_is_wait(&step) && last->gait == step.gait) {
        last->ticks += step.ticks;
    } else if (step.ticks > 0) {
        ARRAY_PUSH(self->arena, plan, step);
        ARRAY_PUSH(self->arena, &self->proof->lines, self->line);
    }
}

static bool is_still(const Step *step) {
    return step->kind == STEP_HOLD && !step->command.moving;
}

// An act takes the start of the wait after it. The rest stays a wait, which may be cut short or
// found needless. Returns how many ticks it took of that.
static Ticks add_act(Translator *self, const Step *step, const Step *next) {
    const Sim *sim = self->runner.sim;
    const bool waits = next && is_still(next) && next->ticks > 0;
    const Ticks longest = int_max(sim->stage->tuning.player_leap, 1);
    const PlanStep act = {.gait = waits ? next->command.gait : sim->state->player.gait,
                          .act = step->command.act,
                          .place = step->command.aim,
                          .ticks = waits ? int_min(next->ticks, longest) : 1};
    add_step(self, act);
    return waits ? act.ticks : 0;
}

static void translate(Translator *self, const Replay *replay, Report *report) {
    Ticks taken_by_act = 0;
    for (int i = 0; i < replay->steps.count; i++) {
        const Step *step = &replay->steps.items[i];
        const Gait gait = step->command.gait;
        self->line = source_locate(replay->source, step->statement).line;
        if (step->kind == STEP_ACT) {
            taken_by_act = add_act(self, step, i + 1 < replay->steps.count ? step + 1 : NULL);
        } else if (step->kind == STEP_GO_TO) {
            add_step(self, (PlanStep){true, gait, .place = step->place});
        } else if (is_still(step)) {
            add_step(self, (PlanStep){.gait = gait, .ticks = step->ticks - taken_by_act});
            taken_by_act = 0;
        } else if (step_takes_time(step)) {
            report_add(report, SEVERITY_ERROR, replay->source, step->statement,
                       "slack can be measured only of moves to a place, and waits of a set time");
        }
    }
}

// Slack is measured on the plan, so that must be the very run that the replay is.
static void make_plan(Arena *arena, const Replay *replay, Sim *sim, Proof *proof, Report *report) {
    const StateHash played = state_hash(sim->stage, sim->state);
    sim_restart(sim);
    translate(&(Translator){arena, {sim, .budget = &(Budget){0}}, .proof = proof}, replay, report);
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
        proof.track = play(arena, replay, sim, &report);
    }
    if (replay && report.error_count == 0) {
        make_plan(arena, replay, sim, &proof, &report);
    }
    proof.fault = proof_first_complaint(arena, &report);
    return proof;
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

// A tick's stride is so short that the points can stand for the line through them.
static bool passes_within(const Track *track, Point place, Fixed gap) {
    for (int i = 0; i < track->count; i++) {
        if (point_within(track->items[i], place, gap)) {
            return true;
        }
    }
    return false;
}

double proof_share_apart(const Proof *proof, const Proof *other, Fixed gap) {
    const Point *places = proof->track.items;
    double travelled = 0;
    double apart = 0;
    for (int i = 1; i < proof->track.count; i++) {
        const double stride = real_of(point_distance(places[i - 1], places[i]));
        travelled += stride;
        apart += stride > 0 && !passes_within(&other->track, places[i], gap) ? stride : 0;
    }
    return travelled > 0 ? apart / travelled : 0;
}
