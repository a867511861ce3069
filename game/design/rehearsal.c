#include "game/design/rehearsal.h"

enum { TICKS_APART = TICKS_PER_SECOND };

static void take_snapshot(Rehearsal *rehearsal) {
    const Sim *sim = rehearsal->sim;
    if (sim->state->tick == rehearsal->snapshots.count * TICKS_APART) {
        State *snapshot = state_new(&rehearsal->arena, sim->stage);
        state_copy(sim->stage, snapshot, sim->state);
        ARRAY_PUSH(&rehearsal->arena, &rehearsal->snapshots, snapshot);
    }
}

void rehearsal_open(Rehearsal *rehearsal, const Stage *stage, CommandList commands) {
    *rehearsal = (Rehearsal){.commands = commands};
    rehearsal->sim = sim_new(&rehearsal->arena, stage);
    take_snapshot(rehearsal);
}

void rehearsal_close(Rehearsal *rehearsal) {
    arena_free(&rehearsal->arena);
}

bool rehearsal_approach(Rehearsal *rehearsal, Ticks tick) {
    Sim *sim = rehearsal->sim;
    const Ticks now = sim->state->tick;
    const State *nearest =
        rehearsal->snapshots.items[int_min(tick / TICKS_APART, rehearsal->snapshots.count - 1)];
    if (now == tick) {
        return false;
    }
    if (now > tick || now < nearest->tick) {
        state_copy(sim->stage, sim->state, nearest);
    } else if (now < rehearsal->commands.count && sim->state->outcome == OUTCOME_PLAYING) {
        sim_step(sim, rehearsal->commands.items[now]);
    } else {
        sim_pass_time(sim, 1);
    }
    take_snapshot(rehearsal);
    return true;
}
