#include "game/reduce/retiming.h"

#include <assert.h>

// The times are uneven, so as not to be in step with any round. A large cast gets the first few.
static const struct {
    Ticks delay;      // more, at the first stop
    Ticks extra_wait; // at every stop that has one
    int wait_percent;
} RETIMINGS[] = {
    {140, 0, 100}, {0, 100, 100}, {380, 0, 100}, {0, 0, 50},
    {250, 0, 100}, {570, 0, 100}, {70, 0, 100},  {0, 220, 100},
};

static_assert(COUNT_OF(RETIMINGS) * MOST_RETIMED_GUARDS / 2 <= MOST_RETIMINGS, "each needs room");

typedef struct Patroller {
    Fixed distance; // at its nearest to the player
    int guard;
} Patroller;

static int compare_patrollers(const void *left, const void *right) {
    const Patroller *a = left;
    const Patroller *b = right;
    return a->distance != b->distance ? COMPARE(a->distance, b->distance)
                                      : COMPARE(a->guard, b->guard);
}

static void choose_guards(Retimer *retimer, Reducer *reducer) {
    ScriptRun *run = reducer->run;
    const Stage *stage = run->sim->stage;
    const State *state = run->sim->state;
    ARRAY(Patroller) patrollers = {0};
    for (int i = 0; i < stage->level->guards.count; i++) {
        if (stage->level->guards.items[i].round.stops.count > 1) {
            ARRAY_PUSH(reducer->arena, &patrollers, (Patroller){INT32_MAX, i});
        }
    }
    script_run_start(run, &reducer->script);
    do {
        for (int i = 0; i < patrollers.count && state->tick % TICKS_PER_SECOND == 0; i++) {
            Patroller *patroller = &patrollers.items[i];
            const Point position = state->guards[patroller->guard].position;
            patroller->distance =
                int_min(patroller->distance, point_distance(position, state->player.position));
        }
    } while (script_run_tick(run));
    ARRAY_SORT(&patrollers, compare_patrollers);
    for (int i = 0; i < patrollers.count && retimer->guard_count < MOST_RETIMED_GUARDS; i++) {
        const Patroller *patroller = &patrollers.items[i];
        if (patroller->distance / 2 <= stage->guard_tunings[patroller->guard].range) {
            retimer->guards[retimer->guard_count++] = patroller->guard;
        }
    }
}

Retimer retimer_start(Extractor *extractor) {
    Reducer *reducer = &extractor->reducer;
    Arena *arena = reducer->arena;
    const Stage *original = reducer->run->sim->stage;
    Retimer retimer = {extractor, .level = ARENA_NEW(arena, Level, 1)};
    choose_guards(&retimer, reducer);
    const bool is_large_cast = retimer.guard_count > MOST_RETIMED_GUARDS / 2;
    retimer.per_guard = is_large_cast ? COUNT_OF(RETIMINGS) / 2 : COUNT_OF(RETIMINGS);
    Level *level = retimer.level;
    *level = *original->level;
    level->guards.items = NULL;
    level->guards.capacity = 0;
    ARRAY_COPY(arena, &level->guards, &original->level->guards);
    for (int i = 0; i < retimer.guard_count; i++) {
        const Round *own = &original->level->guards.items[retimer.guards[i]].round;
        Round copy = {.patrol = own->patrol};
        ARRAY_COPY(arena, &copy.stops, &own->stops);
        level->guards.items[retimer.guards[i]].round = copy;
    }
    // Nothing that a stage works out depends on a guard's timing.
    Stage *stage = ARENA_NEW(arena, Stage, 1);
    *stage = *original;
    stage->level = level;
    retimer.run = script_run_new(arena, stage, reducer->budget);
    return retimer;
}

static void retime(Retimer *retimer, int guard, Ticks delay, Ticks extra_wait, int wait_percent) {
    const GuardSpec *own = &retimer->extractor->reducer.run->sim->stage->level->guards.items[guard];
    GuardSpec *spec = &retimer->level->guards.items[guard];
    spec->delay = own->delay + delay;
    for (int i = 0; i < own->round.stops.count; i++) {
        const Ticks wait = own->round.stops.items[i].wait;
        spec->round.stops.items[i].wait = wait > 0 ? wait * wait_percent / 100 + extra_wait : 0;
    }
}

Attempt retimer_try(Retimer *retimer, int retiming, Script *script) {
    const int guard = retimer_guard(retimer, retiming);
    const int way = retiming % retimer->per_guard;
    const Detection *meant = &retimer->extractor->first_seen;
    ScriptRun *run = retimer->run;
    retime(retimer, guard, RETIMINGS[way].delay, RETIMINGS[way].extra_wait,
           RETIMINGS[way].wait_percent);
    Attempt attempt = {.seer = NO_GUARD};
    int step = 0;
    script_run_start(run, script);
    while (attempt.seer == NO_GUARD && script_run_tick(run)) {
        step = run->steps_begun - 1;
        attempt.seer = run->first_seen.guard != meant->guard ? run->first_seen.guard : NO_GUARD;
    }
    retime(retimer, guard, 0, 0, 100);
    attempt.passes = attempt.seer == NO_GUARD && extract_run_passes(run);
    // Nothing after a sighting that was meant can be put right by waiting.
    attempt.reached = int_min(script->steps.items[step].from,
                              meant->guard == NO_GUARD ? TICKS_LIMIT : meant->tick);
    return attempt;
}
