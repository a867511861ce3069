#include "game/sim/talk.h"

enum {
    LISTEN_TICKS = 10, // between looks for a line to start
    LEAST_TICKS = 2 * TICKS_PER_SECOND,
    TICKS_PER_BYTE = 3,
    PAUSE_TICKS = TICKS_PER_SECOND / 3,
};

static bool is_audible(const Sim *sim, const Talk *talk, Fixed range) {
    const Guard *guard = &sim->state->guards[talk->guard];
    return guard->mood == MOOD_CALM && !guard_is_blind(guard) &&
           point_within(guard->position, sim->state->player.position, range);
}

static void carry_on(Sim *sim, const Talk *talk) {
    State *state = sim->state;
    Overheard *overheard = &state->overheard;
    // It carries further once begun, or a guard who is walking away would never finish.
    if (state->tick < overheard->end_tick &&
        is_audible(sim, talk, 2 * sim->stage->tuning.talk_range)) {
        return;
    }
    const bool was_heard = state->tick - overheard->start_tick > overheard->end_tick - state->tick;
    state_set_flag(sim->stage, state, FLAG_TALK_HEARD, overheard->talk, was_heard);
    *overheard = (Overheard){NO_TALK, overheard->start_tick, state->tick};
}

void talk_step(Sim *sim) {
    const Level *level = sim->stage->level;
    State *state = sim->state;
    if (state->overheard.talk != NO_TALK) {
        carry_on(sim, &level->talks.items[state->overheard.talk]);
        return;
    }
    if (state->tick % LISTEN_TICKS != 0 || state->tick < state->overheard.end_tick + PAUSE_TICKS) {
        return;
    }
    for (int i = 0; i < level->talks.count; i++) {
        const Talk *talk = &level->talks.items[i];
        if (!state_flag(sim->stage, state, FLAG_TALK_HEARD, i) &&
            is_audible(sim, talk, sim->stage->tuning.talk_range)) {
            const Ticks length = LEAST_TICKS + TICKS_PER_BYTE * int_min(talk->text.length, 200);
            state->overheard = (Overheard){i, state->tick, state->tick + length};
            sim_emit(sim, (Event){EVENT_TALK, .subject = i});
            return;
        }
    }
}
