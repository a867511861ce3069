#include "game/solve/sensed_nodes.h"

#include "game/sim/movement.h"
#include "game/sim/noise.h"
#include "game/sim/senses.h"

#include <string.h>

enum { SLOTS = 1 << 17, MOST_ENTRIES = 16 << 20 };

// What each margin adds to a guard's senses, and how close two poses must be to count as one.
static const struct {
    Fixed range, cone, touch, hearing;
    Fixed position_step, facing_step;
} MARGINS[MARGIN_COUNT] = {
    [MARGIN_CLOSE] = {0, 0, FIXED_MILLI(90), FIXED_MILLI(300), FIXED_ONE / 12, DEGREES(2)},
    [MARGIN_WIDE] = {FIXED_MILLI(300), DEGREES(12), FIXED_MILLI(450), FIXED_MILLI(700),
                     FIXED_ONE / 6, DEGREES(4)},
};

typedef struct Slot {
    int32_t key[4]; // the last is 0 in an empty slot
    SensedNodes sensed_nodes;
} Slot;

struct SensedCache {
    Arena *arena;
    NavGraph *nav;
    DistanceField *field;
    Budget *budget;
    Stage stages[MARGIN_COUNT]; // whose guards see that much more
    Fixed loudest;
    Slot *slots;
    int slots_used;
    ARRAY(uint32_t) entries;
};

SensedCache *sensed_cache_new(Arena *arena, NavGraph *nav, DistanceField *field, Budget *budget) {
    const Stage *stage = nav->stage;
    const Tuning *tuning = &stage->tuning;
    SensedCache *sensed = ARENA_NEW(arena, SensedCache, 1);
    *sensed = (SensedCache){arena, nav, field, budget, .slots = ARENA_NEW(arena, Slot, SLOTS)};
    ARRAY_RESERVE(arena, &sensed->entries, 1);
    for (int margin = 0; margin < MARGIN_COUNT; margin++) {
        GuardTuning *wider = ARENA_NEW(arena, GuardTuning, stage->level->guards.count);
        sensed->stages[margin] = *stage;
        sensed->stages[margin].guard_tunings = wider;
        for (int i = 0; i < stage->level->guards.count; i++) {
            wider[i] = stage->guard_tunings[i];
            wider[i].range += MARGINS[margin].range;
            wider[i].near += MARGINS[margin].range;
            wider[i].grass_near += MARGINS[margin].range;
            wider[i].cone += MARGINS[margin].cone;
            wider[i].radius += MARGINS[margin].touch;
        }
    }
    sensed->loudest = int_max(int_max(tuning->noise_crouch, tuning->noise_walk),
                              int_max(tuning->noise_loud, tuning->noise_run));
    return sensed;
}

static Fixed reach_of(const SensedCache *sensed, int guard, Sense sense, Margin margin) {
    return sense == SENSE_HEARING ? sensed->loudest + MARGINS[margin].hearing
                                  : senses_reach(&sensed->stages[margin], guard);
}

Fixed sensed_cache_reach(const SensedCache *sensed) {
    Fixed reach = reach_of(sensed, 0, SENSE_HEARING, MARGIN_WIDE);
    for (int i = 0; i < sensed->nav->stage->level->guards.count; i++) {
        reach = int_max(reach, reach_of(sensed, i, SENSE_SIGHT, MARGIN_WIDE));
    }
    return FIXED_ONE + reach;
}

unsigned sensed_gaits(Zone zone) {
    unsigned gaits = 0;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        gaits |= (unsigned)vision_zone_shows(zone, (Gait)gait) << gait;
    }
    return gaits;
}

static unsigned gaits_heard(const SensedCache *sensed, Point place, Margin margin) {
    const Stage *stage = sensed->nav->stage;
    const Fixed distance = distance_field_at(sensed->field, place);
    if (distance == OUT_OF_REACH) {
        return 0;
    }
    // A step is as loud as the loudest ground under any of it.
    Point tread = place;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Point beside = point_add(
            place, bearing_offset(DEGREES(30 + 60 * side), MARGINS[margin].hearing * 2 / 3));
        tread = map_terrain(&stage->level->map, hex_at(beside))->loud ? beside : tread;
    }
    unsigned gaits = 0;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        const Fixed reach = noise_of_step(stage, tread, (Gait)gait);
        gaits |= (unsigned)(reach > 0 && distance <= reach + MARGINS[margin].hearing) << gait;
    }
    return gaits;
}

