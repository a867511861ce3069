#include "game/sim/hiding.h"

#include "game/sim/awareness.h"
#include "game/sim/guard.h"
#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/player.h"
#include "game/sim/travel.h"

// A searcher has a bit for each, and tries this many sides.
enum { MOST_OPENED = 32, SIDES_TRIED = 8 };

// From the prop's outline.
#define RUMMAGE_REACH FIXED_MILLI(600)
#define STANDING_ROOM FIXED_MILLI(350)

static const Prop *prop_of(const Stage *stage, int prop) {
    return &stage->level->props.list.items[prop];
}

Point hiding_nearest_point(const Stage *stage, int prop, Point from) {
    Point corners[MOST_PROP_CORNERS];
    const Polygon outline = prop_outline(prop_of(stage, prop), corners);
    Point least = point_sub(from, corners[0]);
    for (int i = 0; i < outline.count; i++) {
        const Wall side = polygon_side(outline, i, 0);
        const Point offset = wall_offset_to(&side, from);
        least = point_dot(offset, offset) < point_dot(least, least) ? offset : least;
    }
    return point_sub(from, least);
}

void hiding_give_away(Sim *sim, int index, Cause cause) {
    Guard *guard = &sim->state->guards[index];
    guard_take_up(sim, index, TASK_SEARCH, sim->state->player.position, cause);
    if (!stage_keeps_post(sim->stage, index)) {
        guard->hiding_place = sim->state->player.hiding_place;
        guard->knows_hiding = true;
    }
}

static void witness(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    const Player *player = &sim->state->player;
    if (guard->mood == MOOD_CHASING || guard->task == TASK_COWER) {
        guard->last_known = player->position;
    } else {
        hiding_give_away(sim, index, CAUSE_SAW_HIDE);
    }
    guard_note_stimulus(sim, index, STIMULUS_SAW_HIDE);
    if (stage_keeps_post(sim->stage, index)) {
        noise_shout(sim, index);
    } else if (guard->task == TASK_CHASE) {
        guard->hiding_place = player->hiding_place;
    }
}

void hiding_enter(Sim *sim, int prop) {
    const Stage *stage = sim->stage;
    Player *player = &sim->state->player;
    const Point inward =
        point_sub(hiding_nearest_point(stage, prop, player->position), player->position);
    const Body body = movement_body(stage, sim->state, stage->tuning.player_radius);
    const Fixed gap = int_max(point_length(inward) - body.radius, 0);
    player->position = body_slide(&body, player->position, point_with_length(inward, gap));
    player->facing = bearing_of(point_sub(player->position, prop_of(stage, prop)->position));
    player->hiding_place = prop;
    player->gait = GAIT_CROUCH;
    player->steering = (Steering){0};
    player->walked = player->loudest = player->pressing_ticks = 0;
    player_note_verb(player, VERB_HIDING);
    player_animate(sim, ANIMATION_HIDE, prop_of(stage, prop)->position);
    sim_emit(sim, (Event){EVENT_HID, .subject = prop});
    for (int i = 0; i < stage->level->guards.count; i++) {
        if (guard_is_watching(&sim->state->guards[i])) {
            witness(sim, i);
        }
    }
}

void hiding_leave(Sim *sim) {
    Player *player = &sim->state->player;
    player_animate(sim, ANIMATION_EMERGE, prop_of(sim->stage, player->hiding_place)->position);
    sim_emit(sim, (Event){EVENT_EMERGED, .subject = player->hiding_place});
    player->hiding_place = NO_PROP;
}

static bool is_near_search(const Stage *stage, const State *state, int guard, int prop) {
    return point_within(state->guards[guard].last_known, prop_of(stage, prop)->position,
                        stage->guard_tunings[guard].rummage);
}

// A guard's `opened` has a bit for each hiding place near its search, in the order of the list.
static bool has_opened(const Stage *stage, const State *state, int guard, int prop) {
    int near = 0;
    for (int i = 0; stage->hiding_places.items[i] != prop; i++) {
        near += is_near_search(stage, state, guard, stage->hiding_places.items[i]);
    }
    return near >= MOST_OPENED || state->guards[guard].opened >> near & 1;
}

