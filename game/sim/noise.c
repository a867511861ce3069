#include "game/sim/noise.h"

#include "game/sim/guard.h"
#include "game/sim/hiding.h"
#include "game/sim/standoff.h"

void noise_spread(DistanceField *field, const Stage *stage, const State *state, Point place,
                  Fixed reach) {
    distance_field_from(field, state_filter(stage, state, LAYER_BODY), place, reach);
}

void noise_sound(Sim *sim, Noise noise) {
    sim_emit(sim, (Event){EVENT_NOISE, .noise = noise});
    noise_spread(sim->field, sim->stage, sim->state, noise.place, noise.reach);
}

bool noise_falls_on_deaf_ears(const Guard *guard) {
    return guard->mood == MOOD_CHASING || guard_is_watching(guard) ||
           (standoff_has_left(guard) && !guard->arrived) || guard_is_past_telling(guard) ||
           guard->task == TASK_REVIVE;
}

// Even out of a chase.
static bool retrieves(const Stage *stage, const State *state, int guard, NoiseKind kind) {
    return kind == NOISE_STONE && stage_guard_type(stage, guard)->is_animal &&
           !guard_is_past_telling(&state->guards[guard]);
}

typedef struct Hearer {
    int index;
    Fixed distance;
} Hearer;

static void offer(Hearer *nearest, Hearer other) {
    *nearest = other.distance < nearest->distance ? other : *nearest;
}

Fixed noise_distance_heard(DistanceField *field, const Stage *stage, const State *state, int guard,
                           NoiseKind kind) {
    const Guard *hearer = &state->guards[guard];
    const bool ignores =
        NOISE_TYPES[kind].is_lure && stage_keeps_post(stage, guard) && hearer->task != TASK_SLEEP;
    const bool is_deaf = noise_falls_on_deaf_ears(hearer) && !retrieves(stage, state, guard, kind);
    return ignores || is_deaf ? OUT_OF_REACH : distance_field_at(field, hearer->position);
}

static Cause cause_of(NoiseKind kind) {
    return kind == NOISE_WHISTLE ? CAUSE_WHISTLE : kind == NOISE_SMOKE ? CAUSE_SMOKE : CAUSE_NOISE;
}

static void react(Sim *sim, Hearer hearer, Noise noise, bool goes_to_look) {
    const NoiseType *type = &NOISE_TYPES[noise.kind];
    Guard *guard = &sim->state->guards[hearer.index];
    const bool startled =
        type->startles && hearer.distance <= sim->stage->guard_tunings[hearer.index].startle;
    guard->whistles += noise.kind == NOISE_WHISTLE && guard->whistles < WHISTLES_TO_SEARCH;
    const bool is_one_too_many =
        noise.kind == NOISE_WHISTLE && guard->whistles == WHISTLES_TO_SEARCH;
    const bool is_fetched = retrieves(sim->stage, sim->state, hearer.index, noise.kind);
    // Little else will take a hound's nose off the ground.
    if (guard->task == TASK_TRACK && !is_fetched && !is_one_too_many) {
        return;
    }
    if (is_fetched) {
        guard_take_up(sim, hearer.index, TASK_RETRIEVE, noise.place, CAUSE_NOISE);
        guard->meter = 0;
    } else if (noise.kind == NOISE_WHISTLE && player_is_hidden(&sim->state->player) &&
               (is_one_too_many || guard->mood == MOOD_SEARCHING)) {
        hiding_give_away(sim, hearer.index, CAUSE_WHISTLES);
    } else if (is_one_too_many) {
        guard_take_up(sim, hearer.index, TASK_RUSH, noise.place, CAUSE_WHISTLES);
    } else if (guard->mood == MOOD_SEARCHING) {
        guard_take_up(sim, hearer.index, startled ? TASK_RUSH : guard_searching_task(guard),
                      noise.place, CAUSE_NOISE);
    } else if (startled) {
        guard_take_up(sim, hearer.index, TASK_STARE, noise.place, CAUSE_NOISE);
        guard->curious = true;
    } else if (goes_to_look) {
        guard_take_up(sim, hearer.index, TASK_INVESTIGATE, noise.place, cause_of(noise.kind));
    } else if (guard->mood == MOOD_CALM) {
        guard_take_up(sim, hearer.index, TASK_LISTEN, noise.place, CAUSE_FAINT_NOISE);
    } else {
        return;
    }
    guard_note_noise(sim, hearer.index, noise.kind);
    // Footsteps are followed in one turn, but a stone may call for quite another.
    guard->warned_ticks = type->source == NOISE_OF_OBJECT ? 0 : guard->warned_ticks;
}

