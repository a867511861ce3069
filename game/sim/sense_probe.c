#include "game/sim/sense_probe.h"

#include "game/sim/lights.h"
#include "game/sim/noise.h"
#include "game/sim/scent.h"
#include "game/sim/smoke.h"

// What each clearance adds to the senses, and how close two poses must be to count as one.
static const struct {
    Fixed range, cone, touch, hearing;
    Fixed position_step, facing_step;
} CLEARANCES[CLEARANCE_COUNT] = {
    [CLEARANCE_CLOSE] = {0, 0, FIXED_MILLI(90), FIXED_MILLI(300), FIXED_ONE / 12, DEGREES(2)},
    [CLEARANCE_WIDE] = {FIXED_MILLI(300), DEGREES(12), FIXED_MILLI(450), FIXED_MILLI(700),
                        FIXED_ONE / 6, DEGREES(4)},
};

// The distance round a corner is no more exact than this.
#define HEARING_STEP (FIXED_ONE / 3)

struct SenseProbe {
    Stage stages[CLEARANCE_COUNT]; // whose guards sense that much more
    Earshot earshots[CLEARANCE_COUNT];
    DistanceField *field;
    SenseQuery query; // in hand
    SightOrigin origin;
};

// All but the guard's position that a sense depends on.
typedef struct SenseInputs {
    Fixed position_step;
    uint32_t of_guard;
    Fixed lights_within; // of the guard, or 0 if light makes no difference
} SenseInputs;

static SenseBounds all_round(const SenseProbe *probe) {
    const SenseQuery query = probe->query;
    const Fixed reach = sense_probe_reach(probe, query.guard, query.sense, query.clearance);
    return (SenseBounds){query.state->guards[query.guard].position, reach, .all_round = reach};
}

static Fixed sight_reach(const SenseProbe *probe, int guard, Clearance clearance) {
    return senses_reach(&probe->stages[clearance], guard);
}

static SenseInputs sight_inputs(const SenseProbe *probe, SenseQuery query) {
    return (SenseInputs){
        CLEARANCES[query.clearance].position_step,
        senses_pose_key(query.state, query.guard, CLEARANCES[query.clearance].facing_step),
        sight_reach(probe, query.guard, query.clearance)};
}

static SenseBounds sight_aim(SenseProbe *probe) {
    const SenseQuery query = probe->query;
    const Stage *stage = &probe->stages[query.clearance];
    probe->origin = vision_origin(stage, query.state->guards[query.guard].position);
    return senses_bounds(stage, query.state, query.guard);
}

static SenseReading sight_read(const SenseProbe *probe, Point place) {
    const SenseQuery query = probe->query;
    const Stage *stage = &probe->stages[query.clearance];
    const GaitsByLight gaits =
        senses_gaits_by_light(stage, query.state, query.guard, &probe->origin, place);
    if (gaits.lit == gaits.dark || lights_of_things_shine_on(stage, query.state, place)) {
        return (SenseReading){.gaits = gaits.lit};
    }
    return (SenseReading){gaits.dark, .lit_gaits = stage->light_bearers.count > 0 ? gaits.lit : 0};
}

static Fixed hearing_reach(const SenseProbe *probe, int guard, Clearance clearance) {
    (void)guard;
    return probe->earshots[clearance].reach;
}

static SenseInputs hearing_inputs(const SenseProbe *probe, SenseQuery query) {
    (void)probe;
    return (SenseInputs){HEARING_STEP,
                         .of_guard = noise_falls_on_deaf_ears(&query.state->guards[query.guard])};
}

static SenseBounds spread_aim(SenseProbe *probe) {
    const SenseBounds bounds = all_round(probe);
    noise_spread(probe->field, &probe->stages[probe->query.clearance], probe->query.state,
                 bounds.centre, bounds.reach);
    return bounds;
}

static SenseReading hearing_read(const SenseProbe *probe, Point place) {
    const SenseQuery query = probe->query;
    return (SenseReading){.gaits =
                              noise_gaits_heard(&probe->earshots[query.clearance], probe->field,
                                                &query.state->guards[query.guard], place)};
}

static Fixed smell_reach(const SenseProbe *probe, int guard, Clearance clearance) {
    return probe->stages[clearance].guard_tunings[guard].smell;
}

static SenseInputs smell_inputs(const SenseProbe *probe, SenseQuery query) {
    const Fixed reach = scent_nose_reach(&probe->stages[query.clearance], query.state, query.guard);
    return (SenseInputs){CLEARANCES[query.clearance].position_step, .of_guard = (uint32_t)reach};
}

static SenseReading smell_read(const SenseProbe *probe, Point place) {
    const SenseQuery query = probe->query;
    const Stage *stage = &probe->stages[query.clearance];
    const bool is_smelt = scent_nose_reach(stage, query.state, query.guard) > 0 &&
                          scent_carries_in(probe->field, stage, query.state,
                                           query.state->guards[query.guard].position, place);
    return (SenseReading){.gaits = is_smelt ? ALL_GAITS : 0};
}

static Fixed light_reach(const SenseProbe *probe, int guard, Clearance clearance) {
    return probe->stages[clearance].guard_tunings[guard].light;
}

static SenseInputs light_inputs(const SenseProbe *probe, SenseQuery query) {
    const Light light = light_of_guard(&probe->stages[query.clearance], query.state, query.guard);
    return (SenseInputs){CLEARANCES[query.clearance].position_step,
                         .of_guard = (uint32_t)light.radius};
}

static SenseBounds light_aim(SenseProbe *probe) {
    return all_round(probe);
}

