#include "game/sim/use.h"

#include "game/sim/doors.h"
#include "game/sim/hiding.h"
#include "game/sim/leap.h"
#include "game/sim/movement.h"
#include "game/sim/player.h"
#include "game/sim/senses.h"
#include "game/sim/triggers.h"

typedef struct Nearest {
    Use use;
    Fixed distance;
} Nearest;

static Use use_of_thing(const Stage *stage, const State *state, ThingKind kind, int index,
                        Point position) {
    const ThingState *now = state_of_thing(stage, state, kind, index);
    const bool was_set = now != THING_TYPES[kind].states;
    const bool is_shut_door = kind == THING_DOOR && !was_set;
    const bool is_barred = is_shut_door && door_is_barred(stage, state, index);
    const bool is_locked = is_barred || (is_shut_door && door_is_locked(stage, state, index));
    return (Use){now->use ? USE_THING : USE_NOTHING,
                 kind,
                 index,
                 was_set,
                 is_locked,
                 is_barred,
                 .position = position};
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
            use.kind =
                use.was_set && door_is_blocked(stage, state, wall->door) ? USE_NOTHING : use.kind;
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

static void consider_hiding_places(const Stage *stage, const State *state, Nearest *nearest) {
    const Point player = state->player.position;
    for (int i = 0; i < stage->hiding_places.count; i++) {
        const int index = stage->hiding_places.items[i];
        const Prop *prop = &stage->level->props.list.items[index];
        const Fixed size = FIXED_MILLI(int_max(prop->kind->width, prop->kind->depth));
        if (point_within(player, prop->position, stage->tuning.player_reach + size)) {
            consider(stage, state,
                     (Use){USE_HIDE, .subject = index,
                           .position = hiding_nearest_point(stage, index, player)},
                     nearest);
        }
    }
}

static Use pocket_available(const Stage *stage, const State *state) {
    const Point player = state->player.position;
    Nearest nearest = {.distance = INT32_MAX};
    for (int i = 0; i < stage->carried.count; i++) {
        const Carried carried = stage->carried.items[i];
        const Point belt = state->guards[carried.guard].position;
        if (!state_flag(stage, state, thing_flag(carried.kind), carried.index) &&
            senses_in_arms_reach(stage, state, carried.guard, player) &&
            senses_is_unaware(state, carried.guard, player) &&
            point_distance(player, belt) < nearest.distance) {
            nearest = (Nearest){{USE_POCKET, carried.kind, carried.index, .position = belt},
                                point_distance(player, belt)};
        }
    }
    return nearest.use;
}

Use use_available(const Stage *stage, const State *state) {
    const Player *player = &state->player;
    Nearest nearest = {.distance = stage->tuning.player_reach};
    if (player->recovery_ticks > 0) {
        return nearest.use;
    }
    if (player_is_hidden(player)) {
        return (Use){USE_EMERGE, .subject = player->hiding_place, .position = player->position};
    }
    // The chance of a pocket passes, and all else will wait.
    const Use pocket = pocket_available(stage, state);
    if (pocket.kind != USE_NOTHING) {
        return pocket;
    }
    consider_walls(stage, state, &nearest);
    consider_hiding_places(stage, state, &nearest);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT; kind++) {
        const ThingType *type = &THING_TYPES[kind];
        if (type->form != THING_FORM_SEGMENT && (type->states[0].use || type->states[1].use)) {
            consider_things(stage, state, kind, &nearest);
        }
    }
    return nearest.use;
}

const char *use_verb(const Use *use) {
    static const char *const VERBS[USE_KIND_COUNT] = {[USE_VAULT] = "Vault",
                                                      [USE_DROP] = "Drop",
                                                      [USE_POCKET] = "Pick pocket",
                                                      [USE_HIDE] = "Hide",
                                                      [USE_EMERGE] = "Come out"};
    if (use->kind != USE_THING) {
        return VERBS[use->kind];
    }
    if (use->is_locked) {
        return use->is_barred ? "Barred" : "Locked";
    }
    return THING_TYPES[use->thing].states[use->was_set].use;
}

// Whatever else comes of using a thing goes here.
static void use_thing(Sim *sim, const Use *use) {
    player_animate(sim, ANIMATION_HANDLE, use->position);
    if (use->is_locked) {
        sim_emit(sim,
                 (Event){EVENT_THING_LOCKED, use->subject, .change = {use->thing, use->was_set}});
        return;
    }
    sim_change_thing(sim, use->thing, use->subject, !use->was_set);
    if (use->thing == THING_DOOR) {
        const bool is_barred = door_is_barred(sim->stage, sim->state, use->subject);
        state_set_flag(sim->stage, sim->state, FLAG_DOOR_UNLOCKED, use->subject, !is_barred);
    } else if (use->thing == THING_LAMP) {
        player_note_verb(&sim->state->player, VERB_LAMPS);
    } else if (use->thing == THING_LEVER) {
        triggers_fire(sim, TRIGGER_PULLED, use->subject);
    }
}

static void pick_pocket(Sim *sim, const Use *use) {
    player_reach_for(sim, ANIMATION_PICK_POCKET, use->position);
    sim_emit(sim, (Event){EVENT_POCKET_PICKED,
                          .subject = sim->stage->things[use->thing][use->subject].carrier});
    player_take(sim, use->thing, use->subject);
}

void use_nearest(Sim *sim) {
    const Use use = use_available(sim->stage, sim->state);
    switch (use.kind) {
    case USE_THING:
        use_thing(sim, &use);
        break;
    case USE_VAULT:
    case USE_DROP:
        leap_to(sim, use.landing);
        break;
    case USE_POCKET:
        pick_pocket(sim, &use);
        break;
    case USE_HIDE:
        hiding_enter(sim, use.subject);
        break;
    case USE_EMERGE:
        hiding_leave(sim);
        break;
    case USE_NOTHING:
    case USE_KIND_COUNT:
        break;
    }
}
