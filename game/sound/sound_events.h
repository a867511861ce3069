// What the player hears of a run, tick by tick.
//
// Nothing is told by sound alone: a guard is heard only while the view shows its sign, its words
// or its footsteps.
//
// A zeroed SoundEvents is ready, and follows any jump to another tick or level.
#pragma once

#include "game/sim/sim.h"
#include "game/sound/bank.h"

// Within this many hexes an alerted guard's sign is shown, even through walls.
#define SOUND_SIGN_REACH 8.0
// About this many are in the window every way, whatever its shape. Near sounds fade out by then.
#define SOUND_NEAR_REACH 6.0

// Each event, and a few things for which there is none.
enum { MOST_HEARD = MOST_EVENTS + 9 };

typedef struct SoundEvent {
    ClipId clip;
    double gain;
    double pan; // from -1, west of the player, to 1
    double pitch;
    double delay_seconds;
} SoundEvent;

typedef struct Footsteps {
    Point position;
    Fixed walked; // since the last footstep
    bool is_left; // which was with the left foot
} Footsteps;

typedef struct SoundEvents {
    // Of the latest tick:
    SoundEvent heard[MOST_HEARD];
    int heard_count;
    Mood alarm;   // the worst that has lately been on show
    double meter; // the fullest that is filling, from 0 to 1

    const Stage *stage;
    Ticks tick;
    Player player;
    Footsteps guards[LEVEL_GUARD_LIMIT];
    Ticks alarm_ends;  // unless it is shown again
    Ticks speech_ends; // before which only a shout of alarm is heard
    Ticks shout_ends;
    Ticks tread_ends;
} SoundEvents;

void sound_events_collect(SoundEvents *events, const Sim *sim);
