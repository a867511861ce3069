#include "game/sim/tracking.h"

#include "game/sim/guard.h"
#include "game/sim/noise.h"
#include "game/sim/scent.h"
#include "game/sim/search.h"
#include "game/sim/travel.h"

enum {
    // It stands with its nose down before it sets off, which is the player's warning.
    SNIFF_TICKS = TICKS_PER_SECOND * 3 / 4,
    LONGEST_LEG_TICKS = 4 * TICKS_PER_SECOND,
};

// It makes for the next mark once it is this near to one.
#define MARK_REACH FIXED_MILLI(350)

// The trail is broken where the walk between two marks is this much longer than the line.
#define MOST_DETOUR FIXED_MILLI(600)

static void head_for(Guard *guard, Point place, Ticks left_on) {
    guard->scent_tick = left_on;
    guard->last_known = place;
    guard->task_ticks = 0;
    travel_set_goal(guard, place);
}

static void pick_up(Sim *sim, int index, StimulusKind kind, ScentMark mark) {
    Guard *guard = &sim->state->guards[index];
    guard_take_up(sim, index, TASK_TRACK, mark.position, CAUSE_SCENT);
    guard_note_stimulus(sim, index, kind);
    guard->scent_tick = mark.tick;
    guard->held_ticks = SNIFF_TICKS;
}

void tracking_sniff(Sim *sim, int index) {
    const Stage *stage = sim->stage;
    const State *state = sim->state;
    const Guard *guard = &state->guards[index];
    const bool is_free =
        guard->task == TASK_SEARCH || (guard->mood <= MOOD_SUSPICIOUS &&
                                       guard->task != TASK_TRACK && guard->task != TASK_RETRIEVE);
    if (!is_free) {
        return;
    }
    if (scent_carries(sim->field, stage, state, guard->position, state->player.position,
                      state->scent.pool) &&
        scent_pool_spreads(stage, state->player.position, guard->position) &&
        travel_has_way(sim, index, guard->position, state->player.position)) {
        const Ticks latest = state->tick - state->tick % scent_spacing(stage);
        pick_up(sim, index, STIMULUS_POOL, (ScentMark){state->player.position, latest});
        return;
    }
    ScentMark newest = {.tick = guard->scent_tick};
    for (int i = 0; i < SCENT_MARKS; i++) {
        const ScentMark *mark = &state->scent.marks[i];
        if (mark->tick > newest.tick && scent_mark_covers(stage, state, mark, guard->position)) {
            newest = *mark;
        }
    }
    if (newest.tick > guard->scent_tick) {
        pick_up(sim, index, STIMULUS_TRAIL, newest);
    }
}

// A shut door, a low wall or a drop between two marks breaks the trail.
static bool are_joined(Sim *sim, Point from, Point to) {
    const Fixed reach = point_distance(from, to) + MOST_DETOUR;
    noise_spread(sim->field, sim->stage, sim->state, from,
                 int_min(reach, DISTANCE_FIELD_LIMIT * FIXED_ONE));
    return distance_field_at(sim->field, to) != OUT_OF_REACH;
}

// Passes over the marks that it is already at. Returns false where the trail ends.
static bool take_next_mark(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    const Ticks spacing = scent_spacing(sim->stage);
    while (point_within(guard->position, guard->last_known, MARK_REACH) &&
           guard->scent_tick + spacing <= sim->state->tick) {
        const ScentMark *next = scent_mark_of(sim->stage, sim->state, guard->scent_tick + spacing);
        if (!next || !are_joined(sim, guard->last_known, next->position)) {
            return false;
        }
        head_for(guard, next->position, next->tick);
    }
    return true;
}

void tracking_follow(Sim *sim, int index) {
    Guard *guard = &sim->state->guards[index];
    if (guard->held_ticks > 0) {
        return;
    }
    if (take_next_mark(sim, index) && guard->task_ticks < LONGEST_LEG_TICKS) {
        travel_step(sim, index, URGENCY_TROT);
        travel_face_the_way(&sim->stage->guard_tunings[index], guard);
    } else {
        guard_take_up(sim, index, TASK_INVESTIGATE, guard->position, CAUSE_SCENT_LOST);
    }
}

void tracking_retrieve(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    guard->arrived = guard->arrived || guard->task_ticks >= LONGEST_DETOUR_TICKS;
    if (!guard->arrived) {
        travel_run(sim, index);
    } else if (search_look_about(tuning, guard, tuning->look)) {
        guard->scent_tick = sim->state->tick;
        guard_go_back(sim, index, CAUSE_NOTHING_THERE);
    }
}
