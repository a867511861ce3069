#include "game/sim/use.h"

#include "game/sim/leap.h"
#include "game/sim/movement.h"

typedef struct Nearest {
    Use use;
    Fixed distance;
} Nearest;

static bool is_in_doorway(const Wall *door, Point position, Fixed radius) {
    return point_length(wall_offset_to(door, position)) < radius - BODY_SLOP;
}

static bool is_blocked(const Stage *stage, const State *state, const Wall *door) {
    bool blocked = is_in_doorway(door, state->player.position, stage->tuning.player_radius);
    for (int i = 0; i < stage->level->guards.count && !blocked; i++) {
        blocked = is_in_doorway(door, state->guards[i].position, stage->guard_tunings[i].radius);
    }
    return blocked;
}

static Use use_of_thing(const Stage *stage, const State *state, ThingKind kind, int index,
                        Point position) {
    const ThingState *now = state_of_thing(stage, state, kind, index);
    const bool was_set = now != THING_TYPES[kind].states;
    const int key = stage->things[kind][index].key;
    const bool is_locked =
        !was_set && key != NO_KEY && !state_flag(stage, state, FLAG_KEY_HELD, key);
    return (Use){
        now->use ? USE_THING : USE_NOTHING, kind, index, was_set, is_locked, .position = position};
}

// Breaks a tie.
static bool comes_first(Use a, Use b) {
    const int orders[] = {COMPARE(a.kind, b.kind), COMPARE(a.thing, b.thing),
                          COMPARE(a.is_locked, b.is_locked), COMPARE(a.was_set, b.was_set),
                          COMPARE(a.subject, b.subject)};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        if (orders[i] != 0) {
            return orders[i] < 0;
        }
    }
    return point_compare(a.landing, b.landing) < 0;
}

static void consider(const Stage *stage, const State *state, Use use, Nearest *nearest) {
    const Point player = state->player.position;
    const Fixed distance = point_distance(player, use.position);
    const bool nearer = distance < nearest->distance ||
                        (distance == nearest->distance && comes_first(use, nearest->use));
    // The hand stops just short, or a door would be in its own way.
    const Point hand = point_add(
        player, point_with_length(point_sub(use.position, player), distance - FIXED_MILLI(20)));
    if (use.kind != USE_NOTHING && nearer &&
        movement_can_touch(stage, state, player, hand, distance + FIXED_ONE)) {
        *nearest = (Nearest){use, distance};
    }
}

// Doors, low walls and ledges.
static void consider_walls(const Stage *stage, const State *state, Nearest *nearest) {
    const Point player = state->player.position;
    const Body body = movement_body(stage, state, stage->tuning.player_radius);
    WallCursor cursor = walls_near(&stage->walls, (WallFilter){LAYER_BODY, NULL}, player,
                                   stage->tuning.player_reach + BODY_SLOP);
    for (const Wall *wall; (wall = walls_next(&cursor));) {
        Use use = {.position = point_sub(player, wall_offset_to(wall, player))};
        if (wall->door != NO_DOOR) {
            use = use_of_thing(stage, state, THING_DOOR, wall->door, use.position);
            use.kind = use.was_set && is_blocked(stage, state, wall) ? USE_NOTHING : use.kind;
        } else if (leap_find_landing(stage, &body, player, wall, &use.landing)) {
            use.kind = wall->layers & MARK_LEDGE ? USE_DROP : USE_VAULT;
        }
        consider(stage, state, use, nearest);
    }
}

static void consider_things(const Stage *stage, const State *state, ThingKind kind,
                            Nearest *nearest) {
    const Point player = state->player.position;
    const Indexes near = stage_things_near(stage, kind, player, stage->tuning.player_reach);
    for (int i = near.first; i < near.end; i++) {
        const Point position = stage->things[kind][i].position;
        if (point_within(player, position, stage->tuning.player_reach)) {
            consider(stage, state, use_of_thing(stage, state, kind, i, position), nearest);
        }
    }
}

Use use_available(const Stage *stage, const State *state) {
    Nearest nearest = {.distance = stage->tuning.player_reach};
    if (state->player.recovery_ticks > 0) {
        return nearest.use;
    }
    consider_walls(stage, state, &nearest);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &THING_TYPES[kind];
        if (type->form != THING_FORM_SEGMENT && (type->states[0].use || type->states[1].use)) {
            consider_things(stage, state, kind, &nearest);
        }
    }
    return nearest.use;
}

const char *use_verb(const Use *use) {
    static const char *const LEAPS[USE_KIND_COUNT] = {[USE_VAULT] = "Vault", [USE_DROP] = "Drop"};
    if (use->kind != USE_THING) {
        return LEAPS[use->kind];
    }
    return use->is_locked ? "Locked" : THING_TYPES[use->thing].states[use->was_set].use;
}

// Whatever else comes of using a thing goes here.
static void use_thing(Sim *sim, const Use *use) {
    sim_change_thing(sim, use->thing, use->subject, !use->was_set);
    if (use->thing == THING_DOOR) {
        state_set_flag(sim->stage, sim->state, FLAG_DOOR_UNLOCKED, use->subject, true);
    }
}

void use_nearest(Sim *sim) {
    const Use use = use_available(sim->stage, sim->state);
    if (use.is_locked) {
        sim_emit(sim, (Event){EVENT_THING_LOCKED, use.subject, .change = {use.thing, use.was_set}});
    } else if (use.kind == USE_THING) {
        use_thing(sim, &use);
    } else if (use.kind != USE_NOTHING) {
        leap_to(sim, use.landing);
    }
}
