// What had turned a guard, in a player's words.
#pragma once

#include "game/why/lead_up.h"

// For JSON.
const char *stimulus_name(const Stimulus *stimulus);

// Such as "Heard your whistle in cell 3,2, at 0:04.1".
const char *stimulus_words(Arena *arena, const Stage *stage, const LeadUp *lead_up,
                           const Stimulus *stimulus);

// Such as "when you took the chalice".
const char *trigger_words(Arena *arena, const Level *level, int trigger);

static inline Text guard_name_of(const Stage *stage, int guard) {
    return stage->level->guards.items[guard].name;
}
