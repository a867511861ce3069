// Each of these performs one sound.
#pragma once

#include "engine/base/array.h"
#include "tools/art/sound/take.h"

// foley.c
Performer perform_foley, perform_creaking_door, perform_creaking_handle;

// voices.c
Performer perform_query, perform_alarm, perform_answer, perform_grumble, perform_sigh;

// outdoors.c
Performer perform_wind, perform_crickets, perform_rain, perform_nightjar, perform_owl;

// music.c
Performer perform_theme, perform_calm, perform_search, perform_chase;
Performer perform_key, perform_loot, perform_caught, perform_won, perform_meter, perform_rewind;
Performer perform_move, perform_choose, perform_back, perform_refuse;
