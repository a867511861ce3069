#include "game/view/activities.h"

#include "game/sim/chase.h"
#include "game/sim/hiding.h"
#include "game/sim/sleep.h"
#include "game/view/costumes.h"

#include <string.h>

// In seconds.
#define EASING_TIME 0.07
#define SITTING_TIME 0.6
#define FALLING_TIME 0.36
#define BOUNCING_TIME 0.16
#define PEEPING_TIME 0.14
#define BARK_TIME 0.6
#define HORN_TIME 1.3

// Less than this of an activity is none, so that a figure at rest costs nothing and holds still.
#define NEGLIGIBLE 0.004

// In hexes, how much lower a guard is when it is down.
#define DOWN_LOWER 0.3

// The thief's hand gets this far from where the feet are drawn.
#define ARMS_LENGTH 0.5

// The time from a tick's beginning to the moment shown.
static double seconds_of(Ticks ticks, TickBlend moment) {
    return (ticks + moment.blend) * TICK_SECONDS;
}

static double calling(const Stage *stage, TickBlend moment, int index) {
    const Guard *guard = &moment.now->guards[index];
    const Call call = stage_guard_type(stage, index)->call;
    if (call == CALL_SHOUT) {
        return 0;
    }
    const bool has_seen_body = stage_keeps_post(stage, index) && guard->comrade != NO_GUARD;
    const Ticks since = has_seen_body ? guard->task_ticks : chase_ticks_since_shout(guard);
    return seconds_of(since, moment) < (call == CALL_HORN ? HORN_TIME : BARK_TIME);
}

static bool is_nose_down(const Stage *stage, int index, const Guard *guard) {
    const bool casts_about = guard->task == TASK_RETRIEVE || guard->task == TASK_INVESTIGATE;
    return guard->task == TASK_TRACK || (stage_guard_type(stage, index)->is_animal && casts_about &&
                                         guard->arrived && !guard->sees_player);
}

static double drowsiness(const GuardTuning *tuning, const Guard *guard) {
    return guard->is_sleeper && guard->task == TASK_ROUND
               ? real_ease(0, 0.6 * tuning->doze + 1, guard->pause_ticks)
               : 0;
}

// It gathers speed, and rebounds a little from the ground.
static double falling(double seconds) {
    const double share = real_min(seconds / FALLING_TIME, 1);
    const double bounce = real_clamp((seconds - FALLING_TIME) / BOUNCING_TIME, 0, 1);
    return share * (0.35 + 0.65 * share) - 0.4 * bounce * (1 - bounce);
}

// One who was laid out sits up first, and then stands as a sleeper does.
static void follow_sleep(Actor *actor, const Guard *guard, TickBlend moment) {
    double *sleeping = &actor->activities[ACTIVITY_SLEEPING];
    double *out_cold = &actor->activities[ACTIVITY_OUT_COLD];
    const double seconds = seconds_of(guard->task_ticks, moment);
    if (guard->task == TASK_SLEEP) {
        const bool began_so = guard->task_ticks >= moment.now->tick;
        *sleeping = began_so ? 1 : real_ease(0, SITTING_TIME, seconds);
        *out_cold = 0;
    } else if (guard->task == TASK_OUT_COLD) {
        *sleeping = seconds < FALLING_TIME ? *sleeping : 0;
        *out_cold = falling(real_max(seconds - COSH_SECONDS, 0));
    } else {
        const double left = (double)guard->stir_ticks / STIR_TICKS;
        *sleeping = real_ease(0, 0.55, left);
        *out_cold = real_min(*out_cold, real_ease(0.5, 1, left));
    }
}

