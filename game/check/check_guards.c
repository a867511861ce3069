#include "game/check/check.h"
#include "game/navigation/guard_walks.h"
#include "game/sim/doors.h"
#include "game/sim/movement.h"
#include "game/sim/senses.h"
#include "game/sim/sim.h"

// A player is given this long to take in the scene.
enum { FIRST_LOOK_TICKS = TICKS_PER_SECOND };

// In nodes: a place that leads to no more than a pocket is looked for only so far, and not over
// the whole of a large map.
enum { POCKET_EFFORT = 2000, POCKET_SEEKING_EFFORT = 20000 };

typedef struct GuardCheck {
    const Stage *stage;
    State *doors;    // as they are when the round is walked
    State *all_open; // and none barred
    RouteCache *routes;
    Budget *budget;
    Report *report;
    int guard; // in hand
} GuardCheck;

typedef enum WayResult { WAY_FOUND, WAY_NONE, WAY_TOO_HARD } WayResult;

// If a body that is put down here cannot be eased clear of the props, says so. Otherwise NULL.
static const char *squeeze_at(Arena *arena, const Stage *stage, Point place, Fixed radius) {
    const Body body = {&stage->walls, {LAYER_BODY, NULL}, radius};
    const Point eased = body_slide(&body, place, (Point){0, 0});
    if (walls_sweep_clear(body.walls, (WallFilter){MARKS_PROP, NULL}, place, place, radius) ||
        walls_sweep_clear(body.walls, body.filter, eased, eased, radius - 5 * BODY_SLOP)) {
        return NULL;
    }
    const Prop *prop = props_nearest(&stage->level->props, place);
    return arena_printf(arena, "too narrow a space, beside the %s of line %d", prop->kind->name,
                        source_locate(stage->level->source, prop->written).line);
}

// What a place is inside, or NULL.
static const char *obstacle_at(Arena *arena, const Stage *stage, int guard, Point place) {
    const char *terrain = level_obstacle_at(arena, stage->level, place);
    if (terrain) {
        return terrain;
    }
    const char *squeeze = squeeze_at(arena, stage, place, stage->guard_tunings[guard].radius);
    if (squeeze) {
        return squeeze;
    }
    // On the edge of a cell a guard takes the open side, but a built wall has two.
    const Fixed reach = stage->guard_tunings[guard].radius / 2;
    if (walls_sweep_clear(&stage->walls, (WallFilter){LAYER_BODY, NULL}, place, place, reach)) {
        return NULL;
    }
    for (int i = 0; i < stage->level->walls.count; i++) {
        const LevelWall *built = &stage->level->walls.items[i];
        if (!box_contains(box_around(built->a, built->b, reach), place)) {
            continue;
        }
        const Wall wall = wall_between(built->a, built->b, 0);
        if (wall.length > 0 && point_length(wall_offset_to(&wall, place)) < reach) {
            return "a wall";
        }
    }
    WallCursor cursor = walls_near(&stage->walls, (WallFilter){LAYER_BODY, NULL}, place, reach);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        if (wall->door != NO_DOOR && !stage->things[THING_DOOR][wall->door].starts_set &&
            point_length(wall_offset_to(wall, place)) < reach) {
            return "a door";
        }
    }
    return NULL;
}

// By the search that the guard itself would make.
static WayResult find_way(const GuardCheck *check, const State *state, Point from, Point to) {
    const int allowed = route_cache_round_effort(check->stage);
    int effort = POCKET_EFFORT;
    const bool is_in_pocket =
        !route_cache_find(check->routes, state, check->guard, to, from, &effort).is_way &&
        effort > 0;
    effort = is_in_pocket ? int_min(POCKET_SEEKING_EFFORT, allowed) : allowed;
    budget_spend(check->budget, 20);
    if (route_cache_find(check->routes, state, check->guard, from, to, &effort).is_way) {
        return WAY_FOUND;
    }
    return is_in_pocket || effort > 0 ? WAY_NONE : WAY_TOO_HARD;
}

static Point settled(const GuardCheck *check, Point place) {
    return movement_settle(check->stage, check->doors, place,
                           check->stage->guard_tunings[check->guard].radius);
}