void noise_make(Sim *sim, NoiseKind kind, Point place, Fixed reach) {
    if (reach <= 0) {
        return;
    }
    const Stage *stage = sim->stage;
    const State *state = sim->state;
    const Noise noise = {kind, place, reach};
    noise_sound(sim, noise);
    Hearer nearest = {NO_GUARD, OUT_OF_REACH};
    Hearer nearest_calm = nearest;
    bool is_heard = false;
    for (int i = 0; i < stage->level->guards.count; i++) {
        const Hearer hearer = {i, noise_distance_heard(sim->field, stage, state, i, kind)};
        is_heard = is_heard || hearer.distance != OUT_OF_REACH;
        if (hearer.distance == OUT_OF_REACH || stage_keeps_post(stage, i)) {
            continue;
        }
        offer(&nearest, hearer);
        if (state->guards[i].mood == MOOD_CALM) {
            offer(&nearest_calm, hearer);
        }
    }
    const bool is_news = !NOISE_TYPES[kind].is_trail;
    for (int i = 0; i < stage->level->guards.count && is_heard; i++) {
        const Hearer hearer = {i, noise_distance_heard(sim->field, stage, state, i, kind)};
        if (hearer.distance != OUT_OF_REACH) {
            react(sim, hearer, noise, i == nearest.index || (is_news && i == nearest_calm.index));
        }
    }
}

void noise_shout(Sim *sim, int index) {
    static const NoiseKind CALLS[] = {
        [CALL_SHOUT] = NOISE_SHOUT, [CALL_BARK] = NOISE_BARK, [CALL_HORN] = NOISE_HORN};
    const Guard *guards = sim->state->guards;
    const Noise call = {CALLS[stage_guard_type(sim->stage, index)->call], guards[index].position,
                        sim->stage->guard_tunings[index].shout};
    if (call.reach <= 0) {
        return;
    }
    noise_sound(sim, call);
    for (int i = 0; i < sim->stage->level->guards.count; i++) {
        const bool knows = (guards[i].sees_player && guards[i].mood == MOOD_CHASING) ||
                           (i == index && stage_keeps_post(sim->stage, i));
        if (!knows && distance_field_at(sim->field, guards[i].position) != OUT_OF_REACH) {
            guard_tell(sim, i, guards[index].last_known, call.kind);
        }
    }
}

static Fixed noise_on(const Tuning *tuning, const TerrainType *ground, Gait gait) {
    if (gait == GAIT_CROUCH) {
        return tuning->noise_crouch;
    }
    const Fixed walk = ground->loud ? tuning->noise_loud : tuning->noise_walk;
    return gait == GAIT_RUN ? int_max(tuning->noise_run, walk) : walk;
}

Fixed noise_of_step(const Stage *stage, Point place, Gait gait) {
    return noise_on(&stage->tuning, level_terrain_at(stage->level, place), gait);
}

Earshot noise_earshot(const Stage *stage, Fixed margin) {
    Earshot earshot = {stage, .margin = margin};
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        earshot.least[gait] = INT32_MAX;
        for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) {
            const Fixed noise = noise_on(&stage->tuning, &TERRAIN_TYPES[terrain], gait);
            earshot.least[gait] = int_min(earshot.least[gait], noise);
            earshot.most[gait] = int_max(earshot.most[gait], noise);
        }
        earshot.reach = int_max(earshot.reach, earshot.most[gait] + margin);
    }
    for (int side = 0; side < SIDE_COUNT; side++) {
        earshot.round[side] = bearing_offset(DEGREES(30 + 60 * side), margin * 2 / 3);
    }
    return earshot;
}

static bool carries(const Earshot *earshot, Fixed noise, Fixed distance) {
    return noise > 0 && distance <= noise + earshot->margin;
}

// A step is as loud as the loudest ground under any of it.
static bool step_carries(const Earshot *earshot, Point place, Gait gait, Fixed distance) {
    if (!carries(earshot, earshot->most[gait], distance)) {
        return false;
    }
    bool is_heard = carries(earshot, earshot->least[gait], distance) ||
                    carries(earshot, noise_of_step(earshot->stage, place, gait), distance);
    for (int side = 0; side < SIDE_COUNT && !is_heard; side++) {
        const Point beside = point_add(place, earshot->round[side]);
        is_heard = carries(earshot, noise_of_step(earshot->stage, beside, gait), distance);
    }
    return is_heard;
}

GaitSet noise_gaits_heard(const Earshot *earshot, DistanceField *field, const Guard *guard,
                          Point place) {
    const Fixed distance =
        noise_falls_on_deaf_ears(guard) ? OUT_OF_REACH : distance_field_at(field, place);
    GaitSet gaits = 0;
    for (Gait gait = 0; gait < GAIT_COUNT; gait++) {
        gaits |= (GaitSet)step_carries(earshot, place, gait, distance) << gait;
    }
    return gaits;
}