static void follow_guard(Actor *actor, const Stage *stage, TickBlend moment, int index,
                         double easing) {
    const Guard *guard = &moment.now->guards[index];
    const double wanted[ACTIVITY_SLEEPING] = {
        [ACTIVITY_NODDING_OFF] = drowsiness(&stage->guard_tunings[index], guard),
        [ACTIVITY_TRACKING] = is_nose_down(stage, index, guard),
        [ACTIVITY_FLEEING] = guard->task == TASK_FLEE,
        [ACTIVITY_COWERING] = guard->task == TASK_COWER,
        [ACTIVITY_FUMBLING] = guard->fumble_ticks > 0,
        [ACTIVITY_HAULING] = guard->task == TASK_RING,
        [ACTIVITY_CHOKING] = guard->task == TASK_CHOKE,
        [ACTIVITY_REVIVING] = guard->task == TASK_REVIVE && guard->pause_ticks > 0,
        [ACTIVITY_RUMMAGING] = guard->rummage_ticks > 0,
        [ACTIVITY_CALLING] = calling(stage, moment, index),
    };
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        const double eased = real_mix(actor->activities[i], wanted[i], easing);
        actor->activities[i] = eased < NEGLIGIBLE && wanted[i] == 0 ? 0 : eased;
    }
    follow_sleep(actor, guard, moment);
    actor->seconds = seconds_of(moment.now->tick, moment);
    const double down =
        real_max(actor->activities[ACTIVITY_SLEEPING], actor->activities[ACTIVITY_OUT_COLD]);
    actor->lowered =
        GUARD_COSTUMES[stage->level->guards.items[index].kind].lowered + DOWN_LOWER * down;
    actor->belt_count = 0;
}

static void fill_belts(Actor *guards, const Stage *stage, const State *state) {
    for (int i = 0; i < stage->carried.count; i++) {
        const Carried carried = stage->carried.items[i];
        Actor *guard = &guards[carried.guard];
        if (guard->belt_count < MOST_ON_BELT &&
            !state_flag(stage, state, thing_flag(carried.kind), carried.index)) {
            const Thing *thing = &stage->things[carried.kind][carried.index];
            guard->belt[guard->belt_count++] =
                (BeltItem){carried.kind, carried.index, thing->is_optional, thing->style};
        }
    }
}

// Where the thief looks out of a hiding place.
typedef struct Peephole {
    Vec place;
    double height;
} Peephole;

// It is in the top of a low one. In a tall one it is on the side of the way in, and high enough to
// show over the prop if that is the far side.
static Peephole peephole_of(const Stage *stage, const Prop *prop, Point way_in) {
    const Vec middle = vec_of(prop->position);
    const Vec edge =
        vec_of(hiding_nearest_point(stage, (int)(prop - stage->level->props.list.items), way_in));
    const double top = prop->kind->height / 1000.0;
    if (prop->kind->play != PROP_TALL) {
        return (Peephole){vec_mix(middle, edge, 0.2), top};
    }
    const double north = -vec_unit(vec_sub(edge, middle)).y;
    const double far_side = prop->kind->depth > 0 ? top : 0.55 * top;
    return (Peephole){vec_mix(middle, edge, 0.82),
                      real_mix(0.18, far_side, real_ease(-0.6, 1, north))};
}

// `inside` is from 0, at the way in, to 1, at the peephole.
static void place_in(Actor *actor, Peephole peephole, const Prop *prop, double inside) {
    actor->shift = vec_scale(vec_sub(peephole.place, actor->position), inside);
    actor->rise = peephole.height * inside + 0.8 * inside * (1 - inside);
    actor->ahead =
        inside > 0.3 ? real_max(real_of(prop->position.y) + 0.02 - actor->position.y, 0) : 0;
}

static void face(Actor *actor, double facing, double share) {
    actor->turn = remainder(facing - actor->facing, 2 * PI) * share;
}

