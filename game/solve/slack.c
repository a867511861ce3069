#include "game/solve/slack.h"

#include <stdlib.h>
#include <string.h>

const char *const TIMING_NAMES[TIMING_COUNT] = {"early", "late"};

// Every shift that decides whether a route is fair is tried. Past those they are this far apart,
// and the first to fail is narrowed down to the tick.
enum { SHIFT_STRIDE = 9 };

typedef ARRAY(StateHash) HashList;
typedef ARRAY(int) StepNumbers;

// One lane's trials. It has every other shift of every move.
typedef struct Trials {
    Arena *arena;
    Lane lane;
    Skipper skipper;
    const Plan *plan;
    HashList *winning; // for each step, the states after it from which the rest is known to win
    StateHash *passed; // after each step, by the run in hand
    PlanStep wait;     // before the move in hand. It may take no time
    // After each tick of that wait, as far as any trial has got. The first is from before it.
    State *waited[2 * AMPLE_SLACK + 1];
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
    trials->passed[index] = state_hash(trials->lane.sim->stage, trials->lane.sim->state);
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

static bool run_wait(Trials *trials, Runner *runner, Ticks ticks) {
    Sim *sim = trials->lane.sim;
    state_copy(sim->stage, sim->state, trials->waited[int_min(ticks, trials->ticks_waited)]);
    while (trials->ticks_waited < ticks) {
        if (!plan_run_step(runner, &(PlanStep){.gait = trials->wait.gait, .ticks = 1})) {
            return false;
        }
        State **next = &trials->waited[++trials->ticks_waited];
        *next = *next ? *next : state_new(trials->arena, sim->stage);
        state_copy(sim->stage, *next, sim->state);
    }
    return true;
}

static bool try_shift(Trials *trials, Ticks shift, Skipper *skipper, Mishap *mishap) {
    Runner runner = {trials->lane.sim, .budget = trials->lane.budget};
    bool going = run_wait(trials, &runner, trials->wait.ticks + shift);
    runner.skipper = skipper;
    Mishap miss = {.misses = false};
    for (int i = trials->first; i < trials->plan->count && going; i++) {
        const int victim = trials->plan->items[i].victim;
        PlanStep step = trials->plan->items[i];
        going = plan_run_on_time(&runner, &step);
        if (victim != NO_GUARD && step.victim != victim && !miss.misses) {
            miss = (Mishap){victim, step.start, step.from, .misses = true};
        }
        if (going && is_known_to_win(trials, i)) {
            note_win(trials, i);
            return true;
        }
    }
    if (going && runner.sim->state->outcome == OUTCOME_WON) {
        note_win(trials, trials->plan->count);
        return true;
    }
    *mishap = miss.misses ? miss : mishap_in(runner.sim);
    return false;
}

// There are two of these so that trials which come back on time skip the same guards, and so have
// the same hashes.
static Ticks widest_like(Ticks shift) {
    return abs(shift) <= FAIR_SLACK ? FAIR_SLACK : AMPLE_SLACK;
}

static bool still_wins(Trials *trials, Ticks shift, Mishap *mishap) {
    Mishap found = *mishap;
    skipper_start(&trials->skipper, widest_like(shift));
    bool wins = try_shift(trials, shift, &trials->skipper, &found);
    if (trials->skipper.is_void) {
        found = *mishap;
        wins = try_shift(trials, shift, NULL, &found);
    }
    *mishap = found;
    return wins;
}

static Tolerance find_tolerance(Trials *trials, Timing timing) {
    const int sign = timing == TIMING_EARLY ? -1 : 1;
    const Ticks most =
        timing == TIMING_EARLY ? int_min(trials->wait.ticks, AMPLE_SLACK) : AMPLE_SLACK;
    Tolerance tolerance = {AMPLE_SLACK, {.guard = NO_GUARD}};
    for (Ticks good = 0, turn = 0; good < most; turn++) {
        Ticks bad = int_min(good + (good < FAIR_SLACK ? 1 : SHIFT_STRIDE), most);
        if (turn % LANE_COUNT != trials->lane.index ||
            still_wins(trials, sign * bad, &tolerance.mishap)) {
            good = bad;
            continue;
        }
        while (bad - good > 1) {
            const Ticks middle = (good + bad) / 2;
            *(still_wins(trials, sign * middle, &tolerance.mishap) ? &good : &bad) = middle;
        }
        tolerance.ticks = good;
        break;
    }
    return tolerance;
}

static void note_hashes(Trials *trials, Ticks shift) {
    Sim *sim = trials->lane.sim;
    Runner runner = {sim, trials->lane.budget, .skipper = &trials->skipper};
    skipper_start(&trials->skipper, shift);
    sim_restart(sim);
    for (int i = 0; i < trials->plan->count; i++) {
        PlanStep step = trials->plan->items[i];
        plan_run_step(&runner, &step);
        ARRAY_PUSH(trials->arena, &trials->winning[i], state_hash(sim->stage, sim->state));
    }
}

// Brings the start on to the move at `first`, from the step `reached`. Returns where it now is.
static int advance(Trials *trials, int reached, int first) {
    Sim *sim = trials->lane.sim;
    const PlanStep before =
        first > 0 ? trials->plan->items[first - 1] : (PlanStep){true, .gait = GAIT_WALK};
    const bool waits = plan_step_is_wait(&before);
    Runner runner = {sim, .budget = trials->lane.budget};
    state_copy(sim->stage, sim->state, trials->waited[0]);
    for (; reached < first - waits; reached++) {
        PlanStep step = trials->plan->items[reached];
        plan_run_step(&runner, &step);
    }
    state_copy(sim->stage, trials->waited[0], sim->state);
    trials->ticks_waited = 0;
    // One who is late keeps the stance that they were in.
    trials->wait = waits ? before : (PlanStep){.gait = before.gait};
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

typedef struct Shifts {
    Batch batch;
    const Plan *plan;
    const Reference *reference;
    Ticks least;             // it stops at a move that has less
    Move *moves[LANE_COUNT]; // by their first steps
} Shifts;

static void try_shifts(const Batch *batch, int index, Lane lane) {
    const Shifts *self = (const Shifts *)batch;
    const Plan *plan = self->plan;
    Arena arena = {0};
    Trials trials = {&arena,
                     lane,
                     skipper_new(&arena, self->reference),
                     plan,
                     ARENA_NEW(&arena, HashList, plan->count),
                     ARENA_NEW(&arena, StateHash, plan->count),
                     .waited = {state_new(&arena, lane.sim->stage)}};
    note_hashes(&trials, FAIR_SLACK);
    note_hashes(&trials, AMPLE_SLACK);
    sim_restart(lane.sim);
    state_copy(lane.sim->stage, trials.waited[0], lane.sim->state);
    bool goes_on = true;
    for (int i = 0, reached = 0; i < plan->count && !lane.budget->is_spent; i++) {
        Tolerance *leeways = self->moves[index][i].leeways;
        leeways[TIMING_EARLY] = leeways[TIMING_LATE] =
            (Tolerance){AMPLE_SLACK, {.guard = NO_GUARD}};
        if (!goes_on || !starts_move(plan, i)) {
            continue;
        }
        reached = advance(&trials, reached, i);
        for (Timing timing = 0; timing < TIMING_COUNT; timing++) {
            leeways[timing] = find_tolerance(&trials, timing);
            goes_on &= leeways[timing].ticks >= self->least;
        }
    }
    arena_free(&arena);
}

static void add_move(Arena *arena, Slack *slack, const Shifts *shifts, int piece, int step) {
    Move move = {.step = step};
    for (Timing timing = 0; timing < TIMING_COUNT; timing++) {
        const Tolerance *found[] = {&shifts->moves[0][piece].leeways[timing],
                                    &shifts->moves[1][piece].leeways[timing]};
        move.leeways[timing] = *found[found[1]->ticks < found[0]->ticks];
        if (move.leeways[timing].ticks < slack->ticks) {
            slack->ticks = move.leeways[timing].ticks;
            slack->tightest_move = slack->moves.count;
            slack->tightest_timing = timing;
        }
    }
    ARRAY_PUSH(arena, &slack->moves, move);
}

static Slack measure(Arena *arena, TrialPool *pool, const Plan *route, const TickLog *log,
                     Ticks least) {
    Arena scratch = {0};
    StepNumbers sources = {0};
    const Plan pieces = cut_waits(&scratch, route, &sources);
    const Shifts shifts = {
        {try_shifts, LANE_COUNT},
        &pieces,
        log->reference,
        least,
        {ARENA_NEW(&scratch, Move, pieces.count), ARENA_NEW(&scratch, Move, pieces.count)}};
    trial_pool_run(pool, &shifts.batch);
    Slack slack = {true, .ticks = AMPLE_SLACK};
    for (int i = 0; i < sources.count; i++) {
        if (starts_move(&pieces, i)) {
            add_move(arena, &slack, &shifts, i, sources.items[i]);
        }
    }
    arena_free(&scratch);
    return trial_pool_budget(pool)->is_spent ? (Slack){0} : slack;
}

Slack slack_measure(Arena *arena, TrialPool *pool, const Plan *route, const TickLog *log) {
    return measure(arena, pool, route, log, 0);
}

Slack slack_check(Arena *arena, TrialPool *pool, const Plan *route, const TickLog *log) {
    return measure(arena, pool, route, log, FAIR_SLACK);
}

const Tolerance *slack_tightest(const Slack *slack) {
    return slack->is_measured && slack->ticks < AMPLE_SLACK
               ? &slack->moves.items[slack->tightest_move].leeways[slack->tightest_timing]
               : NULL;
}
