#include "game/solve/slack.h"

#include <string.h>

const char *const TIMING_NAMES[TIMING_COUNT] = {"early", "late"};

// Every shift that decides whether a route is fair is tried. Past those they are this far apart,
// and the first to fail is narrowed down to the tick.
enum { SHIFT_STRIDE = 9 };

typedef ARRAY(StateHash) HashList;
typedef ARRAY(int) StepNumbers;

// Some ticks into a wait.
typedef struct Waited {
    State *state;
    int64_t work; // that getting there took
} Waited;

typedef struct Trials {
    Arena *arena;
    Sim *sim;
    const Plan *plan;
    Budget *budget;
    HashList *winning; // for each step, the states after it from which the rest is known to win
    StateHash *passed; // after each step, by the run in hand
    PlanStep wait;     // before the move in hand. It may take no time
    // After each tick of that wait, as far as any trial has got. The first is from before it.
    Waited waited[2 * AMPLE_SLACK + 1];
    Ticks ticks_waited;
    int first; // the move's first step
} Trials;

static bool starts_move(const Plan *plan, int index) {
    const PlanStep *step = &plan->items[index];
    return !plan_step_is_wait(step) && (index == 0 || !step[-1].moving || step[-1].takes_loot);
}

// A run that is back on time, or just as late as one that won, need go no further.
static bool is_known_to_win(const Trials *trials, int index) {
    const HashList *winning = &trials->winning[index];
    trials->passed[index] = state_hash(trials->sim->stage, trials->sim->state);
    for (int i = 0; i < winning->count; i++) {
        if (memcmp(&trials->passed[index], &winning->items[i], sizeof(StateHash)) == 0) {
            return true;
        }
    }
    return false;
}

static void note_win(const Trials *trials, int end) {
    for (int i = trials->first; i < end; i++) {
        ARRAY_PUSH(trials->arena, &trials->winning[i], trials->passed[i]);
    }
}

// Ticks that are remembered take as much work as they first did, so that remembering changes no
// result.
static bool run_wait(Trials *trials, Runner *runner, Ticks ticks) {
    Sim *sim = trials->sim;
    const Waited *known = &trials->waited[int_min(ticks, trials->ticks_waited)];
    const int64_t work_before = trials->budget->work;
    state_copy(sim->stage, sim->state, known->state);
    bool going = budget_spend(trials->budget, known->work);
    while (going && trials->ticks_waited < ticks) {
        going = plan_run_step(runner, &(PlanStep){.gait = trials->wait.gait, .ticks = 1});
        if (going) {
            Waited *next = &trials->waited[++trials->ticks_waited];
            next->state = next->state ? next->state : state_new(trials->arena, sim->stage);
            next->work = trials->budget->work - work_before;
            state_copy(sim->stage, next->state, sim->state);
        }
    }
    return going;
}

static bool still_wins(Trials *trials, Ticks shift, Tolerance *tolerance) {
    const State *state = trials->sim->state;
    Runner runner = {trials->sim, .budget = trials->budget};
    bool going = run_wait(trials, &runner, trials->wait.ticks + shift);
    Tolerance miss = {.misses = false};
    for (int i = trials->first; i < trials->plan->count && going; i++) {
        const int victim = trials->plan->items[i].victim;
        PlanStep step = trials->plan->items[i];
        going = plan_run_on_time(&runner, &step);
        if (victim != NO_GUARD && step.victim != victim && !miss.misses) {
            miss = (Tolerance){0, victim, step.start, step.from, .misses = true};
        }
        if (going && is_known_to_win(trials, i)) {
            note_win(trials, i);
            return true;
        }
    }
    if (going && state->outcome == OUTCOME_WON) {
        note_win(trials, trials->plan->count);
        return true;
    }
    *tolerance = miss.misses
                     ? miss
                     : (Tolerance){0, state->times_seen > 0 ? trials->sim->seen_by : NO_GUARD,
                                   state->tick, .place = state->player.position};
    return false;
}

static Tolerance find_tolerance(Trials *trials, Timing timing) {
    const int sign = timing == TIMING_EARLY ? -1 : 1;
    const Ticks most =
        timing == TIMING_EARLY ? int_min(trials->wait.ticks, AMPLE_SLACK) : AMPLE_SLACK;
    Tolerance tolerance = {AMPLE_SLACK, .guard = NO_GUARD};
    Ticks good = 0;
    while (good < most) {
        Ticks bad = int_min(good + (good < FAIR_SLACK ? 1 : SHIFT_STRIDE), most);
        if (still_wins(trials, sign * bad, &tolerance)) {
            good = bad;
            continue;
        }
        while (bad - good > 1) {
            const Ticks middle = (good + bad) / 2;
            if (still_wins(trials, sign * middle, &tolerance)) {
                good = middle;
            } else {
                bad = middle;
            }
        }
        tolerance.ticks = good;
        break;
    }
    return tolerance;
}

