#include "game/sim/alarm.h"

#include "game/sim/guard.h"
#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/travel.h"
#include "game/sim/triggers.h"

enum {
    // Each costs a search for a route, so only the nearest few are tried.
    MOST_TRIES = 6,
    CRY_TICKS = 2 * TICKS_PER_SECOND,
    RUNNING_CRY_TICKS = TICKS_PER_SECOND,
};

#define FURTHEST_WALK (24 * FIXED_ONE)
#define ROPE_REACH FIXED_MILLI(900)
#define TELLING_DISTANCE FIXED_MILLI(1500)

// A servant keeps its route until the guard that it runs to is this far from where that leads.
#define REPLAN_DISTANCE FIXED_ONE

bool alarm_ring(Sim *sim, int bell, int ringer) {
    const Stage *stage = sim->stage;
    const Point place = stage->things[THING_BELL][bell].position;
    State *state = sim->state;
    if (state_flag(stage, state, FLAG_BELL_CUT, bell)) {
        state_set_flag(stage, state, FLAG_BELL_TRIED, bell, true);
        sim_emit(sim, (Event){EVENT_BELL_TRIED, .subject = bell});
        return false;
    }
    state->alarm_tick = state->tick;
    state->alarm_bell = bell;
    sim_emit(sim, (Event){EVENT_BELL_RUNG, .subject = bell});
    noise_sound(sim, (Noise){NOISE_BELL, place, stage->tuning.noise_bell});
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Guard *guard = &state->guards[i];
        if (guard->mood == MOOD_CHASING || guard_is_past_telling(guard)) {
            continue;
        }
        if (distance_field_at(sim->field, guard->position) != OUT_OF_REACH) {
            guard_take_up(sim, i, TASK_RUSH, place, CAUSE_BELL);
        } else if (guard->mood != MOOD_SEARCHING) {
            guard_take_up(sim, i, TASK_SEARCH, guard->position, CAUSE_BELL);
        } else {
            continue;
        }
        guard_note_other(sim, i, STIMULUS_BELL, ringer);
    }
    triggers_fire(sim, TRIGGER_ALARM, 0);
    return true;
}

// Somewhere to run to.
typedef struct Refuge {
    Fixed distance;
    int bell, guard; // one is none
    Point place;
} Refuge;

static bool comes_before(Refuge a, Refuge b) {
    if (a.distance != b.distance) {
        return a.distance < b.distance;
    }
    return a.guard != b.guard ? a.guard < b.guard : a.bell < b.bell;
}

static bool needs_telling(const Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    return stage_guard_type(sim->stage, index)->response == RESPONSE_CHASE &&
           guard->mood != MOOD_CHASING && guard->task != TASK_OUT_COLD;
}

// On foot, for as far as the sim's field goes. Whatever is beyond that comes after all that is not.
static Fixed distance_to(Sim *sim, Point from, Point place) {
    const Fixed walk = distance_field_at(sim->field, place);
    return walk != OUT_OF_REACH ? walk : FURTHEST_WALK + point_distance(from, place);
}

// The nearest beyond `last`. Its distance is OUT_OF_REACH if there is none.
static Refuge next_refuge(Sim *sim, Point from, Refuge last) {
    const Stage *stage = sim->stage;
    const int bells = stage->level->things[THING_BELL].count;
    Refuge best = {.distance = OUT_OF_REACH};
    for (int i = 0; i < bells + stage->level->guards.count; i++) {
        const bool is_bell = i < bells;
        if (is_bell ? state_flag(stage, sim->state, FLAG_BELL_TRIED, i)
                    : !needs_telling(sim, i - bells)) {
            continue;
        }
        const Point place = is_bell ? stage->things[THING_BELL][i].position
                                    : sim->state->guards[i - bells].position;
        const Refuge refuge = {distance_to(sim, from, place), is_bell ? i : NO_BELL,
                               is_bell ? NO_GUARD : i - bells, place};
        best = comes_before(last, refuge) && comes_before(refuge, best) ? refuge : best;
    }
    return best;
}

static void cower(Sim *sim, int index, Cause cause) {
    guard_take_up(sim, index, TASK_COWER, sim->state->guards[index].last_known, cause);
    noise_shout(sim, index);
}

