// The duties that a site's guards could have. Each watches something: a gate, a road, a yard, the
// vault's door or a room. cast.h chooses which are done.
#pragma once

#include "game/level/round.h"
#include "game/site/site.h"

typedef enum DutyKind {
    DUTY_GATE,       // from outside an entrance
    DUTY_INNER_GATE, // and from inside
    DUTY_ROAD,
    DUTY_LOOKOUT,
    DUTY_CIRCUIT,
    DUTY_DOORS, // from one outer door to another
    DUTY_VAULT,
    DUTY_WORK,
    DUTY_SLEEP,
    DUTY_KIND_COUNT,
} DutyKind;

typedef struct Duty {
    DutyKind kind;
    int area;          // that it is in
    Entrance entrance; // of a gate or a road. The far one stands for a jetty too
    Round round;
    bool needs_bedroll; // to sleep on, since nobody can get onto a bed
} Duty;

typedef ARRAY(Duty) Duties;

// The site must be furnished. They live in its arena.
Duties duties_find(Site *site, int vault);
