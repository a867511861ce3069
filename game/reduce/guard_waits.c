// Makes a test wait for a guard to come to a place or turn, where the run only happened to be on
// time. A wait is judged by how many retimings the test then passes.
#include "game/reduce/guard_log.h"
#include "game/reduce/retiming.h"

// How many steps before a failure a wait for a guard may be put.
enum { STEPS_BACK = 8 };

enum { SHORTEST_WAIT = TICKS_PER_SECOND / 2 };

typedef struct Score {
    Attempt attempts[MOST_RETIMINGS];
    int passed;
    int64_t reached; // by the rest, added up
} Score;

typedef struct Waiter {
    Reducer *reducer;
    Retimer retimer;
    Score score; // of the script in hand, as is the log
    GuardLog log;
} Waiter;

// Returns false, early, if it cannot pass as many as `least`, or the work runs out.
static bool score_script(Waiter *self, Script *script, int least, Score *score) {
    const int count = retimer_count(&self->retimer);
    *score = (Score){0};
    for (int i = 0; i < count; i++) {
        if (score->passed + count - i < least || self->reducer->budget->is_spent) {
            return false;
        }
        score->attempts[i] = retimer_try(&self->retimer, i, script);
        score->passed += score->attempts[i].passes;
        score->reached += score->attempts[i].passes ? 0 : score->attempts[i].reached;
    }
    return score->passed >= least;
}

static int compare_scores(const Score *a, const Score *b) {
    return a->passed != b->passed ? COMPARE(a->passed, b->passed) : COMPARE(a->reached, b->reached);
}

static bool crouches(const Script *script, int index) {
    return index >= 0 && script_step_moves(&script->steps.items[index]) &&
           script->steps.items[index].step.command.gait == GAIT_CROUCH;
}

// The ways of waiting for a guard before a step, in place of any wait that is there.
static int list_ways(const Waiter *self, int index, int guard, Edit ways[MOST_WAYS_TO_WAIT]) {
    const Script *script = &self->reducer->script;
    const ScriptStep *next = &script->steps.items[index];
    const bool replaces = index > 0 && script_step_is_wait(next - 1);
    const Gait usual =
        crouches(script, index) || crouches(script, index - 1) ? GAIT_CROUCH : GAIT_WALK;
    const int count = guard_log_ways_to_wait(&self->log, guard, next->begin_tick,
                                             replaces ? next[-1].step.command.gait : usual, ways);
    for (int i = 0; i < count; i++) {
        ways[i].first = index - replaces;
        ways[i].count = replaces;
        for (int k = 0; k < ways[i].step_count; k++) {
            ways[i].steps[k].from = ways[i].steps[k].to = next->from;
            ways[i].steps[k].is_kept = replaces && k == 0;
        }
    }
    return count;
}

static bool keep(Waiter *self, const Edit *edit, const Score *score) {
    if (!reducer_try(self->reducer, edit, 1)) {
        return false;
    }
    self->score = *score;
    guard_log_fill(&self->log);
    return true;
}

static bool gets_further(Waiter *self, int retiming, Script *script) {
    const Attempt attempt = retimer_try(&self->retimer, retiming, script);
    return attempt.passes || attempt.reached > self->score.attempts[retiming].reached;
}

// Takes the best way of waiting there. It must take a failing `retiming` further; or, with -1 for
// that, it need only do no harm.
static bool try_waiting(Waiter *self, int index, int guard, int retiming) {
    Reducer *reducer = self->reducer;
    Edit ways[MOST_WAYS_TO_WAIT];
    const int count = list_ways(self, index, guard, ways);
    int best = -1;
    Score best_score = self->score;
    for (int i = 0; i < count && !reducer->budget->is_spent; i++) {
        Script *script = reducer_preview(reducer, &ways[i], 1);
        const int least_gain = best >= 0 || retiming >= 0;
        Score score;
        if ((retiming < 0 || gets_further(self, retiming, script)) &&
            reducer->accepts(reducer, script) &&
            score_script(self, script, best_score.passed, &score) &&
            compare_scores(&score, &best_score) >= least_gain) {
            best = i;
            best_score = score;
        }
    }
    return best >= 0 && keep(self, &ways[best], &best_score);
}

