#include "game/sim/sim.h"

#include "game/sim/guard.h"
#include "game/sim/player.h"
#include "game/sim/scent.h"
#include "game/sim/talk.h"
#include "game/sim/throw.h"
#include "game/sim/triggers.h"

#include <string.h>

Sim *sim_new(Arena *arena, const Stage *stage) {
    return sim_new_with_budget(arena, stage, NULL);
}

Sim *sim_new_with_budget(Arena *arena, const Stage *stage, Budget *budget) {
    Sim *sim = ARENA_NEW(arena, Sim, 1);
    sim->stage = stage;
    sim->state = state_new(arena, stage);
    sim->perceptions = ARENA_NEW(arena, Perception, stage->level->guards.count);
    sim->routes = route_cache_new(arena, stage, budget);
    sim->field = distance_field_new(arena, &stage->level->map, &stage->walls);
    sim_restart(sim);
    return sim;
}

void sim_start_things(const Stage *stage, State *state) {
    for (int i = 0; i < stage->level->things[THING_DOOR].count; i++) {
        const Thing *door = &stage->things[THING_DOOR][i];
        state_set_flag(stage, state, FLAG_DOOR_OPEN, i, door->starts_set);
        if (door->is_barred) {
            state_set_flag(stage, state, FLAG_DOOR_BARRED, i, true);
        } else if (door->key == NO_KEY && stage_door_can_be_barred(stage->level, i)) {
            state_set_flag(stage, state, FLAG_DOOR_UNLOCKED, i, true);
        }
    }
    for (int i = 0; i < stage->level->things[THING_LAMP].count; i++) {
        if (stage->things[THING_LAMP][i].starts_set) {
            state_set_flag(stage, state, FLAG_LAMP_DOUSED, i, true);
            state_set_flag(stage, state, FLAG_LAMP_LEFT_DARK, i, true);
        }
    }
}

void sim_restart(Sim *sim) {
    memset(sim->state, 0, state_size(sim->stage));
    sim->state->overheard.talk = NO_TALK;
    sim_clear_events(sim);
    sim_start_things(sim->stage, sim->state);
    player_start(sim);
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        guard_start(sim, i);
    }
}

// With no list of guards, `count` is all of them.
void sim_step_some(Sim *sim, Command command, const int *guards, int count) {
    State *state = sim->state;
    sim_clear_events(sim);
    if (state->outcome != OUTCOME_PLAYING) {
        return;
    }
    state->tick++;
    // The player goes first, and so wins a tie between reaching the exit and being caught.
    const Point from = state->player.position;
    player_step(sim, command);
    throws_step(sim);
    triggers_shut_doors(sim);
    if (sim->stage->hounds.count > 0) {
        scent_step(sim, from);
    }
    for (int i = 0; i < count && state->outcome != OUTCOME_WON; i++) {
        guard_step(sim, guards ? guards[i] : i);
    }
    talk_step(sim);
}

void sim_step(Sim *sim, Command command) {
    sim_step_some(sim, command, NULL, sim->stage->level->guards.count);
}

void sim_pass_time(Sim *sim, Ticks ticks) {
    const Player player = sim->state->player;
    sim->state->player.position = (Point){-COORDINATE_LIMIT * FIXED_ONE, 0};
    sim->state->player.hiding_place = NO_PROP;
    for (Ticks tick = 0; tick < ticks; tick++) {
        sim->state->tick++;
        throws_step(sim);
        triggers_shut_doors(sim);
        for (int i = 0; i < sim->stage->level->guards.count; i++) {
            guard_step(sim, i);
        }
    }
    sim->state->player = player;
}
