#include "game/sim/chase.h"

#include "game/sim/guard.h"
#include "game/sim/hiding.h"
#include "game/sim/noise.h"
#include "game/sim/senses.h"
#include "game/sim/smoke.h"
#include "game/sim/standoff.h"
#include "game/sim/travel.h"

enum {
    SHOUT_TICKS = 2 * TICKS_PER_SECOND,
    // The furthest ahead of the player that a guard aims.
    MOST_LEAD_TICKS = TICKS_PER_SECOND,
};

// A chaser keeps its route until the player is this far from where it leads.
#define REPLAN_DISTANCE FIXED_MILLI(250)

// Where the player will be when the guard could get there, if they keep on as they are seen to.
static Point aim_of(const Sim *sim, int index) {
    const Guard *guard = &sim->state->guards[index];
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    const Point step = guard->last_step;
    if (point_equal(step, (Point){0, 0}) || !point_within(step, (Point){0, 0}, FIXED_ONE / 4)) {
        return guard->last_known;
    }
    const Fixed gap = point_distance(guard->position, guard->last_known) - tuning->radius -
                      sim->stage->tuning.player_radius;
    const Ticks lead =
        int_clamp(gap / int_max(tuning->chase / TICKS_PER_SECOND, 1), 0, MOST_LEAD_TICKS);
    const Point ahead = point_add(guard->last_known, point_scale(step, lead, 1));
    const bool open =
        walls_line_clear(&sim->stage->walls, state_filter(sim->stage, sim->state, LAYER_BODY),
                         guard->last_known, ahead);
    return open ? ahead : guard->last_known;
}

Ticks chase_ticks_since_shout(const Guard *guard) {
    return guard->task == TASK_CHASE && guard->pause_ticks > 0 ? SHOUT_TICKS - guard->pause_ticks
                                                               : TICKS_LIMIT;
}

void chase_step(Sim *sim, int index) {
    const GuardTuning *tuning = &sim->stage->guard_tunings[index];
    Guard *guard = &sim->state->guards[index];
    guard->pause_ticks = int_max(guard->pause_ticks - 1, 0);
    if (guard->sees_player && guard->pause_ticks == 0) {
        guard->pause_ticks = SHOUT_TICKS;
        noise_shout(sim, index);
    }
    if (hiding_rummage(sim, index)) {
        return;
    }
    if (!guard->sees_player && guard->hiding_place == NO_PROP &&
        smoke_blocks(sim->stage, sim->state, guard->position, guard->last_known)) {
        // It must make sure of the player all over again, which is what lets them slip out of the
        // cloud.
        guard_take_up(sim, index, TASK_RUSH, guard->last_known, CAUSE_LOST_SIGHT);
        guard_note_stimulus(sim, index, STIMULUS_CHASE);
        guard->meter = 0;
        return;
    }
    const Point aim = aim_of(sim, index);
    const bool off_course = !point_within(guard->goal, aim, guard->arrived ? 0 : REPLAN_DISTANCE);
    if (off_course && sim->state->tick >= guard->replan_tick) {
        travel_set_goal(guard, aim);
    }
    if (guard->held_ticks == 0) {
        travel_step(sim, index, URGENCY_ALARM);
    }
    if (guard->sees_player) {
        travel_turn_to(tuning, guard, guard->last_known, URGENCY_ALARM);
    } else {
        travel_face_the_way(tuning, guard);
    }

    if (sim->state->outcome == OUTCOME_PLAYING && !player_is_hidden(&sim->state->player) &&
        senses_touch(sim->stage, sim->state, index, sim->state->player.position)) {
        sim->state->outcome = OUTCOME_CAUGHT;
        sim->state->caught_by = index;
        sim_emit(sim, (Event){EVENT_CAUGHT, .subject = index});
    } else if (!guard->sees_player &&
               ((guard->arrived && !off_course) || guard->task_ticks > tuning->search)) {
        guard_take_up(sim, index, TASK_SEARCH, guard->last_known, CAUSE_LOST_SIGHT);
        guard_note_stimulus(sim, index, STIMULUS_CHASE);
    } else if (guard->held_ticks == 0) {
        standoff_watch(sim, index);
    }
}
