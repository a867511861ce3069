// Which loops are playing, and how loud: the music, the ambience and the two held effects.
#pragma once

#include "engine/mixer/mixer.h"
#include "game/sound/bank.h"
#include "game/sound/sound.h"

typedef enum Bus { BUS_WORLD, BUS_MENUS, BUS_MUSIC, BUS_AMBIENCE } Bus;

// All that the loops depend on.
typedef struct LoopState {
    SoundScene scene;
    Ambience ambience;
    Mood alarm;
    double meter;   // from 0 to 1
    bool run_over;  // the music makes room for the result
    bool is_hidden; // the world is muffled
} LoopState;

// Gives the mixer its loops, all silent.
void loops_start(Mixer *mixer, const Bank *bank);

// Fades each loop toward where the loops wants it.
void loops_follow(Mixer *mixer, const LoopState *loops);
