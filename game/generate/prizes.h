// What there is to steal, by the room that it would be kept in.
#pragma once

#include "game/site/purposes.h"

typedef struct Prize {
    Purpose room;
    const char *kind; // of loot
    const char *called;
    // Only what is worth a heist has these. The rest is optional loot.
    const char *reason; // which opens the brief. %s is the place
    const char *after;
} Prize;

extern const Prize PRIZES[];
extern const int PRIZE_COUNT;