HidingRisk hiding_risk(const Stage *stage, const State *state, int prop) {
    const Point player = state->player.position;
    // By the time that the player gets to one further off, they may be out of sight.
    const bool is_at_hand = point_within(player, hiding_nearest_point(stage, prop, player),
                                         2 * stage->tuning.player_reach);
    HidingRisk risk = HIDING_SAFE;
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Guard *guard = &state->guards[i];
        const bool will_search = guard->mood >= MOOD_SEARCHING && guard->task != TASK_COWER;
        if ((is_at_hand && guard_is_watching(guard)) || guard->hiding_place == prop) {
            return HIDING_WATCHED;
        }
        if (will_search && is_near_search(stage, state, i, prop) &&
            !has_opened(stage, state, i, prop)) {
            risk = HIDING_SEARCHED;
        }
    }
    return risk;
}

static bool can_reach_in(const Stage *stage, const State *state, int prop, Point from,
                         Fixed reach) {
    const Point run = point_sub(hiding_nearest_point(stage, prop, from), from);
    return point_within(run, (Point){0, 0}, reach) &&
           movement_can_touch(stage, state, from, point_add(from, point_scale(run, 9, 10)), reach);
}

// Of those that the field reaches, the nearest to the guard.
static bool find_side(Sim *sim, const Guard *guard, int prop, Point *place) {
    Fixed least = INT32_MAX;
    for (int side = 0; side < SIDES_TRIED; side++) {
        const Point outward = bearing_offset(DEGREES(360) / SIDES_TRIED * side, 2 * FIXED_ONE);
        const Point edge = hiding_nearest_point(
            sim->stage, prop, point_add(prop_of(sim->stage, prop)->position, outward));
        const Point beside = point_add(edge, point_with_length(outward, STANDING_ROOM));
        const Fixed distance = point_distance(guard->position, beside);
        if (distance < least && distance_field_at(sim->field, beside) != OUT_OF_REACH &&
            can_reach_in(sim->stage, sim->state, prop, beside, RUMMAGE_REACH)) {
            least = distance;
            *place = beside;
        }
    }
    return least < INT32_MAX;
}

bool hiding_choose(Sim *sim, int index, Point *place) {
    const Stage *stage = sim->stage;
    Guard *guard = &sim->state->guards[index];
    Fixed least = INT32_MAX;
    uint32_t chosen = 0;
    guard->hiding_place = NO_PROP;
    guard->knows_hiding = false;
    for (int i = 0, near = 0; i < stage->hiding_places.count && near < MOST_OPENED; i++) {
        const int prop = stage->hiding_places.items[i];
        const uint32_t bit = is_near_search(stage, sim->state, index, prop) ? 1U << near++ : 0;
        Point side;
        if ((bit & ~guard->opened) != 0 && find_side(sim, guard, prop, &side) &&
            point_distance(guard->position, side) < least) {
            least = point_distance(guard->position, side);
            chosen = bit;
            guard->hiding_place = prop;
            *place = side;
        }
    }
    guard->opened |= chosen;
    return chosen != 0;
}

static void pull_out(Sim *sim, int index) {
    Player *player = &sim->state->player;
    player->leapt_from = prop_of(sim->stage, player->hiding_place)->position;
    player->recovery_ticks = sim->stage->tuning.player_leap;
    player->gait = GAIT_WALK;
    hiding_leave(sim);
    awareness_discover(sim, index);
}

bool hiding_rummage(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    const int prop = guard->hiding_place;
    // The player may have got in across a bench, from further off than a guard would choose to
    // stand.
    const Fixed reach =
        RUMMAGE_REACH +
        (guard->arrived || guard->rummage_ticks > 0 ? sim->stage->tuning.player_reach : 0);
    if (prop == NO_PROP || !can_reach_in(sim->stage, sim->state, prop, guard->position, reach)) {
        guard->rummage_ticks = 0;
        return false;
    }
    travel_turn_to(&sim->stage->guard_tunings[index], guard, prop_of(sim->stage, prop)->position,
                   URGENCY_ALARM);
    if (++guard->rummage_ticks < RUMMAGE_TICKS) {
        return true;
    }
    guard->hiding_place = NO_PROP;
    guard->knows_hiding = false;
    guard->rummage_ticks = 0;
    // A searcher has no more to do here, but a chaser has still to lay hands on the player.
    travel_set_goal(guard, guard->task == TASK_CHASE ? guard->goal : guard->position);
    sim_emit(sim, (Event){EVENT_RUMMAGED, .subject = prop});
    if (sim->state->player.hiding_place == prop) {
        pull_out(sim, index);
    }
    return true;
}
