#include "game/sim/noise.h"

#include "game/sim/guard.h"
#include "game/sim/standoff.h"

void noise_spread(DistanceField *field, const Stage *stage, const State *state, Point place,
                  Fixed reach) {
    distance_field_from(field, state_filter(stage, state, LAYER_BODY), place, reach);
}

static void sound(Sim *sim, NoiseKind kind, Point place, Fixed reach) {
    sim_emit(sim, (Event){EVENT_NOISE, .noise = {kind, place, reach}});
    noise_spread(sim->field, sim->stage, sim->state, place, reach);
}

bool noise_falls_on_deaf_ears(const Guard *guard) {
    return guard->mood == MOOD_CHASING || (guard->sees_player && guard->mood != MOOD_CALM) ||
           standoff_is_under_way(guard);
}

typedef struct Hearer {
    int index;
    Fixed distance;
} Hearer;

static void offer(Hearer *nearest, Hearer other) {
    *nearest = other.distance < nearest->distance ? other : *nearest;
}

static Fixed distance_heard(const Sim *sim, const Guard *guard) {
    return noise_falls_on_deaf_ears(guard) ? OUT_OF_REACH
                                           : distance_field_at(sim->field, guard->position);
}

static void react(Sim *sim, Hearer hearer, Noise noise, bool goes_to_look) {
    static const StimulusKind STIMULI[NOISE_KIND_COUNT] = {[NOISE_STEP] = STIMULUS_FOOTSTEPS,
                                                           [NOISE_RUNNING] = STIMULUS_RUNNING,
                                                           [NOISE_THUD] = STIMULUS_DROP,
                                                           [NOISE_STONE] = STIMULUS_STONE,
                                                           [NOISE_SHOUT] = STIMULUS_SHOUT};
    Guard *guard = &sim->state->guards[hearer.index];
    const bool startled = noise.kind == NOISE_RUNNING &&
                          hearer.distance <= sim->stage->guard_tunings[hearer.index].startle;
    if (guard->mood == MOOD_SEARCHING) {
        guard_take_up(sim, hearer.index, startled ? TASK_RUSH : guard_searching_task(guard),
                      noise.place, CAUSE_NOISE);
    } else if (startled) {
        guard_take_up(sim, hearer.index, TASK_STARE, noise.place, CAUSE_NOISE);
        guard->curious = true;
    } else if (goes_to_look) {
        guard_take_up(sim, hearer.index, TASK_INVESTIGATE, noise.place, CAUSE_NOISE);
    } else if (guard->mood == MOOD_CALM) {
        guard_take_up(sim, hearer.index, TASK_LISTEN, noise.place, CAUSE_FAINT_NOISE);
    } else {
        return;
    }
    guard_note_stimulus(sim, hearer.index, STIMULI[noise.kind]);
    // Footsteps are followed in one turn, but a stone may call for quite another.
    guard->warned_ticks = noise.kind == NOISE_STONE ? 0 : guard->warned_ticks;
}

void noise_make(Sim *sim, NoiseKind kind, Point place, Fixed reach) {
    if (reach <= 0) {
        return;
    }
    sound(sim, kind, place, reach);
    const Guard *guards = sim->state->guards;
    const int count = sim->stage->level->guards.count;
    Hearer nearest = {NO_GUARD, OUT_OF_REACH};
    Hearer nearest_calm = nearest;
    for (int i = 0; i < count; i++) {
        const Hearer hearer = {i, distance_heard(sim, &guards[i])};
        offer(&nearest, hearer);
        if (guards[i].mood == MOOD_CALM) {
            offer(&nearest_calm, hearer);
        }
    }
    // A trail of footsteps is one matter, so it does not call up another guard at every step.
    const bool is_news = kind != NOISE_STEP && kind != NOISE_RUNNING;
    for (int i = 0; i < count && nearest.index != NO_GUARD; i++) {
        const Hearer hearer = {i, distance_heard(sim, &guards[i])};
        if (hearer.distance != OUT_OF_REACH) {
            react(sim, hearer, (Noise){kind, place, reach},
                  i == nearest.index || (is_news && i == nearest_calm.index));
        }
    }
}

void noise_shout(Sim *sim, int index) {
    const Guard *guards = sim->state->guards;
    if (sim->stage->guard_tunings[index].shout <= 0) {
        return;
    }
    sound(sim, NOISE_SHOUT, guards[index].position, sim->stage->guard_tunings[index].shout);
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const bool knows = guards[i].sees_player && guards[i].mood == MOOD_CHASING;
        if (!knows && distance_field_at(sim->field, guards[i].position) != OUT_OF_REACH) {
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