// For a way that there is once every door is open.
static const char *blame_door(const GuardCheck *check, Point from, Point to) {
    const Stage *stage = check->stage;
    if (stage_guard_type(stage, check->guard)->is_animal) {
        return "a shut door is in the way, and hounds open none; make it 'open', or a 'gap'";
    }
    Arena arena = {0};
    State *unlocked = state_new(&arena, stage);
    for (int i = 0; i < stage->level->things[THING_DOOR].count; i++) {
        state_set_flag(stage, unlocked, FLAG_DOOR_UNLOCKED, i,
                       !door_is_barred(stage, check->doors, i));
    }
    const bool is_locked = find_way(check, unlocked, from, to) == WAY_FOUND;
    arena_free(&arena);
    return is_locked ? "a locked door is in the way, and guards have no keys"
                     : "a barred door is in the way";
}

static void suggest_cause(const GuardCheck *check, Point from, Point to) {
    const Stage *stage = check->stage;
    const char *obstacle = obstacle_at(&check->report->arena, stage, check->guard, to);
    if (obstacle) {
        report_suggest(check->report, "the stop is inside %s", obstacle);
    } else if (stage->level->things[THING_DOOR].count > 0 &&
               find_way(check, check->all_open, from, to) == WAY_FOUND) {
        report_suggest(check->report, "%s", blame_door(check, from, to));
    } else {
        report_suggest(check->report,
                       "guards never vault or drop on a round, and need a gap about one hex wide");
    }
}

// From where the guard starts, through the stops from `first` on.
static void inspect_stops(const GuardCheck *check, const Round *round, int first) {
    const Stage *stage = check->stage;
    const Source *source = stage->level->source;
    const GuardSpec *spec = &stage->level->guards.items[check->guard];
    const Stop *stops = round->stops.items;
    Point from = settled(check, spec->round.stops.items[0].position);
    for (int i = first; i < round->stops.count && !report_is_full(check->report); i++) {
        const Point to = settled(check, stops[i].position);
        const WayResult way = find_way(check, check->doors, from, to);
        if (check->budget->is_spent) {
            return;
        }
        if (way == WAY_NONE) {
            report_add(check->report, SEVERITY_WARNING, source, stops[i].written,
                       "%.*s cannot reach the stop %.*s", TEXT_ARG(spec->name),
                       TEXT_ARG(stops[i].written));
            suggest_cause(check, from, to);
            continue;
        }
        if (way == WAY_TOO_HARD) {
            report_add(check->report, SEVERITY_WARNING, source, stops[i].written,
                       "%.*s may not reach the stop %.*s: the way is too long to search for",
                       TEXT_ARG(spec->name), TEXT_ARG(stops[i].written));
            report_suggest(check->report,
                           "each of %d guards searches about %d cells at a time, and heads for the "
                           "nearest; if there is a way, add stops along it",
                           stage->level->guards.count,
                           route_cache_round_effort(stage) / LATTICE_NODES_PER_CELL);
        }
        from = to;
    }
}

static void inspect_round(const GuardCheck *check) {
    const Stage *stage = check->stage;
    const Source *source = stage->level->source;
    const GuardSpec *spec = &stage->level->guards.items[check->guard];
    const Stop *stops = spec->round.stops.items;
    const char *obstacle =
        obstacle_at(&check->report->arena, stage, check->guard, stops[0].position);
    if (obstacle) {
        report_add(check->report, SEVERITY_WARNING, source, stops[0].written,
                   "%.*s starts inside %s", TEXT_ARG(spec->name), obstacle);
        report_suggest(check->report, "move the guard to open ground");
        return;
    }
    inspect_stops(check, &spec->round, 1);
}

static GuardCheck guard_check_new(Arena *arena, const Stage *stage, Budget *budget,
                                  Report *report) {
    const GuardCheck check = {stage,
                              state_new(arena, stage),
                              state_new(arena, stage),
                              route_cache_new(arena, stage, budget),
                              budget,
                              .report = report};
    for (int i = 0; i < stage->level->things[THING_DOOR].count; i++) {
        door_set_passable(stage, check.all_open, i, true);
    }
    doors_set_after(stage, check.doors, NO_TRIGGER);
    return check;
}

static void inspect_rounds(const Stage *stage, Budget *budget, Report *report) {
    Arena arena = {0};
    GuardCheck check = guard_check_new(&arena, stage, budget, report);
    for (int i = 0; i < stage->level->guards.count && budget_spend(budget, 100); i++) {
        check.guard = i;
        inspect_round(&check);
    }
    arena_free(&arena);
}

