#include "game/solve/ensemble.h"

#include "game/solve/slack.h"

// A step that fills a meter further than this is seldom fair, and is not worth finding out about.
#define MOST_METER FIXED_MILLI(880)

Ensemble ensemble_new(Arena *arena, Sim *sim) {
    Ensemble ensemble = {.is_running = {true}};
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        ensemble.states[member] = state_new(arena, sim->stage);
    }
    sim_restart(sim);
    state_copy(sim->stage, ensemble.states[MEMBER_EXACT], sim->state);
    return ensemble;
}

void ensemble_copy(const Stage *stage, Ensemble *to, const Ensemble *from) {
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        to->is_running[member] = from->is_running[member];
        if (from->is_running[member]) {
            state_copy(stage, to->states[member], from->states[member]);
        }
    }
    to->lapses = from->lapses;
    to->vias = from->vias;
    to->last = from->last;
}

Ensemble ensemble_keep(Arena *arena, const Stage *stage, const Ensemble *from) {
    Ensemble kept = {0};
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        kept.states[member] = from->is_running[member] ? state_new(arena, stage) : NULL;
    }
    ensemble_copy(stage, &kept, from);
    return kept;
}

size_t ensemble_size(const Stage *stage, const Ensemble *ensemble) {
    size_t size = sizeof *ensemble;
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        size += ensemble->is_running[member] ? state_size(stage) : 0;
    }
    return size;
}

static void load(const Ensemble *ensemble, Member member, Sim *sim) {
    state_copy(sim->stage, sim->state,
               ensemble->states[ensemble->is_running[member] ? member : MEMBER_EXACT]);
}

static bool store(Ensemble *ensemble, Member member, const Sim *sim, bool has_passed) {
    state_copy(sim->stage, ensemble->states[member], sim->state);
    ensemble->is_running[member] = has_passed;
    return has_passed;
}

// Whether it does what the step did as written, which had this outcome.
static bool repeats(Lane lane, const PlanStep *written, Outcome outcome) {
    PlanStep step = *written;
    return plan_run_on_time(&(Runner){lane.sim, .budget = lane.budget}, &step) &&
           step.use.kind == written->use.kind && step.use.subject == written->use.subject &&
           step.use.was_set == written->use.was_set && step.victim == written->victim &&
           lane.sim->state->outcome == outcome;
}

static bool starts_late(const Ensemble *ensemble, Member member, const PlanStep *step) {
    const PlanStep *last = &ensemble->last;
    return !plan_step_is_wait(step) &&
           (member == MEMBER_LATE
                ? plan_step_is_wait(last)
                : member == MEMBER_LATE_AGAIN && (last->act != ACT_NONE || last->takes_loot));
}

static bool run_shifted(Ensemble *ensemble, Member member, Lane lane, const PlanStep *step,
                        Outcome outcome) {
    Runner runner = {lane.sim, .budget = lane.budget};
    const bool waits = plan_step_is_wait(step);
    bool passes = true;
    if (starts_late(ensemble, member, step)) {
        load(ensemble, MEMBER_EXACT, lane.sim);
        passes =
            plan_run_step(&runner, &(PlanStep){.gait = ensemble->last.gait, .ticks = FAIR_SLACK});
    } else if (ensemble->is_running[member] && !(waits && plan_step_is_wait(&ensemble->last))) {
        load(ensemble, member, lane.sim);
    } else {
        ensemble->is_running[member] = false;
        return true;
    }
    passes = store(ensemble, member, lane.sim, passes && repeats(lane, step, outcome));
    // A wait puts them back on time.
    ensemble->is_running[member] &= !waits;
    return passes;
}

static void leave_early(Ensemble *ensemble, Lane lane, const PlanStep *wait) {
    load(ensemble, MEMBER_EXACT, lane.sim);
    PlanStep step = {.gait = wait->gait, .ticks = int_max(wait->ticks - FAIR_SLACK, 0)};
    store(ensemble, MEMBER_EARLY, lane.sim,
          plan_run_step(&(Runner){lane.sim, .budget = lane.budget}, &step));
}

static bool run_displaced(Ensemble *ensemble, Member member, Lane lane, const TickLog *log,
                          Lapse lapse, Outcome outcome) {
    load(ensemble, member, lane.sim);
    const bool passes = margin_follow(lane, NULL, log, lapse.stray, lapse.distance);
    return store(ensemble, member, lane.sim,
                 passes && (outcome != OUTCOME_WON || lane.sim->state->outcome == OUTCOME_WON));
}

static bool run_straying(Ensemble *ensemble, Stray stray, Lane lane, const TickLog *log,
                         const PlanStep *step, Outcome outcome) {
    const Member member = (Member)(MEMBER_STRAYING + stray);
    if (stray >= STRAY_BEYOND && step->moving) {
        ensemble->is_running[member] = false;
        return true;
    }
    return run_displaced(ensemble, member, lane, log,
                         (Lapse){.stray = stray, .distance = FAIR_MARGIN}, outcome);
}

