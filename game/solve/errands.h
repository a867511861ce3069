// An errand is a way to somewhere that a scout got to, and something to do there that changes what
// the guards will see or do. After it, the forecast has to be made again.
#pragma once

#include "game/solve/scout.h"

typedef enum ErrandKind {
    ERRAND_TAKE, // loot, a key or the exit
    ERRAND_OPEN,
    ERRAND_DROP, // whoever hears it
    ERRAND_REST, // until the forecast is nearly over
    ERRAND_DOUSE,
    ERRAND_THROW,
    ERRAND_SHUT,
    ERRAND_DASH, // in view or in earshot, in the hope that no meter fills
    ERRAND_KIND_COUNT,
} ErrandKind;

typedef struct Errand {
    ErrandKind kind;
    int subject;      // the goal, door, lamp or guard; for a drop, roughly where it is
    int arrival;      // of the scout's; it may be NO_ARRIVAL for a dash
    Point place;      // close to the arrival's node, where it is done
    Ticks tick;       // at the soonest
    bool is_delayed;  // on purpose
    int32_t estimate; // by the prospect, once it is done
    int32_t doubt;    // in ticks; it puts off errands that are less likely to help
    Point aim;        // of a throw or a drop
    WaypointList dash;
} Errand;

typedef ARRAY(Errand) ErrandList;

// How far a search will go beyond walking, waiting and opening doors.
typedef enum Daring { DARING_PLAIN, DARING_TOOLS, DARING_DASHES } Daring;

// A search that has just been made, and what errands are thought of with.
typedef struct Survey {
    Arena *arena;
    const Ways *ways;
    const Scout *scout;
    const Forecast *forecast;
    Sim *sim; // working memory
    Rng *rng;
    ErrandList errands;
} Survey;

// Lower is more promising.
int64_t errand_cost(const Errand *errand);

// Keeps the better of two that are much the same.
void errands_offer(Survey *survey, Errand errand);

// Fills the list with the most promising.
void errands_think_of(Survey *survey, Daring daring);

// The arrival that is furthest downhill, or NO_ARRIVAL.
int errands_furthest(const Scout *scout);
