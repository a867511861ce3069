// Each of these synthesises one sound.
#pragma once

#include "engine/base/array.h"
#include "tools/art/sound/take.h"

// foley.c
Synth synth_foley, synth_creaking_door, synth_creaking_handle;

// voices.c
Synth synth_query, synth_alarm, synth_answer, synth_grumble, synth_sigh;

// outdoors.c
Synth synth_wind, synth_crickets, synth_rain, synth_nightjar, synth_owl;

// music.c
Synth synth_theme, synth_calm, synth_search, synth_chase;
Synth synth_key, synth_loot, synth_caught, synth_won, synth_meter, synth_rewind;
Synth synth_move, synth_choose, synth_back, synth_refuse;