// A wait may be put before a move or an act, but not where it would part an act from its move.
static bool can_wait_before(const Script *script, int index) {
    const ScriptStep *step = &script->steps.items[index];
    return (script_step_moves(step) || step->step.kind == STEP_ACT) &&
           (index == 0 || step[-1].step.kind != STEP_ACT);
}

// Each wait for the clock becomes a wait for the guard who would see the player without it.
static void replace_waits(Waiter *self) {
    Reducer *reducer = self->reducer;
    for (int i = 1; i < reducer->script.steps.count && !reducer->budget->is_spent; i++) {
        const ScriptStep *wait = &reducer->script.steps.items[i - 1];
        const Edit drop = edit_drop(i - 1, 1);
        if (script_step_is_wait(wait) && wait->step.ticks >= SHORTEST_WAIT &&
            can_wait_before(&reducer->script, i) &&
            !reducer->accepts(reducer, reducer_preview(reducer, &drop, 1))) {
            const int count = reducer->script.steps.count;
            try_waiting(self, i, reducer->run->first_seen.guard, -1);
            i += reducer->script.steps.count - count;
        }
    }
}

static bool mend(Waiter *self, int retiming) {
    const Script *script = &self->reducer->script;
    const Attempt attempt = self->score.attempts[retiming];
    const int retimed = self->retimer.guards[retiming / RETIMINGS_PER_GUARD];
    const int seer = attempt.seer;
    int tried = 0;
    for (int i = script->steps.count - 1; i >= 0 && tried < STEPS_BACK; i--) {
        if (script->steps.items[i].from > attempt.reached || !can_wait_before(script, i)) {
            continue;
        }
        tried++;
        if (try_waiting(self, i, retimed, retiming) ||
            (seer != retimed && try_waiting(self, i, seer, retiming))) {
            return true;
        }
    }
    return false;
}

// One that took a retiming further may never have got it to the end.
static void drop_needless(Waiter *self) {
    Reducer *reducer = self->reducer;
    for (int i = reducer->script.steps.count - 1; i >= 0 && !reducer->budget->is_spent; i--) {
        const ScriptStep *step = &reducer->script.steps.items[i];
        const Edit drop = edit_drop(i, 1);
        Score score;
        if (!step->is_kept && (step->step.kind == STEP_WAIT_UNTIL || script_step_is_wait(step)) &&
            reducer->accepts(reducer, reducer_preview(reducer, &drop, 1)) &&
            score_script(self, &reducer->candidate, self->score.passed, &score)) {
            keep(self, &drop, &score);
        }
    }
}

void extract_wait_for_guards(Extractor *extractor, Extraction *extraction) {
    Reducer *reducer = &extractor->reducer;
    Budget *budget = reducer->budget;
    if (budget->is_spent) {
        return;
    }
    Waiter self = {reducer, .retimer = retimer_start(extractor)};
    const int count = retimer_count(&self.retimer);
    if (count == 0 || !score_script(&self, reducer_preview(reducer, NULL, 0), 0, &self.score)) {
        return;
    }
    self.log = (GuardLog){reducer, self.retimer.guards, .guard_count = self.retimer.guard_count};
    guard_log_fill(&self.log);
    replace_waits(&self);
    // The last quarter of the work is kept for dropping what did not help.
    const int64_t enough = budget->most_work > 0 ? budget->most_work / 4 * 3 : INT64_MAX;
    for (int i = 0; i < count; i++) {
        while (!self.score.attempts[i].passes && budget->work < enough && mend(&self, i)) {
        }
    }
    drop_needless(&self);
    extraction->retimings = count;
    extraction->retimings_passed = self.score.passed;
}
