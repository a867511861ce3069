#include "game/runs/hurry.h"

static bool keeps_still(const Run *run) {
    return run->command.act == ACT_NONE &&
           (!run->command.moving || player_is_hidden(&run->sim->state->player));
}

static bool is_being_noticed(const Sim *sim) {
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        if (sim->state->guards[i].sees_player || sim->state->guards[i].mood == MOOD_CHASING) {
            return true;
        }
    }
    return false;
}

static bool is_calming(Cause cause) {
    return cause == CAUSE_NONE || cause == CAUSE_NOTHING_THERE || cause == CAUSE_GAVE_UP ||
           cause == CAUSE_SCENT_LOST || cause == CAUSE_DOZED;
}

// A search can be waited out, so only what is new counts, and a guard who starts on the player's
// own hiding place.
static bool has_news(const Run *run) {
    const Sim *sim = run->sim;
    for (int i = 0; i < sim->event_count; i++) {
        if (sim->events[i].kind == EVENT_GUARD_REACTED && !is_calming(sim->events[i].cause)) {
            return true;
        }
    }
    const int place = sim->state->player.hiding_place;
    for (int i = 0; i < sim->stage->level->guards.count && place != NO_PROP; i++) {
        if (sim->state->guards[i].hiding_place == place &&
            run->before->guards[i].hiding_place != place) {
            return true;
        }
    }
    return false;
}

HurryState hurry_begin_frame(HurryState state, const Run *run, bool is_asked) {
    if (!is_asked || run->sim->state->outcome != OUTCOME_PLAYING) {
        return HURRY_OFF;
    }
    if (state == HURRY_NOTICED || is_being_noticed(run->sim)) {
        return HURRY_NOTICED;
    }
    return keeps_still(run) ? HURRY_ON : HURRY_MOVING;
}

HurryState hurry_after_tick(HurryState state, Run *run) {
    if (state == HURRY_OFF) {
        return state;
    }
    const HurryState next = has_news(run) ? HURRY_NOTICED : hurry_begin_frame(state, run, true);
    if (state == HURRY_ON && next != HURRY_ON) {
        run->pending_seconds = 0;
    }
    return next;
}
