// What the player hears of the guards: their steps, voices, calls and breathing.
#pragma once

#include "game/sound/sound_placing.h"

// A guard as it was on the tick before.
typedef struct HeardGuard {
    Point position;
    Fixed walked; // since the last footstep
    bool is_left; // which was with the left foot
    bool is_asleep;
} HeardGuard;

typedef struct GuardSounds {
    HeardGuard guards[LEVEL_GUARD_LIMIT];
    Ticks speech_ends; // before which only a shout of alarm is heard
    Ticks shout_ends, call_ends, tread_ends, breath_ends;
} GuardSounds;

// For zeroed GuardSounds, at any tick.
void guard_sounds_start(GuardSounds *sounds, const Sim *sim);

// Adds those of the latest tick. Of a crowd, only the nearest is heard.
void guard_sounds_collect(GuardSounds *sounds, const Sim *sim, SoundList *heard);

// Whether the view shows this guard's sign.
bool guard_sounds_is_shown(const Sim *sim, const Guard *guard);
