#include "game/sim/noise.h"

#include "game/sim/guard.h"

void noise_spread(Spread *spread, const Stage *stage, const State *state, Point place,
                  Fixed reach) {
    spread_from(spread, state_filter(stage, state, LAYER_BODY), place, reach);
}

static void sound(Sim *sim, NoiseKind kind, Point place, Fixed reach) {
    sim_emit(sim, (Event){EVENT_NOISE, .noise = {kind, place, reach}});
    noise_spread(sim->spread, sim->stage, sim->state, place, reach);
}

static void turn_to_listen(Sim *sim, int index, Point place) {
    if (index != NO_GUARD && sim->state->guards[index].mood == MOOD_CALM) {
        guard_take_up(sim, index, TASK_LISTEN, place, CAUSE_FAINT_NOISE);
    }
}

void noise_make(Sim *sim, NoiseKind kind, Point place, Fixed reach) {
    if (reach <= 0) {
        return;
    }
    sound(sim, kind, place, reach);
    const Guard *guards = sim->state->guards;
    const int count = sim->stage->level->rounds.count;
    int nearest = NO_GUARD;
    Fixed nearest_distance = SPREAD_BEYOND;
    for (int i = 0; i < count; i++) {
        const bool busy = guards[i].mood == MOOD_CHASING ||
                          (guards[i].sees_player && guards[i].mood != MOOD_CALM);
        const Fixed distance =
            busy ? SPREAD_BEYOND : spread_distance(sim->spread, guards[i].position);
        if (distance == SPREAD_BEYOND) {
            continue;
        }
        if (guards[i].mood == MOOD_SEARCHING) {
            guard_take_up(sim, i, guards[i].task, place, CAUSE_NOISE);
        }
        turn_to_listen(sim, distance < nearest_distance ? nearest : i, place);
        nearest = distance < nearest_distance ? i : nearest;
        nearest_distance = int_min(distance, nearest_distance);
    }
    if (nearest != NO_GUARD && guards[nearest].mood != MOOD_SEARCHING) {
        guard_take_up(sim, nearest, TASK_INVESTIGATE, place, CAUSE_NOISE);
    }
}

void noise_shout(Sim *sim, int index) {
    const Guard *guards = sim->state->guards;
    if (sim->stage->tuning.noise_shout <= 0) {
        return;
    }
    sound(sim, NOISE_SHOUT, guards[index].position, sim->stage->tuning.noise_shout);
    for (int i = 0; i < sim->stage->level->rounds.count; i++) {
        const bool knows = guards[i].sees_player && guards[i].mood == MOOD_CHASING;
        if (!knows && spread_distance(sim->spread, guards[i].position) != SPREAD_BEYOND) {
            guard_tell(sim, i, guards[index].last_known);
        }
    }
}

Fixed noise_of_step(const Stage *stage, Point place, Gait gait) {
    const Tuning *tuning = &stage->tuning;
    if (gait == GAIT_CROUCH) {
        return tuning->noise_crouch;
    }
    const Fixed walk = map_terrain(&stage->level->map, hex_at(place))->loud ? tuning->noise_loud
                                                                            : tuning->noise_walk;
    return gait == GAIT_RUN ? int_max(tuning->noise_run, walk) : walk;
}