void alarm_raise(Sim *sim, int index, Point player, Cause cause) {
    Guard *guard = &sim->state->guards[index];
    Refuge refuge = {.distance = -1};
    guard->last_known = player;
    distance_field_from(sim->field, state_route_filter(sim->stage, sim->state, index),
                        guard->position, FURTHEST_WALK);
    for (int i = 0; i < MOST_TRIES; i++) {
        refuge = next_refuge(sim, guard->position, refuge);
        if (refuge.distance == OUT_OF_REACH) {
            break;
        }
        if (travel_has_way(sim, index, guard->position, refuge.place)) {
            guard_take_up(sim, index, TASK_FLEE, player, cause);
            guard->bell = refuge.bell;
            guard->comrade = refuge.guard;
            travel_set_goal(guard, refuge.place);
            return;
        }
    }
    cower(sim, index, cause);
}

// Returns true once the servant has stopped running to that guard.
static bool meet_guard(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    const int comrade = guard->comrade;
    const Point place = sim->state->guards[comrade].position;
    if (!needs_telling(sim, comrade)) {
        alarm_raise(sim, index, guard->last_known, CAUSE_NONE);
    } else if (movement_can_touch(sim->stage, sim->state, guard->position, place,
                                  TELLING_DISTANCE)) {
        guard_tell(sim, comrade, guard->last_known, NOISE_SHOUT);
        cower(sim, index, CAUSE_NONE);
    } else {
        if (!point_within(guard->goal, place, REPLAN_DISTANCE) &&
            sim->state->tick >= guard->replan_tick) {
            travel_set_goal(guard, place);
        }
        return false;
    }
    return true;
}

// Returns true once it has the rope in hand.
static bool reach_bell(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    const int bell = guard->bell;
    if (!movement_can_touch(sim->stage, sim->state, guard->position, guard->goal, ROPE_REACH)) {
        return false;
    }
    guard_take_up(sim, index, TASK_RING, guard->last_known, CAUSE_NONE);
    guard->bell = bell;
    return true;
}

void alarm_flee(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    if (guard->bell != NO_BELL ? reach_bell(sim, index) : meet_guard(sim, index)) {
        return;
    }
    if (guard->arrived || ++guard->pause_ticks >= LONGEST_DETOUR_TICKS) {
        cower(sim, index, CAUSE_NO_WAY);
        return;
    }
    // For any guard who is passed on the way.
    if (guard->pause_ticks % RUNNING_CRY_TICKS == 0) {
        noise_shout(sim, index);
    }
    travel_run(sim, index);
}

void alarm_haul(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    const int bell = guard->bell;
    travel_turn_to(&sim->stage->guard_tunings[index], guard,
                   sim->stage->things[THING_BELL][bell].position, URGENCY_ALARM);
    if (++guard->pause_ticks < RING_TICKS) {
        return;
    }
    if (alarm_ring(sim, bell, index)) {
        guard_take_up(sim, index, TASK_COWER, guard->last_known, CAUSE_NONE);
        guard->bell = bell;
    } else {
        alarm_raise(sim, index, guard->last_known, CAUSE_ROPE_CUT);
    }
}

// A bell says only where it hangs. Whoever rang it tells the rest to each guard who comes.
static void tell_comers(Sim *sim, int index) {
    const Guard *ringer = &sim->state->guards[index];
    const Point bell = sim->stage->things[THING_BELL][ringer->bell].position;
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const Guard *comer = &sim->state->guards[i];
        if (point_equal(comer->last_known, bell) && comer->mood == MOOD_SEARCHING &&
            movement_can_touch(sim->stage, sim->state, ringer->position, comer->position,
                               2 * TELLING_DISTANCE)) {
            guard_tell(sim, i, ringer->last_known, NOISE_BELL);
            guard_note_other(sim, i, STIMULUS_BELL, index);
        }
    }
}

void alarm_cower(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    travel_turn_to(tuning, guard, guard->last_known, URGENCY_ALARM);
    if (guard->sees_player && guard->task_ticks % CRY_TICKS == 0) {
        noise_shout(sim, index);
    }
    if (guard->bell != NO_BELL) {
        tell_comers(sim, index);
    }
    if (guard->task_ticks > tuning->search && guard->meter == 0) {
        guard_give_up(sim, index);
    }
}
