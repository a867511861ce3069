// A level's hint, with the player's own keys in place of {move}, {crouch} and the like.
#pragma once

#include "game/view/overlay.h"

enum { MOST_HINT_KEYS = 24 };

// Each prompt's action is the word that stands between the braces.
typedef struct HintKeys {
    Prompt prompts[MOST_HINT_KEYS];
    int count;
} HintKeys;

// NULL if there is no such word.
const KeyLabel *hint_key(const HintKeys *keys, Text word);

// On a panel that stands on `bottom_centre`.
void hint_draw(const Overlay *overlay, Text hint, const HintKeys *keys, Vec bottom_centre,
               double opacity);
