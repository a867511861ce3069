// The exposure map: how much of the time each spot of a level is watched, while the guards go their
// rounds undisturbed. It runs the simulation, and asks the guards' own senses. Being smelt counts
// as being watched, at either stance.
#pragma once

#include "engine/base/budget.h"
#include "game/sim/sim.h"

// It looks this many times, this many ticks apart: a little over two minutes. The gap is prime, so
// that it does not keep step with a round.
enum { EXPOSURE_LOOKS = 330, EXPOSURE_TICKS_APART = 23 };

// Spots lie on a square grid, whose first is this many hexes west and north of cell 0,0.
enum { EXPOSURE_MARGIN = 1 };

typedef enum Stance { STANCE_STANDING, STANCE_CROUCHED, STANCE_COUNT } Stance;

// What may be at a spot, apart from sight: a hound's smell, or the light that a guard carries.
typedef enum Presence { PRESENCE_SMELL, PRESENCE_LANTERN, PRESENCE_COUNT } Presence;

typedef struct Tally {
    uint16_t looks;  // on which it was so
    uint16_t latest; // of those, from 1
} Tally;

typedef struct Exposure {
    int spots_per_hex;
    int cols, rows;
    Tally *tallies; // for each spot, one for each stance
    Tally
        *presences[PRESENCE_COUNT]; // each has one for each spot, or is NULL if the level has none
} Exposure;

// It lives in `arena`. If the budget is spent, its counts mean nothing.
Exposure exposure_measure(Arena *arena, const Stage *stage, int spots_per_hex, Budget *budget);

// The same once the player has set off every event but the alarm, with no bell rung.
Exposure exposure_measure_after_events(Arena *arena, const Stage *stage, int spots_per_hex,
                                       Budget *budget);

// On how many looks a spot was watched. One that is off the grid never was.
int exposure_count(const Exposure *exposure, int x, int y, Stance stance);

// The same for the spot nearest to a point.
int exposure_near(const Exposure *exposure, Point point, Stance stance);

// On how many a presence was at the spot nearest to a point.
int exposure_presence(const Exposure *exposure, Point point, Presence presence);

// The percentage of the time that a cell is watched, averaged over its spots. There must be at
// least two spots to a hex.
// Ground under the level's props counts as neither safe nor watched.
int exposure_of_cell(const Exposure *exposure, const Level *level, Cell cell, Stance stance);
