// The numbers that shape play. One table gives their names, ranges and defaults under each version
// of the rules; `set` statements change them.
//
// Distances are in hexes, speeds are per second, and angles are in degrees.
#pragma once

#include "engine/text/quantity.h"
#include "game/level/time_and_direction.h"

// The newest version of the rules. Versions differ only in the table's defaults.
enum { RULES_VERSION = 2 };

typedef struct Tuning {
    Fixed player_radius;
    Fixed player_crouch, player_walk, player_run;
    Fixed player_sight;
    Fixed player_reach;
    Ticks player_leap; // to recover from a vault or a drop
    Fixed throw_range;
    Fixed noise_crouch, noise_walk, noise_loud, noise_run;
    Fixed noise_drop, noise_stone;
    Fixed water_speed;  // a share of the speed on land
    Fixed hidden_sight; // the player's, from a hiding place
    Fixed noise_whistle, noise_smoke, noise_bell;
    Ticks whistle_rest; // between whistles
    Fixed smoke_radius;
    Ticks smoke_time;
    Ticks cosh_time;   // for which a guard is laid out
    Ticks scent_time;  // for which the trail lasts
    Fixed scent_width; // from the middle of the trail to its edge
    Fixed pool_radius; // at its fullest
    Ticks pool_time;   // to grow to that
    Fixed talk_range;
} Tuning;

// Each guard has its own.
typedef struct GuardTuning {
    Fixed shout;      // how far it carries
    Fixed startle;    // a running step this near spins the guard round
    Fixed grass_near; // within this, tall grass hides nobody
    Fixed radius;
    Fixed patrol, chase;
    Fixed turn;
    Fixed cone;
    Fixed range;
    Fixed near;
    Ticks notice_close, notice_far; // to fill the meter
    Fixed notice_runner;            // how much sooner for a player who runs
    Ticks forget;                   // to drain the meter
    Ticks look;
    Ticks search;
    Ticks warn;        // for which a turn is shown before it is made
    Ticks relight;     // from noticing a dark lamp to setting off
    Fixed curiosity;   // a glimpse that fills this much of the meter is followed up
    Fixed wary;        // how much faster the meter fills after a search
    Fixed light;       // the radius of the light that it carries, or 0
    Ticks clamber;     // to get over a low wall, or 0 if it never does
    Ticks standoff;    // for which it chases a player whom it cannot get to, or 0 for ever
    Ticks halt;        // for which it stands and calls out, before it gives chase
    Fixed smell;       // how far it smells the player, or 0 if it smells nothing
    Fixed trot;        // its speed along a scent, and a hound's to a call
    Ticks fumble;      // to open a door in a hurry
    Ticks choke;       // for which smoke stops it, if it runs in
    Ticks doze;        // from being back at its post to falling asleep again
    Fixed dead_ground; // within this, it cannot see down a cliff
    Fixed rummage;     // it opens the hiding places this near to the middle of its search
} GuardTuning;

// A row of the table. Its numbers are in thousandths of its unit.
typedef struct Tunable {
    const char *name;
    bool is_per_guard; // it is in GuardTuning, and not in Tuning
    size_t offset;
    Unit unit;
    int low, high;
    int defaults[RULES_VERSION]; // under rules 1, 2, and so on
    int since;                   // the first version of the level format that may set it
} Tunable;

enum { TUNABLE_COUNT = (sizeof(Tuning) + sizeof(GuardTuning)) / sizeof(int32_t) };

extern const Tunable TUNABLES[TUNABLE_COUNT];

// The row with this name, which must exist.
int tunable_named(const char *name);

// Thousandths of its unit, as its field holds them.
int32_t tunable_value(const Tunable *tunable, int thousandths);

// A value for each row of the table.
typedef struct TuningValues {
    int32_t of[TUNABLE_COUNT];
} TuningValues;

TuningValues tuning_defaults(int rules_version);

Tuning tuning_of(const TuningValues *values);
GuardTuning guard_tuning_of(const TuningValues *values);
