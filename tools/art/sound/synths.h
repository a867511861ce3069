// Each of these synthesises one sound.
#pragma once

#include "engine/base/array.h"
#include "tools/art/sound/take.h"

// foley.c
Synth synth_foley, synth_creaking_door, synth_creaking_handle, synth_creaking_lid,
    synth_creaking_lever;

// voices.c
Synth synth_query, synth_alarm, synth_answer, synth_grumble, synth_sigh, synth_murmur;
Synth synth_snore, synth_waking, synth_cough, synth_grunt, synth_groan, synth_cry;

// hound.c
Synth synth_bark, synth_growl, synth_whine, synth_pant;

// signals.c
Synth synth_whistle, synth_horn, synth_alarm_bell;

// outdoors.c
Synth synth_wind, synth_crickets, synth_rain, synth_nightjar, synth_owl;

// music.c
Synth synth_theme, synth_calm, synth_search, synth_chase;
Synth synth_key, synth_loot, synth_caught, synth_won, synth_sting, synth_meter, synth_rewind;
Synth synth_move, synth_choose, synth_back, synth_refuse;