static bool run_lapsing(Ensemble *ensemble, int index, Lane lane, const TickLog *log,
                        const PlanStep *step, Outcome outcome) {
    const Member member = (Member)(MEMBER_LAPSING + index);
    const Lapse lapse = ensemble->lapses->items[index];
    if (lapse.shift == 0) {
        return run_displaced(ensemble, member, lane, log, lapse, outcome);
    }
    PlanStep shifted = *step;
    load(ensemble, member, lane.sim);
    if (lapse.shift < 0 && plan_step_is_wait(step) && step->start + step->ticks == lapse.move) {
        shifted.ticks = int_max(shifted.ticks + lapse.shift, 0);
    } else if (lapse.shift > 0 && step->start == lapse.move) {
        plan_run_step(&(Runner){lane.sim, .budget = lane.budget},
                      &(PlanStep){.gait = ensemble->last.gait, .ticks = lapse.shift});
    } else if (!ensemble->is_running[member]) {
        return true;
    }
    return store(ensemble, member, lane.sim, repeats(lane, &shifted, outcome));
}

static Passing run(Ensemble *ensemble, Lane lane, SolveOptions options, PlanStep *step,
                   bool gives_up) {
    Arena arena = {0};
    const Stage *stage = lane.sim->stage;
    TickLog log = {.arena = &arena};
    Runner runner = {lane.sim,       lane.budget, options,
                     ensemble->vias, &log,        .most_meter = gives_up ? MOST_METER : 0};
    load(ensemble, MEMBER_EXACT, lane.sim);
    Passing passing = plan_run_step(&runner, step) ? PASSES_FAIRLY : PASSES_NOT;
    if (passing == PASSES_FAIRLY && step->ticks > 0) {
        State *after = state_new(&arena, stage);
        state_copy(stage, after, lane.sim->state);
        bool is_fair = true;
        for (Member member = MEMBER_LATE; member < MEMBER_STRAYING && (is_fair || !gives_up);
             member++) {
            is_fair &= run_shifted(ensemble, member, lane, step, after->outcome);
        }
        for (Stray stray = 0; stray < STRAY_COUNT && (is_fair || !gives_up); stray++) {
            is_fair &= run_straying(ensemble, stray, lane, &log, step, after->outcome);
        }
        for (int i = 0; ensemble->lapses && i < ensemble->lapses->count && (is_fair || !gives_up);
             i++) {
            is_fair &= run_lapsing(ensemble, i, lane, &log, step, after->outcome);
        }
        if (plan_step_is_wait(step)) {
            leave_early(ensemble, lane, step);
        }
        state_copy(stage, ensemble->states[MEMBER_EXACT], after);
        ensemble->vias = runner.vias;
        ensemble->last = *step;
        passing = is_fair ? PASSES_FAIRLY : PASSES_UNFAIRLY;
    }
    arena_free(&arena);
    return passing;
}

Passing ensemble_run(Ensemble *ensemble, Lane lane, SolveOptions options, PlanStep *step) {
    return run(ensemble, lane, options, step, false);
}

bool ensemble_run_fairly(Ensemble *ensemble, Lane lane, SolveOptions options, PlanStep *step) {
    return run(ensemble, lane, options, step, true) == PASSES_FAIRLY;
}

Fixed ensemble_alarm(const Stage *stage, const Ensemble *ensemble) {
    Fixed fullest = 0;
    for (Member member = 0; member < MEMBER_COUNT; member++) {
        for (int i = 0; ensemble->is_running[member] && i < stage->level->guards.count; i++) {
            fullest = int_max(fullest, ensemble->states[member]->guards[i].meter);
        }
    }
    return fullest;
}

// A shift that fails is often the least of several, so the greatest that is fair goes with it.
bool lapses_add(Lapses *lapses, const Solution *unfair) {
    if (!solution_unfair_moment(unfair) || lapses->count + 2 > MOST_LAPSES) {
        return false;
    }
    const Slack *slack = &unfair->slack;
    if (slack->ticks >= FAIR_SLACK) {
        lapses->items[lapses->count++] = (Lapse){.stray = unfair->margin.stray,
                                                 .distance = margin_least_failing(&unfair->margin)};
        return true;
    }
    const Ticks move = unfair->plan.items[slack->moves.items[slack->tightest_move].step].start;
    const int sign = slack->tightest_timing == TIMING_EARLY ? -1 : 1;
    lapses->items[lapses->count++] = (Lapse){move, .shift = sign * (slack->ticks + 1)};
    lapses->items[lapses->count++] = (Lapse){move, .shift = sign * FAIR_SLACK};
    return true;
}