// The player has opened whatever there is no way to a trigger's event without.
static void set_doors_for(const GuardCheck *check, Reachability *reachability, int trigger) {
    const Stage *stage = check->stage;
    const Goals *goals = &reachability->goals;
    const int event = goals_firing(goals, trigger);
    Arena arena = {0};
    const bool *none = goals_copy_held(&arena, goals, NULL);
    bool *held = goals_copy_held(&arena, goals, NULL);
    for (int i = 0; i < goals->list.count; i++) {
        if (reachability_must_have(reachability, i, event)) {
            goals_take_gains(goals, held, i, NO_GOAL);
        }
    }
    goals_take(goals, held, event);
    doors_set_after(stage, check->doors, trigger);
    for (int i = 0; i < stage->level->things[THING_DOOR].count; i++) {
        const bool opens = goals_door_opens(goals, held, i, NO_GOAL);
        if (opens != goals_door_opens(goals, none, i, NO_GOAL)) {
            door_set_passable(stage, check->doors, i, opens);
        }
    }
    arena_free(&arena);
}

void check_sent_rounds(Reachability *reachability, Report *report) {
    const Stage *stage = reachability->nav->stage;
    const Level *level = stage->level;
    if (!level_has_effect(level, EFFECT_SEND, ANY_TARGET)) {
        return;
    }
    Arena arena = {0};
    GuardCheck check = guard_check_new(&arena, stage, reachability->budget, report);
    for (int i = 0; i < level->triggers.count && budget_spend(check.budget, 1); i++) {
        const Trigger *trigger = &level->triggers.items[i];
        if (trigger->effect == EFFECT_SEND) {
            check.guard = trigger->target;
            set_doors_for(&check, reachability, i);
            inspect_stops(&check, &trigger->round, 0);
        }
    }
    arena_free(&arena);
}

// Starting the guards means finding each a route, which is worth sparing a large map.
static bool has_guard_near_start(const Stage *stage) {
    const Level *level = stage->level;
    for (int i = 0; i < level->guards.count; i++) {
        const Fixed near =
            int_max(senses_reach(stage, i), stage->guard_tunings[i].smell) + 2 * FIXED_ONE +
            fixed_scale(stage->guard_tunings[i].patrol, FIRST_LOOK_TICKS, TICKS_PER_SECOND);
        if (point_within(level->guards.items[i].round.stops.items[0].position, level->start,
                         near)) {
            return true;
        }
    }
    return false;
}

// Runs until a guard sees or smells a player who keeps still, and gives the guard; or else
// NO_GUARD.
static int first_to_see(Sim *sim, Budget *budget) {
    const int guards = sim->stage->level->guards.count;
    for (Ticks tick = 0; tick < FIRST_LOOK_TICKS && budget_spend(budget, 6 * (int64_t)guards);
         tick++) {
        sim_step(sim, (Command){0});
        for (int i = 0; i < guards; i++) {
            if (sim->state->guards[i].sees_player) {
                return i;
            }
        }
    }
    return NO_GUARD;
}

static void inspect_start(const Stage *stage, Budget *budget, Report *report) {
    const Level *level = stage->level;
    Arena arena = {0};
    Sim *sim = sim_new_with_budget(&arena, stage, budget);
    const int guard = first_to_see(sim, budget);
    if (guard != NO_GUARD && !budget->is_spent) {
        const bool by_smell = sim->perceptions[guard].glimpse.by_smell;
        report_add(report, SEVERITY_WARNING, level->source, level->start_written,
                   "the start is %s of %.*s%s", by_smell ? "within smell" : "in plain view",
                   TEXT_ARG(level->guards.items[guard].name),
                   sim->state->tick > 1 ? ", within the first second" : "");
        report_suggest(report, "move the start%s or put a wall between them",
                       by_smell ? "," : ", turn the guard,");
    }
    arena_free(&arena);
}

void check_guards(const Stage *stage, Budget *budget, Report *report) {
    const Level *level = stage->level;
    const char *squeeze =
        squeeze_at(&report->arena, stage, level->start, stage->tuning.player_radius);
    if (squeeze) {
        report_add(report, SEVERITY_ERROR, level->source, level->start_written,
                   "the start is in %s", squeeze);
        report_suggest(report, "put it on open ground");
    }
    inspect_rounds(stage, budget, report);
    if (!budget->is_spent && has_guard_near_start(stage)) {
        inspect_start(stage, budget, report);
    }
}
