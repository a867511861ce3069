#include "game/solve/follow.h"

#include "game/sim/movement.h"
#include "game/sim/tool_use.h"

// Being ahead of time by no more than this is not worth a stop.
enum { DRIFT_TICKS = 4 };

#define STRAYING FIXED_MILLI(20)

typedef struct Follower {
    Arena *arena;
    Runner *runner;
    Plan *plan;
    Ticks origin; // the tick that the waypoints count from
} Follower;

static const State *state_of(const Follower *follower) {
    return follower->runner->sim->state;
}

static Gait stance_of(const Follower *follower) {
    return options_stance(follower->runner->options);
}

static bool take_step(const Follower *follower, PlanStep step) {
    step.place = plan_round(step.place);
    const bool taken = plan_run_step(follower->runner, &step);
    if (step.ticks > 0) {
        ARRAY_PUSH(follower->arena, follower->plan, step);
    }
    return taken;
}

static bool wait_until(const Follower *follower, Ticks tick, Ticks tolerance) {
    const Ticks ticks = follower->origin + tick - state_of(follower)->tick;
    return ticks <= tolerance ||
           take_step(follower, (PlanStep){.gait = stance_of(follower), .ticks = ticks});
}

static bool act(const Follower *follower, Act act, Point aim, Ticks ticks) {
    return take_step(
        follower,
        (PlanStep){.gait = stance_of(follower), .act = act, .place = aim, .ticks = ticks});
}

static bool creep_to(const Follower *follower, Point place) {
    return take_step(follower, (PlanStep){true, options_quietest_gait(follower->runner->options),
                                          .place = place});
}

static bool press_use(const Follower *follower) {
    return act(follower, ACT_USE, (Point){0, 0}, ACT_TICKS);
}

static Use use_at_hand(const Follower *follower) {
    return use_available(follower->runner->sim->stage, state_of(follower));
}

// A pocket comes before all else that `use` does, so this first picks any that is within reach.
static Use use_past_pockets(const Follower *follower) {
    Use use = use_at_hand(follower);
    while (use.kind == USE_POCKET && state_of(follower)->outcome == OUTCOME_PLAYING &&
           press_use(follower)) {
        use = use_at_hand(follower);
    }
    return use;
}

// Whether it is of something that may stand by a door or a low wall, and be nearer than that is.
static bool is_in_the_way(Use use) {
    return use.kind == USE_HIDE ||
           (use.kind == USE_THING && (use.thing == THING_LEVER || use.thing == THING_BELL));
}

static Use use_from(const Follower *follower, Point place) {
    Player *player = &follower->runner->sim->state->player;
    const Point position = player->position;
    player->position = place;
    const Use use = use_at_hand(follower);
    player->position = position;
    return use;
}

// What `use` does, once the player has crept past anything in the way toward some part of a line.
static Use use_toward(const Follower *follower, Point a, Point b) {
    static const int SIXTHS[] = {1, 5, 3};
    const Stage *stage = follower->runner->sim->stage;
    const Body body = movement_body(stage, state_of(follower), stage->tuning.player_radius);
    Use use = use_past_pockets(follower);
    for (int i = 0; i < COUNT_OF(SIXTHS) && is_in_the_way(use); i++) {
        const Point from = state_of(follower)->player.position;
        const Point part = point_add(a, point_scale(point_sub(b, a), SIXTHS[i], 6));
        const Point place = body_slide(&body, from, point_sub(part, from));
        if (!is_in_the_way(use_from(follower, place)) && creep_to(follower, place)) {
            use = use_past_pockets(follower);
        }
    }
    return use;
}

// Where `use` would work a door, pressing on against a ledge still drops.
static bool leap(const Follower *follower, Point landing) {
    const UseKind kind = use_toward(follower, landing, landing).kind;
    return kind == USE_VAULT || kind == USE_DROP
               ? act(follower, ACT_USE, (Point){0, 0},
                     int_max(follower->runner->sim->stage->tuning.player_leap, 1))
               : creep_to(follower, landing);
}

static bool work_door(const Follower *follower, int door, bool opens) {
    const Thing *leaf = &follower->runner->sim->stage->things[THING_DOOR][door];
    const Use use = use_toward(follower, leaf->a, leaf->b);
    return use_sets(&use, THING_DOOR, opens) && use.subject == door && press_use(follower);
}

