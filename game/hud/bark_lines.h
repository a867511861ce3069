// What each kind of guard says. Each line tells what the guard has noticed, and so what it will do.
#pragma once

#include "game/sim/sim.h"

// What a guard has reason to speak of: any Cause, or one of these.
typedef enum Remark {
    REMARK_SECOND_WHISTLE = CAUSE_COUNT,
    REMARK_WOKEN,     // by a noise
    REMARK_STONE,     // which a hound runs after
    REMARK_TO_BELL,   // a servant has seen the thief, and runs there
    REMARK_RUMMAGING, // it has begun to open a hiding place
    REMARK_COUNT,
} Remark;

// `turn` picks among the ways of putting it. Only CAUSE_NONE has none, and gives NULL.
const char *bark_line(GuardKind kind, Remark remark, uint32_t turn);
