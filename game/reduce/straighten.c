// Finds the few places that a run's route turns at, by the method of Douglas and Peucker.
#include "engine/world/wall.h"
#include "game/reduce/extract_internal.h"

// Where the first does not give the same run, the next is tried.
static const Fixed TOLERANCES[] = {FIXED_MILLI(500), FIXED_MILLI(250), FIXED_MILLI(100), 0};

// So much of a move may be at another gait than the rest.
#define STRAY_GAIT FIXED_MILLI(750)

// A move as short as this is no move.
#define SHORTEST_MOVE FIXED_MILLI(50)

// No more steps than this are taken together, which bounds the time and the depth of the search.
enum { MOST_STEPS_AT_ONCE = 1024 };

typedef struct Straightener {
    Extractor *extractor;
    const ScriptStep *steps;
    Fixed tolerance;
    bool heads_for_things; // for the very loot, key or exit, and not where the run came in reach
    EditList edits;
} Straightener;

// The tick on which the route is furthest from a line, and how far that is.
static Fixed furthest_from(const Extractor *extractor, Ticks from, Ticks to, Point a, Point b,
                           Ticks *tick) {
    const bool is_line = !point_equal(a, b);
    const Wall line = is_line ? wall_between(a, b, 0) : (Wall){0};
    Fixed furthest = 0;
    for (Ticks at = from; at <= to; at++) {
        const Point point = extractor->route.items[at];
        const Fixed distance =
            is_line ? point_length(wall_offset_to(&line, point)) : point_distance(point, a);
        *tick = distance > furthest ? at : *tick;
        furthest = int_max(furthest, distance);
    }
    budget_spend(extractor->reducer.budget, to - from);
    return furthest;
}

// The gait that covers most ground. `split` is the first step of a long enough part at another, or
// else is left alone.
static Gait main_gait(const Straightener *self, int first, int end, int *split) {
    const Point *route = self->extractor->route.items;
    Fixed covered[GAIT_COUNT] = {0};
    Gait gait = self->steps[first].step.command.gait;
    int changed_at = first;
    for (int i = first, last = first; i < end; i++) {
        const ScriptStep *step = &self->steps[i];
        const Gait own = step->step.command.gait;
        if (!script_step_moves(step)) {
            continue;
        }
        changed_at = own != self->steps[last].step.command.gait ? i : changed_at;
        last = i;
        covered[own] = int_min(covered[own] + point_distance(route[step->from], route[step->to]),
                               INT32_MAX / 2);
        if (own != gait && covered[own] > STRAY_GAIT && covered[gait] > STRAY_GAIT) {
            *split = changed_at;
            break;
        }
        gait = covered[own] > covered[gait] ? own : gait;
    }
    return gait;
}

static const Arrival *arrival_at(const Straightener *self, Ticks tick) {
    const Extractor *extractor = self->extractor;
    for (int i = 0; self->heads_for_things && i < extractor->arrivals.count; i++) {
        if (extractor->arrivals.items[i].tick == tick) {
            return &extractor->arrivals.items[i];
        }
    }
    return NULL;
}

// The stance in which most time was spent still, or that of the move if none was.
static Gait main_stance(const Straightener *self, int first, int end, Gait gait) {
    int64_t lead = 0;
    for (int i = first; i < end; i++) {
        const Step *step = &self->steps[i].step;
        if (script_step_is_wait(&self->steps[i])) {
            lead += step->command.gait == GAIT_CROUCH ? step->ticks : -step->ticks;
        }
    }
    return lead == 0 ? gait : lead > 0 ? GAIT_CROUCH : GAIT_WALK;
}

static void add_edit(Straightener *self, int first, int end, Gait gait) {
    const Point *route = self->extractor->route.items;
    const Ticks from = self->steps[first].from;
    const Ticks to = self->steps[end - 1].to;
    const Arrival *arrival = arrival_at(self, to);
    Edit edit = edit_drop(first, end - first);
    if (arrival || !point_within(route[from], route[to], SHORTEST_MOVE)) {
        ScriptStep move = script_go_to(gait, arrival ? arrival->place : route[to]);
        move.from = from;
        move.to = to;
        edit.steps[edit.step_count++] = move;
    }
    ScriptStep wait = script_wait(main_stance(self, first, end, gait), 0);
    wait.from = edit.step_count > 0 ? to : from;
    wait.to = wait.ends_at = to;
    wait.is_plain = true;
    edit.steps[edit.step_count++] = wait;
    ARRAY_PUSH(self->extractor->reducer.arena, &self->edits, edit);
}

