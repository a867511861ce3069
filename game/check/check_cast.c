// Guards who cannot play their part: ring a bell, be overheard, or have a pocket picked.
#include "game/check/check.h"
#include "game/navigation/guard_walks.h"

bool check_has_servant(const Level *level) {
    for (int i = 0; i < level->guards.count; i++) {
        if (GUARD_TYPES[level->guards.items[i].kind].response == RESPONSE_FLEE) {
            return true;
        }
    }
    return false;
}

bool check_can_ring(const Stage *stage, RouteCache *routes, int bell) {
    bool can_ring = level_has_effect(stage->level, EFFECT_RING, bell);
    for (int i = 0; i < stage->level->guards.count && !can_ring; i++) {
        can_ring = guard_may_ring(stage, routes, i, bell);
    }
    return can_ring;
}

static void inspect_bells(const Stage *stage, RouteCache *routes, const Budget *budget,
                          Report *report) {
    const Level *level = stage->level;
    for (int i = 0; i < level->things[THING_BELL].count; i++) {
        if (check_can_ring(stage, routes, i) || budget->is_spent) {
            continue;
        }
        const bool has_servant = check_has_servant(level);
        report_add(report, SEVERITY_WARNING, level->source,
                   level_thing(level, THING_BELL, i)->written, "%s, and no event rings it",
                   has_servant ? "no servant can get to this bell"
                               : "there is no servant to run for this bell");
        report_suggest(report, "%s",
                       has_servant
                           ? "servants never vault or drop; put it on ground that one walks to"
                           : "add a guard 'as servant', or an event that says 'ring BELL'");
    }
}

static bool is_in_earshot(Arena *arena, Reachability *reachability, RouteCache *routes, int guard) {
    const Stage *stage = reachability->nav->stage;
    const WaypointList walks = guard_walks_trace(arena, stage, routes, guard);
    // The player can stand between the nodes, and the guard between the waypoints.
    const Fixed range = stage->tuning.talk_range + FIXED_HALF;
    for (int pass = 0; pass < 2 && stage->tuning.talk_range > 0; pass++) {
        if (pass > 0 && !reachability_look_closer(reachability)) {
            break;
        }
        reachability_explore(reachability, reachability->start, NO_GOAL,
                             goals_copy_held(arena, &reachability->goals, NULL));
        for (int i = 0; i < walks.count; i++) {
            if (reachability_came_near(reachability, walks.items[i].place, range, false)) {
                return true;
            }
        }
    }
    return false;
}

// A guard's lines are all heard or none is, so only its first is told of.
static void inspect_talk(Arena *arena, Reachability *reachability, RouteCache *routes,
                         Report *report) {
    const Stage *stage = reachability->nav->stage;
    const Level *level = stage->level;
    bool *is_done = ARENA_NEW(arena, bool, level->guards.count);
    for (int i = 0; i < level->talks.count && !report_is_full(report); i++) {
        const Talk *talk = &level->talks.items[i];
        const GuardSpec *guard = &level->guards.items[talk->guard];
        if (is_done[talk->guard]) {
            continue;
        }
        is_done[talk->guard] = true;
        if (guard->starts_asleep && !level_has_effect(level, EFFECT_WAKE, talk->guard) &&
            !level_has_effect(level, EFFECT_SEND, talk->guard)) {
            report_add(report, SEVERITY_WARNING, level->source, talk->written,
                       "a quiet player never hears this: %.*s is asleep, and no event wakes them",
                       TEXT_ARG(guard->name));
            report_suggest(report, "give the line to a guard who is awake");
        } else if (!is_in_earshot(arena, reachability, routes, talk->guard) &&
                   !reachability->budget->is_spent) {
            report_add(report, SEVERITY_WARNING, level->source, talk->written,
                       "this can never be heard: the player never gets within %s of %.*s",
                       number_format(stage->tuning.talk_range, 1).chars, TEXT_ARG(guard->name));
            report_suggest(report, "give the line to a nearer guard, or 'set talk.range'");
        }
    }
}

// A hound smells a hand before it gets there, unless it is asleep, choking or after a stone.
static void inspect_belts(const Stage *stage, Report *report) {
    const Level *level = stage->level;
    for (int i = 0; i < stage->carried.count; i++) {
        const Carried carried = stage->carried.items[i];
        const GuardTuning *tuning = &stage->guard_tunings[carried.guard];
        if (tuning->smell >= stage->tuning.player_reach + tuning->radius &&
            !level->guards.items[carried.guard].starts_asleep && level->tools[TOOL_STONE] == 0 &&
            level->tools[TOOL_SMOKE] == 0) {
            report_add(report, SEVERITY_WARNING, level->source,
                       level_thing(level, carried.kind, carried.index)->written,
                       "%.*s smells anyone who comes near enough to take this, except in water",
                       TEXT_ARG(level->guards.items[carried.guard].name));
            report_suggest(report, "grant 'stones' or 'smoke', or let it sleep");
        }
    }
}

void check_cast(Reachability *reachability, Report *report) {
    const Stage *stage = reachability->nav->stage;
    inspect_belts(stage, report);
    if (stage->level->things[THING_BELL].count > 0 || stage->level->talks.count > 0) {
        Arena arena = {0};
        RouteCache *routes = route_cache_new(&arena, stage, reachability->budget);
        inspect_bells(stage, routes, reachability->budget, report);
        inspect_talk(&arena, reachability, routes, report);
        arena_free(&arena);
    }
}
