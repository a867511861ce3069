// The numbers that shape play. One table gives their names, defaults and ranges; `set` overrides.
#pragma once

#include "game/level/values.h"

// Distances are in hexes, speeds are per second, and angles are in degrees.
typedef struct Tuning {
    Fixed player_radius;
    Fixed player_crouch, player_walk, player_run;
    Fixed player_sight;
    Fixed player_reach;
    Ticks player_leap; // to recover from a vault or a drop
    Fixed throw_range;
    Fixed noise_crouch, noise_walk, noise_loud, noise_run;
    Fixed noise_drop, noise_stone, noise_shout;
    Fixed noise_startle; // a running step this near spins a guard round
    Fixed water_speed;   // a share of the speed on land
    Fixed grass_near;    // within this, tall grass hides nobody
    Fixed guard_radius;
    Fixed guard_patrol, guard_chase;
    Fixed guard_turn;
    Fixed guard_cone;
    Fixed guard_range;
    Fixed guard_near;
    Ticks guard_notice_close, guard_notice_far; // to fill the meter
    Fixed guard_notice_runner;                  // how much sooner for a player who runs
    Ticks guard_forget;                         // to drain the meter
    Ticks guard_look;
    Ticks guard_search;
    Ticks guard_warn;      // for which a turn is shown before it is made
    Ticks guard_relight;   // from noticing a dark lamp to setting off
    Fixed guard_curiosity; // a glimpse that fills this much of the meter is followed up
    Fixed guard_wary;      // how much faster the meter fills after a search
} Tuning;

enum { TUNING_COUNT = sizeof(Tuning) / sizeof(int32_t) };

// Where each number has been set so far, so that setting one twice is caught. Start it zeroed.
typedef struct TuningSeen {
    Text names[TUNING_COUNT];
} TuningSeen;

Tuning tuning_default(void);

// Reads the `NAME VALUE` of a `set` statement.
bool scan_tuning(Scanner *scanner, Tuning *tuning, TuningSeen *seen);

// Writes a `set` statement for every number.
void tuning_write(const Tuning *tuning, Buffer *out);