static SenseReading light_read(const SenseProbe *probe, Point place) {
    const SenseQuery query = probe->query;
    const Stage *stage = &probe->stages[query.clearance];
    const Light light = light_of_guard(stage, query.state, query.guard);
    return (SenseReading){.is_lit = light_reaches(stage, query.state, &light, place)};
}

static const struct {
    Fixed (*reach)(const SenseProbe *probe, int guard, Clearance clearance);
    SenseInputs (*inputs)(const SenseProbe *probe, SenseQuery query);
    SenseBounds (*aim)(SenseProbe *probe);
    SenseReading (*read)(const SenseProbe *probe, Point place);
} SENSES[SENSE_COUNT] = {
    [SENSE_SIGHT] = {sight_reach, sight_inputs, sight_aim, sight_read},
    [SENSE_HEARING] = {hearing_reach, hearing_inputs, spread_aim, hearing_read},
    [SENSE_SMELL] = {smell_reach, smell_inputs, spread_aim, smell_read},
    [SENSE_CARRIED_LIGHT] = {light_reach, light_inputs, light_aim, light_read},
};

static GuardTuning with_clearance(GuardTuning tuning, Clearance clearance) {
    const Fixed further = CLEARANCES[clearance].range;
    tuning.range += further;
    tuning.near += further;
    tuning.grass_near += further;
    tuning.light += tuning.light > 0 ? further : 0;
    tuning.smell += tuning.smell > 0 ? further + CLEARANCES[clearance].touch : 0;
    tuning.dead_ground = int_max(tuning.dead_ground - further, 0);
    tuning.cone += CLEARANCES[clearance].cone;
    tuning.radius += CLEARANCES[clearance].touch;
    return tuning;
}

SenseProbe *sense_probe_new(Arena *arena, const Stage *stage, DistanceField *field) {
    SenseProbe *probe = ARENA_NEW(arena, SenseProbe, 1);
    probe->field = field;
    for (Clearance clearance = 0; clearance < CLEARANCE_COUNT; clearance++) {
        GuardTuning *tunings = ARENA_NEW(arena, GuardTuning, stage->level->guards.count);
        for (int i = 0; i < stage->level->guards.count; i++) {
            tunings[i] = with_clearance(stage->guard_tunings[i], clearance);
        }
        probe->stages[clearance] = *stage;
        probe->stages[clearance].guard_tunings = tunings;
        probe->earshots[clearance] = noise_earshot(stage, CLEARANCES[clearance].hearing);
    }
    return probe;
}

Fixed sense_probe_reach(const SenseProbe *probe, int guard, Sense sense, Clearance clearance) {
    return SENSES[sense].reach(probe, guard, clearance);
}

// Of the things of a kind that are in their second state, and come within a distance of a point.
static uint32_t hash_changed(uint32_t hash, const Stage *stage, const State *state, ThingKind kind,
                             Point point, Fixed distance) {
    Indexes near = stage_things_near(stage, kind, point, distance);
    for (int i; (i = state_next_flag(stage, state, thing_flag(kind), &near)) >= 0;) {
        const Thing *thing = &stage->things[kind][i];
        if (box_contains(box_around(thing->a, thing->b, distance + thing->radius), point)) {
            hash = hash_add(hash, i * THING_KIND_COUNT + (int)kind + 1);
        }
    }
    return hash;
}

// Only the doors, lights and smoke that could matter, so that opening one door forgets little.
static uint32_t hash_surroundings(const Stage *stage, const State *state, Point position,
                                  Fixed reach, Fixed lights_within) {
    uint32_t hash = (uint32_t)map_height_at(&stage->level->map, position);
    for (ThingKind kind = 0; kind < THING_KIND_COUNT && lights_within > 0; kind++) {
        if (light_comes_from(kind) && THING_TYPES[kind].flags > 0) {
            hash = hash_changed(hash, stage, state, kind, position, lights_within);
            // A door between a light and what it lights casts a shadow.
            reach = int_max(reach, lights_within + stage->thing_reaches[kind]);
        }
    }
    for (int i = 0; i < MOST_CLOUDS; i++) {
        const Cloud *cloud = &state->clouds[i];
        if (cloud_has_burst(cloud) &&
            point_within(position, cloud->centre, reach + cloud_reach(stage))) {
            hash = hash_add(hash_add(hash, cloud->centre.x), cloud->centre.y);
        }
    }
    return hash_changed(hash, stage, state, THING_DOOR, position, reach);
}

SenseKey sense_probe_key(const SenseProbe *probe, SenseQuery query) {
    const SenseInputs inputs = SENSES[query.sense].inputs(probe, query);
    const Point position = query.state->guards[query.guard].position;
    const Fixed reach = sense_probe_reach(probe, query.guard, query.sense, query.clearance);
    const int asked = (query.guard * SENSE_COUNT + (int)query.sense) * CLEARANCE_COUNT;
    return (SenseKey){{(uint32_t)asked + query.clearance + 1,
                       (uint32_t)int_floor_div(position.x, inputs.position_step),
                       (uint32_t)int_floor_div(position.y, inputs.position_step), inputs.of_guard,
                       hash_surroundings(&probe->stages[query.clearance], query.state, position,
                                         reach, inputs.lights_within)}};
}

SenseBounds sense_probe_aim(SenseProbe *probe, SenseQuery query) {
    probe->query = query;
    return SENSES[query.sense].aim(probe);
}

SenseReading sense_probe_read(const SenseProbe *probe, Point place) {
    return SENSES[probe->query.sense].read(probe, place);
}
