// One sound, as the player hears it from where it is made.
#pragma once

#include "game/sim/sim.h"
#include "game/sound/bank.h"

// Within this many hexes an alerted guard's sign is shown, even through walls.
#define SOUND_SIGN_REACH 8.0
// About this many are in the window every way, whatever its shape. Near sounds fade out by then.
#define SOUND_NEAR_REACH 6.0

// A zeroed SoundEvent is silent.
typedef struct SoundEvent {
    ClipId clip;
    double gain;
    double pan; // from -1, west of the player, to 1
    double pitch;
    double delay_seconds;
    bool is_outside; // so a hiding place muffles it
} SoundEvent;

// Each event, and a few things for which there is none.
enum { MOST_HEARD = MOST_EVENTS + 16 };

typedef struct SoundList {
    SoundEvent items[MOST_HEARD];
    int count;
} SoundList;

// It leaves out what is silent, or finds no room.
void sound_list_add(SoundList *list, SoundEvent sound);

static inline SoundEvent sound_at_hand(ClipId clip) {
    return (SoundEvent){clip, .gain = 1, .pitch = 1};
}

static inline SoundEvent sound_delayed(SoundEvent sound, double seconds) {
    sound.delay_seconds += seconds;
    return sound;
}

SoundEvent sound_placed(const Sim *sim, ClipId clip, Point place);

// For what is shown only where it happens, and has no sign at the edge of the window.
SoundEvent sound_placed_if_near(const Sim *sim, ClipId clip, Point place);

// How the ground sounds under a foot and under a stone.
typedef struct Surface {
    ClipId step, stone;
} Surface;

Surface sound_surface_at(const Sim *sim, Point place);
