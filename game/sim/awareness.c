#include "game/sim/awareness.h"

#include "game/sim/guard.h"
#include "game/sim/lamp_approach.h"
#include "game/sim/movement.h"
#include "game/sim/senses.h"
#include "game/sim/standoff.h"
#include "game/sim/travel.h"
#include "game/sim/vision.h"

// Less than this on the meter goes unremarked, so grazing the edge of a cone is forgiven.
#define GLIMPSE FIXED_MILLI(150)

enum {
    // Guards look over their surroundings this often, each on a tick of its own.
    GLANCE_TICKS = 8,
    RECONSIDER_LAMPS_TICKS = 10 * TICKS_PER_SECOND,
};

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
    } else if (guard->is_thwarted &&
               (guard->meter < FIXED_ONE || !standoff_is_broken(sim, index, player))) {
        guard->last_known = player;
    } else if (guard->meter == FIXED_ONE) {
        // One hue and cry counts once, however many join it.
        if (!(guard->is_thwarted && was_full) && !has_hue_and_cry(sim, index)) {
            sim->state->times_seen++;
            sim->seen_by = index;
        }
        guard_take_up(sim, index, TASK_CHASE, player, CAUSE_SEEN);
    } else if (guard->mood == MOOD_SEARCHING) {
        guard_take_up(sim, index, guard->task, player, CAUSE_GLIMPSE);
    } else if (guard->mood == MOOD_SUSPICIOUS || guard->meter >= GLIMPSE) {
        const bool was_on_the_way = guard->curious || guard->task == TASK_INVESTIGATE;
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
    guard->sees_player = senses_gaits(sim->stage, state, index, player) >> state->player.gait & 1;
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
                         .leaping = state->player.recovery_ticks > 0,
                         .wary = guard->wary};
    if (guard->mood != MOOD_CHASING) {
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
    if (guard->mood != MOOD_CALM) {
        state->sighting = (Sighting){state->tick, player, state->player.facing, state->player.gait};
    }
}

static void look_for_loot(Sim *sim, int index) {
    const Stage *stage = sim->stage;
    State *state = sim->state;
    Indexes near = stage_things_near(stage, THING_LOOT, state->guards[index].position,
                                     stage->guard_tunings[index].range);
    for (int loot; (loot = state_next_flag(stage, state, FLAG_LOOT_TAKEN, &near)) >= 0;) {
        const Point place = level_thing(stage->level, THING_LOOT, loot)->position;
        if (!state_flag(stage, state, FLAG_LOOT_MISSED, loot) &&
            vision_zone(stage, state, index, place) != ZONE_NONE) {
            state_set_flag(stage, state, FLAG_LOOT_MISSED, loot, true);
            guard_take_up(sim, index, TASK_SEARCH, place, CAUSE_LOOT_MISSING);
            guard_note_stimulus(sim, index, STIMULUS_LOOT);
            return;
        }
    }
}

// Whoever sees it first says so, and those in earshot leave it.
static bool is_seen_to(const Sim *sim, int index, int lamp) {
    const Guard *guard = &sim->state->guards[index];
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *other = &sim->state->guards[i];
        if (other->dark_lamp == lamp && point_within(other->position, guard->position,
                                                     sim->stage->guard_tunings[index].shout)) {
            return true;
        }
    }
    return false;
}

// A guard misses a lamp that is in its cone, or whose light it would be standing in.
static void look_for_lamps(Sim *sim, int index) {
    const Stage *stage = sim->stage;
    State *state = sim->state;
    Guard *guard = &state->guards[index];
    Indexes near =
        stage_things_near(stage, THING_LAMP, guard->position, stage->guard_tunings[index].range);
    for (int lamp; (lamp = state_next_flag(stage, state, FLAG_LAMP_DOUSED, &near)) >= 0;) {
        const Light light = light_of_thing(stage, THING_LAMP, lamp);
        const Point place = light.position;
        if ((vision_zone(stage, state, index, place) == ZONE_NONE &&
             !light_reaches(stage, state, &light, guard->position)) ||
            is_seen_to(sim, index, lamp)) {
            continue;
        }
        guard->lamp_tick = state->tick + RECONSIDER_LAMPS_TICKS;
        Point stand;
        if (lamp_approach_find(sim, index, lamp, &stand) &&
            travel_has_way(sim, index, guard->position, stand)) {
            guard->dark_lamp = lamp;
            guard->lamp_tick = state->tick + stage->guard_tunings[index].relight;
            sim_emit(sim, (Event){EVENT_GUARD_REACTED, index, .cause = CAUSE_LAMP_OUT});
            return;
        }
    }
}

void awareness_step(Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    watch_for_player(sim, index);
    if ((sim->state->tick + index) % GLANCE_TICKS != 0 || guard->sees_player) {
        return;
    }
    if (guard->mood <= MOOD_SUSPICIOUS && sim->state->loot_taken > 0) {
        look_for_loot(sim, index);
    }
    if (guard->mood == MOOD_CALM && guard->dark_lamp == NO_LAMP &&
        sim->state->tick >= guard->lamp_tick) {
        look_for_lamps(sim, index);
    }
}
