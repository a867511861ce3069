#include "game/sim/sim.h"

#include "game/sim/guard.h"
#include "game/sim/player.h"
#include "game/sim/stone.h"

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

void sim_restart(Sim *sim) {
    memset(sim->state, 0, state_size(sim->stage));
    sim_clear_events(sim);
    for (int i = 0; i < sim->stage->level->things[THING_DOOR].count; i++) {
        const bool is_open = sim->stage->things[THING_DOOR][i].starts_set;
        state_set_flag(sim->stage, sim->state, FLAG_DOOR_OPEN, i, is_open);
    }
    player_start(sim);
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        guard_start(sim, i);
    }
}

void sim_step(Sim *sim, Command command) {
    State *state = sim->state;
    sim_clear_events(sim);
    if (state->outcome != OUTCOME_PLAYING) {
        return;
    }
    state->tick++;
    // The player goes first, and so wins a tie between reaching the exit and being caught.
    player_step(sim, command);
    stones_step(sim);
    for (int i = 0; i < sim->stage->level->guards.count && state->outcome != OUTCOME_WON; i++) {
        guard_step(sim, i);
    }
}

void sim_pass_time(Sim *sim, Ticks ticks) {
    const Point player = sim->state->player.position;
    sim->state->player.position = (Point){-COORDINATE_LIMIT * FIXED_ONE, 0};
    for (Ticks tick = 0; tick < ticks; tick++) {
        sim->state->tick++;
        stones_step(sim);
        for (int i = 0; i < sim->stage->level->guards.count; i++) {
            guard_step(sim, i);
        }
    }
    sim->state->player.position = player;
}