static bool work_thing(const Follower *follower, ThingKind kind, int index) {
    const Use use = use_past_pockets(follower);
    return use.kind == USE_THING && use.thing == kind && use.subject == index &&
           press_use(follower);
}

static bool hide(const Follower *follower) {
    return use_past_pockets(follower).kind == USE_HIDE && press_use(follower);
}

static bool pick_pocket(const Follower *follower, int guard) {
    const Use use = use_at_hand(follower);
    return use.kind == USE_POCKET &&
           follower->runner->sim->stage->things[use.thing][use.subject].carrier == guard &&
           press_use(follower);
}

static bool use_tool(const Follower *follower, const Subgoal *subgoal) {
    const Act tool = SUBGOAL_TYPES[subgoal->kind].act;
    const ToolUse use =
        tool_available(follower->runner->sim->stage, state_of(follower), tool_of_act(tool));
    return use.refusal == REFUSAL_NONE &&
           (use.guard == NO_GUARD || use.guard == subgoal->subject) &&
           act(follower, tool, subgoal->aim, ACT_TICKS);
}

static bool move(const Follower *follower, const Waypoint *to) {
    if (state_of(follower)->outcome != OUTCOME_PLAYING) {
        return true;
    }
    if (player_is_hidden(&state_of(follower)->player)) {
        return to->by_leap && press_use(follower);
    }
    return to->by_leap ? leap(follower, to->place)
                       : take_step(follower, (PlanStep){true, to->gait, .place = to->place});
}

static bool finish(const Follower *follower, const Subgoal *subgoal) {
    bool done = true;
    switch (subgoal->kind) {
    case SUBGOAL_OPEN:
        // A guard may have come through meanwhile.
        return state_flag(follower->runner->sim->stage, state_of(follower), FLAG_DOOR_OPEN,
                          subgoal->subject) ||
               work_door(follower, subgoal->subject, true);
    case SUBGOAL_SHUT:
        return work_door(follower, subgoal->subject, false);
    case SUBGOAL_DOUSE:
    case SUBGOAL_WORK:
        return work_thing(follower, subgoal->thing, subgoal->subject);
    case SUBGOAL_HIDE:
        return hide(follower);
    case SUBGOAL_POCKET:
        return pick_pocket(follower, subgoal->subject);
    case SUBGOAL_DROP:
        return leap(follower, subgoal->aim);
    case SUBGOAL_THROW:
    case SUBGOAL_WHISTLE:
    case SUBGOAL_SMOKE:
    case SUBGOAL_COSH:
        return use_tool(follower, subgoal);
    default:
        for (int i = 0; i < subgoal->dash.count && done; i++) {
            done = move(follower, &subgoal->dash.items[i]);
        }
        return done;
    }
}

// Whether a waypoint is only a place that is passed on the way to the next.
static bool leads_straight_on(Point from, const Waypoint *by, Ticks tolerance) {
    const Waypoint *next = by + 1;
    const Wall line = wall_between(from, next->place, 0);
    return !by->by_leap && !next->by_leap && next->gait == by->gait &&
           next->departure - by->tick <= tolerance && line.length > 0 &&
           point_length(wall_offset_to(&line, by->place)) <= STRAYING;
}

bool follow_subgoal(Arena *arena, Runner *runner, const WaypointList *waypoints,
                    const Subgoal *subgoal, Ticks tolerance, Plan *plan) {
    const Follower follower = {arena, runner, plan, runner->sim->state->tick};
    for (int i = 1; i < waypoints->count; i++) {
        const Waypoint *to = &waypoints->items[i];
        const Ticks departure = to->departure;
        const Ticks drift = int_max(departure > to[-1].tick ? 1 : DRIFT_TICKS, tolerance);
        for (const Point from = to[-1].place;
             i + 1 < waypoints->count && leads_straight_on(from, to, drift); i++) {
            to++;
        }
        if (!wait_until(&follower, departure, drift) || !move(&follower, to)) {
            runner->balked_at = to;
            return false;
        }
    }
    // Straightening may have made the way quicker, which matters only to some subgoals.
    const bool is_timed = SUBGOAL_TYPES[subgoal->kind].is_timed || subgoal->kind == SUBGOAL_REST ||
                          subgoal->is_delayed;
    return runner->sim->state->outcome == OUTCOME_WON ||
           ((!is_timed || wait_until(&follower, subgoal->tick, DRIFT_TICKS)) &&
            finish(&follower, subgoal));
}
