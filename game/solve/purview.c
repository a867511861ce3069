#include "game/solve/purview.h"

#include "game/sim/ground.h"
#include "game/sim/noise.h"

#include <string.h>

enum { SLOTS = 1 << 17, MOST_ENTRIES = 16 << 20, ALL_GAITS = (1 << GAIT_COUNT) - 1 };

// What each berth adds to a guard's senses, and how close two poses must be to count as one.
static const struct {
    Fixed range, cone, touch, hearing;
    Fixed position_step, facing_step;
} BERTHS[BERTH_COUNT] = {
    [BERTH_CLOSE] = {0, 0, FIXED_MILLI(90), FIXED_MILLI(300), FIXED_ONE / 12, DEGREES(2)},
    [BERTH_WIDE] = {FIXED_MILLI(300), DEGREES(12), FIXED_MILLI(450), FIXED_MILLI(700),
                    FIXED_ONE / 6, DEGREES(4)},
};

typedef struct Slot {
    int32_t key[4]; // the last is 0 in an empty slot
    Purview purview;
} Slot;

struct Purviews {
    Arena *arena;
    Chart *chart;
    Spread *spread;
    Patience *patience;
    Stage stages[BERTH_COUNT]; // whose guards see that much more
    Fixed loudest;
    Slot *slots;
    int slots_used;
    ARRAY(uint32_t) entries;
};

Purviews *purviews_new(Arena *arena, Chart *chart, Spread *spread, Patience *patience) {
    const Stage *stage = chart->stage;
    const Tuning *tuning = &stage->tuning;
    Purviews *purviews = ARENA_NEW(arena, Purviews, 1);
    *purviews = (Purviews){arena, chart, spread, patience, .slots = ARENA_NEW(arena, Slot, SLOTS)};
    ARRAY_RESERVE(arena, &purviews->entries, 1);
    for (int berth = 0; berth < BERTH_COUNT; berth++) {
        Tuning *wider = &purviews->stages[berth].tuning;
        purviews->stages[berth] = *stage;
        wider->guard_range += BERTHS[berth].range;
        wider->guard_near += BERTHS[berth].range;
        wider->grass_near += BERTHS[berth].range;
        wider->guard_cone += BERTHS[berth].cone;
    }
    purviews->loudest = int_max(int_max(tuning->noise_crouch, tuning->noise_walk),
                                int_max(tuning->noise_loud, tuning->noise_run));
    return purviews;
}

static Fixed touching_distance(const Purviews *purviews, Berth berth) {
    const Tuning *tuning = &purviews->chart->stage->tuning;
    return tuning->guard_radius + tuning->player_radius + BERTHS[berth].touch;
}

static Fixed reach_of(const Purviews *purviews, Sense sense, Berth berth) {
    return sense == SENSE_HEARING ? purviews->loudest + BERTHS[berth].hearing
                                  : int_max(purviews->stages[berth].tuning.guard_range,
                                            touching_distance(purviews, berth));
}

Fixed purviews_reach(const Purviews *purviews) {
    return FIXED_ONE + int_max(reach_of(purviews, SENSE_SIGHT, BERTH_WIDE),
                               reach_of(purviews, SENSE_HEARING, BERTH_WIDE));
}

unsigned purview_gaits(Zone zone) {
    unsigned gaits = 0;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        gaits |= (unsigned)vision_zone_shows(zone, (Gait)gait) << gait;
    }
    return gaits;
}

static unsigned gaits_seen(const Purviews *purviews, const State *state, const Guard *guard,
                           Point place, Berth berth) {
    const Stage *stage = &purviews->stages[berth];
    return ground_can_touch(stage, state, guard->position, place,
                            touching_distance(purviews, berth))
               ? ALL_GAITS
               : purview_gaits(vision_zone(stage, state, guard, place));
}

static unsigned gaits_heard(const Purviews *purviews, Point place, Berth berth) {
    const Stage *stage = purviews->chart->stage;
    const Fixed distance = spread_distance(purviews->spread, place);
    if (distance == SPREAD_BEYOND) {
        return 0;
    }
    // A step is as loud as the loudest ground under any of it.
    Point tread = place;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Point beside = point_add(
            place, bearing_offset(DEGREES(30 + 60 * side), BERTHS[berth].hearing * 2 / 3));
        tread = map_terrain(&stage->level->map, hex_at(beside))->loud ? beside : tread;
    }
    unsigned gaits = 0;
    for (int gait = 0; gait < GAIT_COUNT; gait++) {
        const Fixed reach = noise_of_step(stage, tread, (Gait)gait);
        gaits |= (unsigned)(reach > 0 && distance <= reach + BERTHS[berth].hearing) << gait;
    }
    return gaits;
}

