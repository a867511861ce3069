// Asks a guard's senses about many places at once, for whoever plans a way past that guard.
//
// It adds a clearance to each sense, and says which states would give much the same answers, so
// that those can be cached. A new sense is a row of the table in sense_probe.c; a planner that goes
// through every Sense needs no change for it.
#pragma once

#include "engine/world/distance_field.h"
#include "game/sim/senses.h"

// Each is asked apart, since each changes at its own pace.
typedef enum Sense {
    SENSE_SIGHT, // and touch
    SENSE_HEARING,
    SENSE_SMELL,         // of the player, but not of the trail or the pool
    SENSE_CARRIED_LIGHT, // which notices nobody, but helps every guard to
    SENSE_COUNT,
} Sense;

// A close clearance covers the gaps between a planner's places. A wide one also allows for a player
// who does not keep exactly to a line.
typedef enum Clearance { CLEARANCE_CLOSE, CLEARANCE_WIDE, CLEARANCE_COUNT } Clearance;

// One sense of one guard.
typedef struct SenseQuery {
    const State *state;
    int guard;
    Sense sense;
    Clearance clearance;
} SenseQuery;

// What it makes of a place. Lights that move are kept apart, or no answer would ever be reused: the
// player is noticed at `gaits`, and also at `lit_gaits` if any guard's reading there `is_lit`.
typedef struct SenseReading {
    GaitSet gaits, lit_gaits;
    bool is_lit;
} SenseReading;

// Queries with the same key have the same readings, but for a slight shift of the guard. No key is
// all zeros.
typedef struct SenseKey {
    uint32_t words[5];
} SenseKey;

// Working memory for one thread.
typedef struct SenseProbe SenseProbe;

// It lives in `arena`, and borrows `field` from each aiming until the readings have been taken.
SenseProbe *sense_probe_new(Arena *arena, const Stage *stage, DistanceField *field);

// No reading is further than this from the guard. It is 0 if the guard lacks that sense.
Fixed sense_probe_reach(const SenseProbe *probe, int guard, Sense sense, Clearance clearance);

SenseKey sense_probe_key(const SenseProbe *probe, SenseQuery query);

// Readies it for readings, and gives a shape outside which they are all blank.
SenseBounds sense_probe_aim(SenseProbe *probe, SenseQuery query);

SenseReading sense_probe_read(const SenseProbe *probe, Point place);
