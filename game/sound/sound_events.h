// What the player hears of a run, tick by tick.
//
// Nothing is told by sound alone: a guard is heard only while the view shows its sign, its words
// or its footsteps.
//
// A zeroed SoundEvents is ready, and follows any jump to another tick or level.
#pragma once

#include "game/sound/guard_sounds.h"

typedef struct SoundEvents {
    // Of the latest tick:
    SoundList heard;
    Mood alarm;   // the worst that has lately been on show
    double meter; // the fullest that is filling, from 0 to 1

    const Stage *stage;
    Ticks tick;
    Player player;
    Ticks alarm_ends; // unless it is shown again
    GuardSounds guards;
} SoundEvents;

void sound_events_collect(SoundEvents *events, const Sim *sim);
