#include "game/analysis/sim_preview.h"

#include "game/sim/triggers.h"

enum { TICKS_APART = TICKS_PER_SECOND };

static void take_snapshot(SimPreview *preview) {
    const Sim *sim = preview->sim;
    if (sim->state->tick == preview->snapshots.count * TICKS_APART) {
        State *snapshot = state_new(&preview->arena, sim->stage);
        state_copy(sim->stage, snapshot, sim->state);
        ARRAY_PUSH(&preview->arena, &preview->snapshots, snapshot);
    }
}

void sim_preview_open(SimPreview *preview, const Stage *stage, CommandList commands,
                      const Trigger *fired) {
    *preview = (SimPreview){.commands = commands};
    preview->sim = sim_new(&preview->arena, stage);
    if (fired) {
        triggers_fire(preview->sim, fired->kind, fired->subject);
    }
    take_snapshot(preview);
}

void sim_preview_close(SimPreview *preview) {
    arena_free(&preview->arena);
}

bool sim_preview_approach(SimPreview *preview, Ticks tick) {
    Sim *sim = preview->sim;
    const Ticks now = sim->state->tick;
    const State *nearest =
        preview->snapshots.items[int_min(tick / TICKS_APART, preview->snapshots.count - 1)];
    if (now == tick) {
        return false;
    }
    if (now > tick || now < nearest->tick) {
        state_copy(sim->stage, sim->state, nearest);
    } else if (now < preview->commands.count && sim->state->outcome == OUTCOME_PLAYING) {
        sim_step(sim, preview->commands.items[now]);
    } else {
        sim_pass_time(sim, 1);
    }
    take_snapshot(preview);
    return true;
}