static Purview measure(Purviews *purviews, const State *state, Pose pose, Sense sense,
                       Berth berth) {
    Chart *chart = purviews->chart;
    const Guard guard = {.position = pose.position, .facing = pose.facing};
    const Fixed reach = reach_of(purviews, sense, berth);
    const Box box = box_around(pose.position, pose.position, reach + FIXED_HALF);
    const Cell first = lattice_nearest(box.min);
    const Cell last = lattice_nearest(box.max);
    const Wedge wedge = vision_wedge(&purviews->stages[berth].tuning, &guard);
    const Fixed all_round = sense == SENSE_HEARING ? reach : touching_distance(purviews, berth);
    Purview purview = {.first = purviews->entries.count};
    if (sense == SENSE_HEARING) {
        noise_spread(purviews->spread, chart->stage, state, pose.position, reach);
    }
    for (int row = int_max(first.row, 0); row <= int_min(last.row, chart->rows - 1); row++) {
        for (int col = int_max(first.col, 0); col <= int_min(last.col, chart->cols - 1); col++) {
            const NodeId node = chart_node(chart, (Cell){col, row});
            const Point place = node == NO_NODE ? pose.position : chart_position(chart, node);
            if (node == NO_NODE || !point_within(place, pose.position, reach) ||
                (!point_within(place, pose.position, all_round) && wedge_excludes(&wedge, place))) {
                continue;
            }
            const unsigned gaits = sense == SENSE_HEARING
                                       ? gaits_heard(purviews, place, berth)
                                       : gaits_seen(purviews, state, &guard, place, berth);
            patience_spend(purviews->patience, sense == SENSE_HEARING ? 6 : 4);
            if (gaits != 0) {
                ARRAY_PUSH(purviews->arena, &purviews->entries,
                           (uint32_t)node << GAIT_COUNT | gaits);
                purview.count++;
            }
        }
    }
    return purview;
}

// Only the doors and lamps that could matter, so that opening one door forgets little.
static uint32_t hash_surroundings(const Purviews *purviews, const State *state, Point eye,
                                  Fixed reach) {
    const Stage *stage = purviews->chart->stage;
    uint32_t hash = (uint32_t)map_height_at(&stage->level->map, eye);
    Indexes doors = {0, stage->level->doors.count};
    Indexes lamps = stage_lamps_near(stage, eye, reach);
    reach += stage->lamp_reach;
    for (int i; (i = state_next_flag(stage, state, FLAG_DOOR_OPEN, &doors)) >= 0;) {
        const Door *door = &stage->level->doors.items[i];
        if (box_contains(box_around(door->a, door->b, reach), eye)) {
            hash = hash_add(hash, i);
        }
    }
    for (int i; (i = state_next_flag(stage, state, FLAG_LAMP_DOUSED, &lamps)) >= 0;) {
        if (point_within(stage->lamps[i].position, eye, reach)) {
            hash = hash_add(hash, -1 - i);
        }
    }
    return hash;
}

Purview purviews_find(Purviews *purviews, const State *state, Pose pose, Sense sense, Berth berth) {
    const Fixed step = sense == SENSE_HEARING ? FIXED_ONE / 3 : BERTHS[berth].position_step;
    const int facing = sense == SENSE_HEARING ? 0 : 1 + pose.facing / BERTHS[berth].facing_step;
    const int32_t key[] = {pose.position.x / step, pose.position.y / step,
                           (int32_t)(hash_surroundings(purviews, state, pose.position,
                                                       reach_of(purviews, sense, berth)) >>
                                     1),
                           1 + facing * BERTH_COUNT + (int)berth};
    uint32_t index = 0;
    for (int i = 0; i < COUNT_OF(key); i++) {
        index = hash_add(index, key[i]);
    }
    Slot *slot = &purviews->slots[index % SLOTS];
    while (slot->key[3] != 0 && memcmp(slot->key, key, sizeof key) != 0) {
        slot = &purviews->slots[++index % SLOTS];
    }
    if (slot->key[3] == 0) {
        memcpy(slot->key, key, sizeof key);
        slot->purview = measure(purviews, state, pose, sense, berth);
        purviews->slots_used++;
    }
    return slot->purview;
}

const uint32_t *purviews_entries(const Purviews *purviews, Purview purview) {
    return purviews->entries.items + purview.first;
}

void purviews_trim(Purviews *purviews) {
    if (purviews->slots_used > SLOTS / 2 || purviews->entries.count > MOST_ENTRIES) {
        memset(purviews->slots, 0, SLOTS * sizeof(Slot));
        purviews->slots_used = purviews->entries.count = 0;
    }
}
