#include "game/sim/awareness.h"

#include "game/sim/alarm.h"
#include "game/sim/glance.h"
#include "game/sim/guard.h"
#include "game/sim/scent.h"
#include "game/sim/senses.h"
#include "game/sim/standoff.h"
#include "game/sim/vision.h"

// Less than this on the meter goes unremarked, so grazing the edge of a cone is forgiven.
#define GLIMPSE FIXED_MILLI(150)

static Fixed meter_gain(const GuardTuning *tuning, Glimpse *glimpse) {
    const Fixed distance = point_distance(glimpse->eye, glimpse->target);
    const Fixed close = tuning->notice_close * FIXED_ONE;
    const Fixed far = tuning->notice_far * FIXED_ONE;
    const Fixed range = int_max(tuning->range, 1);
    Fixed ticks_to_fill = close + fixed_scale(far - close, int_min(distance, range), range);
    if (glimpse->gait == GAIT_RUN) {
        // But no sooner than close up, which is the least warning that is fair.
        const Fixed for_runner = int_max(
            fixed_scale(ticks_to_fill, FIXED_ONE, tuning->notice_runner), int_min(close, far));
        glimpse->hastened = for_runner < ticks_to_fill;
        ticks_to_fill = for_runner;
    }
    return fixed_scale(glimpse->wary ? tuning->wary : FIXED_ONE, FIXED_ONE, ticks_to_fill) + 1;
}

// Whether some other guard is chasing, or has only just given that up and still has a full meter.
static bool has_hue_and_cry(const Sim *sim, int except) {
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *other = &sim->state->guards[i];
        if (i != except &&
            (other->mood == MOOD_CHASING || (other->is_thwarted && other->meter == FIXED_ONE))) {
            return true;
        }
    }
    return false;
}

static void react_to_sighting(Sim *sim, int index, Point player, bool was_full) {
    Guard *guard = &sim->state->guards[index];
    if (guard->mood == MOOD_CHASING) {
        guard->last_known = player;
        guard->task_ticks = 0;
    } else if (guard->task == TASK_COWER ||
               (guard->is_thwarted &&
                (guard->meter < FIXED_ONE || !standoff_is_broken(sim, index, player)))) {
        guard->last_known = player;
    } else if (guard->meter == FIXED_ONE) {
        // One hue and cry counts once, however many join it.
        if (!(guard->is_thwarted && was_full) && !has_hue_and_cry(sim, index)) {
            sim->state->times_seen++;
            sim->seen_by = index;
        }
        if (stage_guard_type(sim->stage, index)->response == RESPONSE_FLEE) {
            alarm_raise(sim, index, player, CAUSE_SEEN);
        } else {
            guard_take_up(sim, index, TASK_CHASE, player, CAUSE_SEEN);
            guard->held_ticks = sim->stage->guard_tunings[index].halt;
        }
    } else if (guard->mood == MOOD_SEARCHING) {
        guard_take_up(sim, index, guard->task == TASK_REVIVE ? TASK_SEARCH : guard->task, player,
                      CAUSE_GLIMPSE);
    } else if (guard->mood == MOOD_SUSPICIOUS || guard->meter >= GLIMPSE) {
        const bool was_on_the_way =
            guard->curious || guard->task == TASK_INVESTIGATE || guard->task == TASK_TRACK;
        guard_take_up(sim, index, TASK_STARE, player, CAUSE_GLIMPSE);
        guard->curious =
            was_on_the_way || guard->meter >= sim->stage->guard_tunings[index].curiosity;
    }
}

static void watch_for_player(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    State *state = sim->state;
    Guard *guard = &state->guards[index];
    const Point player = state->player.position;
    const bool saw_player = guard->sees_player;
    const bool is_hidden = player_is_hidden(&state->player);
    const bool is_seen =
        !is_hidden && senses_gaits(sim->stage, state, index, player) >> state->player.gait & 1;
    guard->sees_player =
        is_seen ||
        (tuning->smell > 0 && scent_carries(sim->field, sim->stage, state, guard->position, player,
                                            scent_nose_reach(sim->stage, state, index)));
    guard->last_step = guard->sees_player && saw_player && guard->mood == MOOD_CHASING
                           ? point_sub(player, guard->last_known)
                           : (Point){0, 0};
    if (!guard->sees_player) {
        if (guard->mood != MOOD_CHASING && guard->meter > 0) {
            guard->meter = int_max(guard->meter - FIXED_ONE / tuning->forget, 0);
        }
        return;
    }
    Glimpse *glimpse = &sim->perceptions[index].glimpse;
    *glimpse = (Glimpse){.tick = state->tick,
                         .eye = guard->position,
                         .target = player,
                         .gait = state->player.gait,
                         .by_smell = !is_seen,
                         .was_hidden = is_hidden,
                         .leaping = state->player.recovery_ticks > 0,
                         .wary = guard->wary};
    if (guard->mood != MOOD_CHASING && is_seen) {
        glimpse->visibility = vision_of(sim->stage, state, index, player);
        glimpse->by_touch = !vision_zone_shows(glimpse->visibility.zone, glimpse->gait);
        glimpse->is_lit = lights_shine_on(sim->stage, state, player, &glimpse->light);
    }
    const bool was_full = guard->meter == FIXED_ONE;
    const Fixed gain = meter_gain(tuning, glimpse);
    // A glimpse counts as the meter passes the mark, or when the player shows again above it.
    guard->glimpses += guard->meter < GLIMPSE ? guard->meter + gain >= GLIMPSE : !saw_player;
    guard->meter = int_min(guard->meter + gain, FIXED_ONE);
    react_to_sighting(sim, index, player, was_full);
    if (guard->task == TASK_CHASE) {
        guard->hiding_place = state->player.hiding_place;
    }
    if (guard->mood != MOOD_CALM) {
        state->sighting = (Sighting){state->tick, player, state->player.facing, state->player.gait};
    }
}

void awareness_discover(Sim *sim, int index) {
    State *state = sim->state;
    Guard *guard = &state->guards[index];
    const Player *player = &state->player;
    const bool was_full = guard->meter == FIXED_ONE;
    sim->perceptions[index].glimpse =
        (Glimpse){state->tick, guard->position, player->position, player->gait, .was_hidden = true};
    guard->meter = FIXED_ONE;
    guard->sees_player = true;
    guard->is_thwarted = false;
    react_to_sighting(sim, index, player->position, was_full);
    state->sighting = (Sighting){state->tick, player->position, player->facing, player->gait};
}

void awareness_step(Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    watch_for_player(sim, index);
    if ((sim->state->tick + index) % GLANCE_TICKS == 0 && !guard->sees_player &&
        !guard_is_blind(guard)) {
        glance_round(sim, index);
    }
}