static void follow_hidden(Actor *actor, const Stage *stage, const Player *player) {
    const Prop *prop = &stage->level->props.list.items[player->hiding_place];
    const Vec outward = vec_unit(vec_sub(actor->position, vec_of(prop->position)));
    const double seconds = player->animation == ANIMATION_HIDE ? actor->seconds : INFINITY;
    place_in(actor, peephole_of(stage, prop, player->position), prop,
             real_min(seconds / DIVE_SECONDS, 1));
    if (seconds < DIVE_SECONDS) {
        actor->activities[ACTIVITY_DIVING] = 1;
        face(actor, atan2(-outward.y, -outward.x), 1);
        return;
    }
    const double out = real_ease(0, PEEPING_TIME, seconds - DIVE_SECONDS);
    actor->activities[ACTIVITY_PEEPING] = real_max(out, NEGLIGIBLE);
    actor->rise += 0.07 * sin(PI * real_ease(0, 2 * PEEPING_TIME, seconds - DIVE_SECONDS));
    // The eyes are what make it a face, so they never turn quite away.
    face(actor, PI / 2 - 0.9 * outward.x + 0.35 * sin(1.3 * actor->seconds), 1);
}

static void follow_emerging(Actor *actor, const Stage *stage, const Player *player) {
    const Prop *prop = props_at(&stage->level->props, player->animation_at);
    if (prop && prop->kind->is_hiding_place) {
        const double inside = real_max(1 - actor->seconds / DIVE_SECONDS, 0);
        place_in(actor, peephole_of(stage, prop, player->position), prop, inside * inside);
    }
}

static void follow_thief(Actor *actor, const Stage *stage, TickBlend moment) {
    static const struct {
        Activity activity;
        double seconds;
        double lunge; // the most, in hexes
    } ANIMATIONS[] = {
        [ANIMATION_THROW] = {ACTIVITY_THROWING, 0.45, 0.08},
        [ANIMATION_WHISTLE] = {ACTIVITY_WHISTLING, 0.9, 0},
        [ANIMATION_COSH] = {ACTIVITY_COSHING, 0.55, 0.4},
        [ANIMATION_PICK_POCKET] = {ACTIVITY_PICKING, 1.0, 0.35},
        [ANIMATION_HANDLE] = {ACTIVITY_HANDLING, 0.4, 0.35},
        [ANIMATION_HIDE] = {ACTIVITY_DIVING, 0, 0},
        [ANIMATION_EMERGE] = {ACTIVITY_EMERGING, 0.32, 0},
    };
    const Player *player = &moment.now->player;
    memset(actor->activities, 0, sizeof actor->activities);
    actor->turn = actor->rise = actor->ahead = 0;
    actor->shift = (Vec){0, 0};
    actor->seconds = seconds_of(moment.now->tick - player->animation_tick, moment);
    const double length = ANIMATIONS[player->animation].seconds;
    if (actor->seconds < length) {
        // It starts at full strength, since the deed is already done.
        const Activity activity = actor_is_pulled_out(player)
                                      ? ACTIVITY_PULLED_OUT
                                      : ANIMATIONS[player->animation].activity;
        actor->activities[activity] = real_ease(length, 0.6 * length, actor->seconds);
    }
    const Vec aim = vec_sub(vec_of(player->animation_at), actor->position);
    const double lunge = ANIMATIONS[player->animation].lunge;
    if (player_is_hidden(player)) {
        follow_hidden(actor, stage, player);
    } else if (player->animation == ANIMATION_EMERGE && actor->seconds < DIVE_SECONDS) {
        follow_emerging(actor, stage, player);
    } else if (lunge > 0 && actor->seconds < length && vec_length(aim) > 0) {
        const double reaching = real_ease(0.4, 0.15, actor->seconds);
        face(actor, atan2(aim.y, aim.x), reaching);
        actor->shift =
            vec_scale(vec_unit(aim), real_clamp(vec_length(aim) - ARMS_LENGTH, 0, lunge) *
                                         reaching * real_ease(-0.03, 0.06, actor->seconds));
    }
}

void activities_follow(Actor *player, Actor *guards, const Stage *stage, TickBlend moment,
                       double seconds) {
    const double easing = actor_easing(seconds, EASING_TIME);
    follow_thief(player, stage, moment);
    for (int i = 0; i < stage->level->guards.count; i++) {
        follow_guard(&guards[i], stage, moment, i, easing);
    }
    fill_belts(guards, stage, moment.now);
}
