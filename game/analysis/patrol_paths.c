#include "game/analysis/patrol_paths.h"

#include "game/navigation/guard_walks.h"
#include "game/solve/plan.h"

enum { LONGEST_TICKS = 10 * 60 * TICKS_PER_SECOND, TICKS_APART = 4 };

// A point that is this close to the line from the one before to the one after is not kept.
#define STRAYING FIXED_MILLI(6)

static void extend(Arena *arena, PatrolPath *patrol, Point point) {
    if (patrol->count >= 2) {
        Point *last = &patrol->items[patrol->count - 1];
        const Wall line = wall_between(last[-1], point, 0);
        if (line.length > 0 && point_length(wall_offset_to(&line, *last)) < STRAYING) {
            *last = point;
            return;
        }
    }
    if (patrol->count == 0 || !point_equal(patrol->items[patrol->count - 1], point)) {
        ARRAY_PUSH(arena, patrol, point);
    }
}

// A loop ends where it began, and a pace at its far end.
static bool is_complete(const GuardSpec *spec, const Guard *guard, const PatrolPath *patrol) {
    if (spec->round.patrol == PATROL_LOOP && spec->round.stops.count > 1) {
        return guard->stop == 0 && guard->arrived && patrol->count > 1;
    }
    return guard->stop >= spec->round.stops.count - 1 &&
           (guard->arrived || guard->stop >= spec->round.stops.count);
}

static void skip_sleep_and_delays(Sim *sim) {
    const Level *level = sim->stage->level;
    for (int i = 0; i < level->guards.count; i++) {
        Guard *guard = &sim->state->guards[i];
        sim->state->tick = int_max(sim->state->tick, level->guards.items[i].delay);
        guard->is_sleeper = false;
        guard->task = TASK_ROUND;
    }
}

PatrolPathList patrol_paths_trace(Arena *arena, const Stage *stage, Budget *budget) {
    const int guards = stage->level->guards.count;
    const PatrolPathList patrols = {ARENA_NEW(arena, PatrolPath, guards), guards, guards};
    Arena scratch = {0};
    Sim *sim = sim_new_with_budget(&scratch, stage, budget);
    bool *complete = ARENA_NEW(&scratch, bool, guards);
    skip_sleep_and_delays(sim);
    const Ticks last_tick = sim->state->tick + LONGEST_TICKS;
    for (int left = guards; left > 0 && sim->state->tick < last_tick &&
                            budget_spend(budget, plan_tick_work(stage, NULL));) {
        for (int i = 0; i < guards; i++) {
            const Guard *guard = &sim->state->guards[i];
            if (!complete[i] && (guard->arrived || sim->state->tick % TICKS_APART == 0)) {
                extend(arena, &patrols.items[i], guard->position);
                complete[i] = is_complete(&stage->level->guards.items[i], guard, &patrols.items[i]);
                left -= complete[i];
            }
        }
        sim_pass_time(sim, 1);
    }
    arena_free(&scratch);
    return patrols;
}

PatrolPathList patrol_paths_trace_sent(Arena *arena, const Stage *stage, Budget *budget) {
    const int triggers = stage->level->triggers.count;
    const PatrolPathList rounds = {ARENA_NEW(arena, PatrolPath, triggers), triggers, triggers};
    Arena scratch = {0};
    RouteCache *routes = triggers > 0 ? route_cache_new(&scratch, stage, budget) : NULL;
    for (int guard = 0; guard < stage->level->guards.count && routes && !budget->is_spent;
         guard++) {
        const WaypointList walks = guard_walks_trace(&scratch, stage, routes, guard);
        for (int i = 0; i < walks.count; i++) {
            const Waypoint *waypoint = &walks.items[i];
            PatrolPath *round =
                waypoint->sent_by == NO_TRIGGER ? NULL : &rounds.items[waypoint->sent_by];
            // The way to its first stop depends on where the guard was.
            if (round && (round->count > 0 || waypoint->is_stop)) {
                extend(arena, round, waypoint->place);
            }
        }
    }
    arena_free(&scratch);
    return rounds;
}