static void straighten(Straightener *self, int first, int end) {
    const Point *route = self->extractor->route.items;
    const Ticks from = self->steps[first].from;
    const Ticks to = self->steps[end - 1].to;
    int split = first;
    const Gait gait = main_gait(self, first, end, &split);
    Ticks corner = from;
    if (split == first && end - first > 1 &&
        furthest_from(self->extractor, from, to, route[from], route[to], &corner) >
            self->tolerance) {
        for (split = first + 1; split < end - 1 && self->steps[split].from < corner;) {
            split++;
        }
    }
    if (split == first) {
        add_edit(self, first, end, gait);
    } else {
        straighten(self, first, split);
        straighten(self, split, end);
    }
}

// Whether it is one of the run's own, and may be merged with its neighbours.
static bool is_raw(const ScriptStep *step) {
    return step->step.kind == STEP_HOLD && !step->is_kept && !step->is_plain;
}

void extract_straighten(Extractor *extractor) {
    Reducer *reducer = &extractor->reducer;
    Straightener self = {.extractor = extractor};
    for (int round = -1; round < COUNT_OF(TOLERANCES); round++) {
        const int count = reducer->script.steps.count;
        self.steps = reducer->script.steps.items;
        self.tolerance = TOLERANCES[int_max(round, 0)];
        self.heads_for_things = round < 0;
        for (int first = 0, end = 0; first < count && !reducer->budget->is_spent;
             first = int_max(end, first + 1)) {
            bool has_arrived = false;
            for (end = first; end < int_min(count, first + MOST_STEPS_AT_ONCE) && !has_arrived &&
                              is_raw(&self.steps[end]);
                 end++) {
                has_arrived = arrival_at(&self, self.steps[end].to) != NULL;
            }
            if (end > first) {
                straighten(&self, first, end);
            }
        }
        reducer_try_each(reducer, &self.edits);
    }
}

// The move that the one at `index` leads straight on to, but for a short wait; or -1.
static int next_move(const Script *script, int index) {
    int next = index + 1;
    next += next < script->steps.count && script_step_is_wait(&script->steps.items[next]) &&
            !script->steps.items[next].is_kept;
    return next < script->steps.count && script->steps.items[next].step.kind == STEP_GO_TO ? next
                                                                                           : -1;
}

static void try_skipping(Extractor *extractor, int index, int next) {
    const Script *script = &extractor->reducer.script;
    const ScriptStep *skipped = &script->steps.items[index];
    ScriptStep move = script->steps.items[next];
    const Fixed first = point_distance(skipped->begin_at, move.begin_at);
    const Fixed second = point_distance(move.begin_at, move.step.place);
    if (skipped->step.command.gait != move.step.command.gait &&
        int_min(first, second) > FIXED_ONE) {
        return;
    }
    move.step.command.gait = first > second ? skipped->step.command.gait : move.step.command.gait;
    move.from = skipped->from;
    const Edit edits[] = {edit_drop(index, 1), edit_replace(next, 1, move)};
    if (furthest_from(extractor, move.from, move.to, skipped->begin_at, move.step.place,
                      &(Ticks){0}) <= ROUTE_TOLERANCE) {
        reducer_try(&extractor->reducer, edits, COUNT_OF(edits));
    }
}

void extract_drop_places(Extractor *extractor) {
    const Script *script = &extractor->reducer.script;
    for (int i = script->steps.count - 2; i >= 0 && !extractor->reducer.budget->is_spent; i--) {
        const int next = script_step_moves(&script->steps.items[i]) ? next_move(script, i) : -1;
        if (next >= 0) {
            try_skipping(extractor, i, next);
        }
    }
}