static void note_hashes(const Trials *trials) {
    Runner runner = {trials->sim, .budget = trials->budget};
    sim_restart(trials->sim);
    for (int i = 0; i < trials->plan->count; i++) {
        PlanStep step = trials->plan->items[i];
        plan_run_step(&runner, &step);
        ARRAY_PUSH(trials->arena, &trials->winning[i],
                   state_hash(trials->sim->stage, trials->sim->state));
    }
}

// Brings the start on to the move at `first`, from the step `reached`. Returns where it now is.
static int advance(Trials *trials, int reached, int first) {
    Sim *sim = trials->sim;
    const PlanStep *before = first > 0 ? &trials->plan->items[first - 1] : NULL;
    const bool waits = before && plan_step_is_wait(before);
    Runner runner = {sim, .budget = trials->budget};
    state_copy(sim->stage, sim->state, trials->waited[0].state);
    for (; reached < first - waits; reached++) {
        PlanStep step = trials->plan->items[reached];
        plan_run_step(&runner, &step);
    }
    state_copy(sim->stage, trials->waited[0].state, sim->state);
    trials->ticks_waited = 0;
    // One who is late keeps the stance that they were in.
    trials->wait = waits ? *before : (PlanStep){.gait = before ? before->gait : GAIT_WALK};
    trials->first = first;
    return reached;
}

// The same route with its long waits cut in pieces, which spares each trial most of them: it starts
// at the last piece of the wait before its move, and is back on time after the first pieces of the
// next. No piece before a move is longer than AMPLE_SLACK. `sources` gets the step that each comes
// from.
static Plan cut_waits(Arena *arena, const Plan *plan, StepNumbers *sources) {
    Plan pieces = {0};
    for (int i = 0; i < plan->count; i++) {
        PlanStep rest = plan->items[i];
        const Ticks last_cut = rest.ticks - AMPLE_SLACK;
        const Ticks cuts[] = {FAIR_SLACK + 1, AMPLE_SLACK + 1, last_cut};
        for (int j = 0, done = 0; j < COUNT_OF(cuts) && plan_step_is_wait(&rest); j++) {
            PlanStep piece = rest;
            piece.ticks = int_min(cuts[j], last_cut) - done;
            if (piece.ticks > 0) {
                ARRAY_PUSH(arena, &pieces, piece);
                ARRAY_PUSH(arena, sources, i);
                rest.start += piece.ticks;
                rest.ticks -= piece.ticks;
                done += piece.ticks;
            }
        }
        ARRAY_PUSH(arena, &pieces, rest);
        ARRAY_PUSH(arena, sources, i);
    }
    return pieces;
}

Slack slack_measure(Arena *arena, Sim *sim, const Plan *route, Budget *budget) {
    Arena scratch = {0};
    StepNumbers sources = {0};
    const Plan pieces = cut_waits(&scratch, route, &sources);
    const Plan *plan = &pieces;
    Trials trials = {&scratch,
                     sim,
                     plan,
                     budget,
                     ARENA_NEW(&scratch, HashList, plan->count),
                     ARENA_NEW(&scratch, StateHash, plan->count),
                     .waited = {{.state = state_new(&scratch, sim->stage)}}};
    Slack slack = {.ticks = AMPLE_SLACK};
    note_hashes(&trials);
    sim_restart(sim);
    state_copy(sim->stage, trials.waited[0].state, sim->state);
    for (int i = 0, reached = 0; i < plan->count && !budget->is_spent; i++) {
        if (!starts_move(plan, i)) {
            continue;
        }
        reached = advance(&trials, reached, i);
        Move move = {.step = sources.items[i]};
        for (int timing = 0; timing < TIMING_COUNT; timing++) {
            move.leeways[timing] = find_tolerance(&trials, (Timing)timing);
            if (move.leeways[timing].ticks < slack.ticks) {
                slack.ticks = move.leeways[timing].ticks;
                slack.tightest_move = slack.moves.count;
                slack.tightest_timing = (Timing)timing;
            }
        }
        ARRAY_PUSH(arena, &slack.moves, move);
    }
    arena_free(&scratch);
    slack.is_measured = true;
    return budget->is_spent ? (Slack){0} : slack;
}