static SensedNodes measure(SensedCache *sensed, State *state, int guard, Pose pose, Sense sense,
                           Margin margin) {
    NavGraph *nav = sensed->nav;
    state->guards[guard].position = pose.position;
    state->guards[guard].facing = pose.facing;
    const Fixed reach = reach_of(sensed, guard, sense, margin);
    const Box box = box_around(pose.position, pose.position, reach + FIXED_HALF);
    const Cell first = lattice_nearest(box.min);
    const Cell last = lattice_nearest(box.max);
    const SenseBounds bounds = senses_bounds(&sensed->stages[margin], state, guard);
    SensedNodes sensed_nodes = {.first = sensed->entries.count};
    if (sense == SENSE_HEARING) {
        noise_spread(sensed->field, nav->stage, state, pose.position, reach);
    }
    for (int row = int_max(first.row, 0); row <= int_min(last.row, nav->rows - 1); row++) {
        for (int col = int_max(first.col, 0); col <= int_min(last.col, nav->cols - 1); col++) {
            const NodeId node = nav_node(nav, (Cell){col, row});
            const Point place = node == NO_NODE ? pose.position : nav_position(nav, node);
            if (node == NO_NODE || !point_within(place, pose.position, reach) ||
                (sense == SENSE_SIGHT && sense_bounds_exclude(&bounds, place))) {
                continue;
            }
            const unsigned gaits = sense == SENSE_HEARING
                                       ? gaits_heard(sensed, place, margin)
                                       : senses_gaits(&sensed->stages[margin], state, guard, place);
            budget_spend(sensed->budget, sense == SENSE_HEARING ? 6 : 4);
            if (gaits != 0) {
                ARRAY_PUSH(sensed->arena, &sensed->entries, (uint32_t)node << GAIT_COUNT | gaits);
                sensed_nodes.count++;
            }
        }
    }
    return sensed_nodes;
}

// Only the doors and lamps that could matter, so that opening one door forgets little.
static uint32_t hash_surroundings(const SensedCache *sensed, const State *state, Point eye,
                                  Fixed reach) {
    const Stage *stage = sensed->nav->stage;
    uint32_t hash = (uint32_t)map_height_at(&stage->level->map, eye);
    Indexes doors = {0, stage->level->things[THING_DOOR].count};
    Indexes lamps = stage_things_near(stage, THING_LAMP, eye, reach);
    reach += stage->thing_reaches[THING_LAMP];
    for (int i; (i = state_next_flag(stage, state, FLAG_DOOR_OPEN, &doors)) >= 0;) {
        const Thing *door = level_thing(stage->level, THING_DOOR, i);
        if (box_contains(box_around(door->a, door->b, reach), eye)) {
            hash = hash_add(hash, i);
        }
    }
    for (int i; (i = state_next_flag(stage, state, FLAG_LAMP_DOUSED, &lamps)) >= 0;) {
        if (point_within(stage->things[THING_LAMP][i].position, eye, reach)) {
            hash = hash_add(hash, -1 - i);
        }
    }
    return hash;
}

SensedNodes sensed_cache_find(SensedCache *sensed, State *state, int guard, Pose pose, Sense sense,
                              Margin margin) {
    const Fixed step = sense == SENSE_HEARING ? FIXED_ONE / 3 : MARGINS[margin].position_step;
    const int facing = sense == SENSE_HEARING ? 0 : 1 + pose.facing / MARGINS[margin].facing_step;
    const int32_t key[] = {pose.position.x / step, pose.position.y / step,
                           (int32_t)(hash_surroundings(sensed, state, pose.position,
                                                       reach_of(sensed, guard, sense, margin)) >>
                                     1),
                           1 + facing * MARGIN_COUNT + (int)margin};
    uint32_t index = 0;
    for (int i = 0; i < COUNT_OF(key); i++) {
        index = hash_add(index, key[i]);
    }
    Slot *slot = &sensed->slots[index % SLOTS];
    while (slot->key[3] != 0 && memcmp(slot->key, key, sizeof key) != 0) {
        slot = &sensed->slots[++index % SLOTS];
    }
    if (slot->key[3] == 0) {
        memcpy(slot->key, key, sizeof key);
        slot->sensed_nodes = measure(sensed, state, guard, pose, sense, margin);
        sensed->slots_used++;
    }
    return slot->sensed_nodes;
}

const uint32_t *sensed_cache_entries(const SensedCache *sensed, SensedNodes sensed_nodes) {
    return sensed->entries.items + sensed_nodes.first;
}

void sensed_cache_trim(SensedCache *sensed) {
    if (sensed->slots_used > SLOTS / 2 || sensed->entries.count > MOST_ENTRIES) {
        memset(sensed->slots, 0, SLOTS * sizeof(Slot));
        sensed->slots_used = sensed->entries.count = 0;
    }
}
