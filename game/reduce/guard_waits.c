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
    int64_t worth;
} Score;

typedef struct Waiter {
    Reducer *reducer;
    Retimer retimer;
    Ticks length; // of the original run
    Score score;  // of the script in hand, as is the log
    GuardLog log;
} Waiter;

// Getting further counts, since a retiming may need a wait at each of several guards to pass.
static int64_t worth_of(const Waiter *self, Attempt attempt) {
    return attempt.passes ? self->length + self->length / 2 : attempt.reached;
}

// Of the script with an edit. One that went wrong before it came to the edit will do so again.
static Attempt attempt_with(Waiter *self, const Edit *edit, int retiming) {
    const Attempt *old = &self->score.attempts[retiming];
    const Script *script = &self->reducer->script;
    if (edit && !old->passes && old->reached < script->steps.items[edit->first].from) {
        return *old;
    }
    return retimer_try(&self->retimer, retiming,
                       reducer_preview(self->reducer, edit, edit != NULL));
}

// `edit` may be NULL. Returns false, early, if it cannot be worth `least`, or the work runs out.
static bool score_with(Waiter *self, const Edit *edit, int64_t least, Score *score) {
    const int count = retimer_count(&self->retimer);
    const int64_t most = worth_of(self, (Attempt){.passes = true});
    *score = (Score){0};
    for (int i = 0; i < count; i++) {
        if (score->worth + (count - i) * most < least || self->reducer->budget->is_spent) {
            return false;
        }
        score->attempts[i] = attempt_with(self, edit, i);
        score->passed += score->attempts[i].passes;
        score->worth += worth_of(self, score->attempts[i]);
    }
    return score->worth >= least;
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

// Of two ways that do as well, the one that leans less on the clock will stand other edits better.
static int64_t worth_for_guard(Waiter *self, const Edit *edit, int guard) {
    const ScriptStep *last = &edit->steps[edit->step_count - 1];
    int64_t worth = script_step_is_wait(last) ? -last->step.ticks : 0;
    for (int i = 0; i < retimer_count(&self->retimer); i++) {
        if (retimer_guard(&self->retimer, i) == guard) {
            worth += worth_of(self, attempt_with(self, edit, i));
        }
    }
    return worth;
}

// Takes the way of waiting there that does best when that guard is retimed. It must take a failing
// `retiming` further, and gain in all; or, with -1 for that, it need only do no harm.
static bool try_waiting(Waiter *self, int index, int guard, int retiming) {
    Reducer *reducer = self->reducer;
    Edit ways[MOST_WAYS_TO_WAIT];
    const int count = list_ways(self, index, guard, ways);
    const Edit *best = NULL;
    int64_t best_worth = INT64_MIN;
    for (int i = 0; i < count && !reducer->budget->is_spent; i++) {
        const bool gets_further =
            retiming < 0 || worth_of(self, attempt_with(self, &ways[i], retiming)) >
                                worth_of(self, self->score.attempts[retiming]);
        if (gets_further && reducer->accepts(reducer, reducer_preview(reducer, &ways[i], 1))) {
            const int64_t worth = worth_for_guard(self, &ways[i], guard);
            best = worth > best_worth ? &ways[i] : best;
            best_worth = worth > best_worth ? worth : best_worth;
        }
    }
    Score score;
    return best && score_with(self, best, self->score.worth + (retiming >= 0), &score) &&
           keep(self, best, &score);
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
    const int retimed = retimer_guard(&self->retimer, retiming);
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

// The earliest failure goes first, since a wait there changes all that follows. The script that
// passed most is the one that is left.
static void mend_all(Waiter *self) {
    Reducer *reducer = self->reducer;
    const Budget *budget = reducer->budget;
    // The last fifth of the work is kept for dropping what did not help.
    const int64_t enough = budget->most_work > 0 ? budget->most_work / 5 * 4 : INT64_MAX;
    Ticks given_up_at[MOST_RETIMINGS] = {0}; // 1 more than where it last could not be mended
    Script best = {0};
    Score best_score = {.passed = -1};
    for (int next = 0; next >= 0;) {
        if (self->score.passed > best_score.passed) {
            script_copy(reducer->arena, &best, &reducer->script);
            best_score = self->score;
        }
        const Attempt *attempts = self->score.attempts;
        next = -1;
        for (int i = 0; i < retimer_count(&self->retimer) && budget->work < enough; i++) {
            if (!attempts[i].passes && attempts[i].reached >= given_up_at[i] &&
                (next < 0 || attempts[i].reached < attempts[next].reached)) {
                next = i;
            }
        }
        if (next >= 0 && !mend(self, next)) {
            given_up_at[next] = attempts[next].reached + 1;
        }
    }
    reducer->script = best;
    self->score = best_score;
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
            score_with(self, &drop, 0, &score) && score.passed >= self->score.passed) {
            keep(self, &drop, &score);
        }
    }
}

void extract_wait_for_guards(Extractor *extractor, Extraction *extraction) {
    Reducer *reducer = &extractor->reducer;
    if (reducer->budget->is_spent) {
        return;
    }
    Waiter self = {reducer, retimer_start(extractor), .length = extractor->route.count};
    const int count = retimer_count(&self.retimer);
    if (count == 0 || !score_with(&self, NULL, 0, &self.score)) {
        return;
    }
    self.log = (GuardLog){reducer, self.retimer.guards, .guard_count = self.retimer.guard_count};
    guard_log_fill(&self.log);
    replace_waits(&self);
    mend_all(&self);
    drop_needless(&self);
    extraction->retimings = count;
    extraction->retimings_passed = self.score.passed;
}
