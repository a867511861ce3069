// A level's hint, with the player's own keys in place of {move}, {crouch} and the like.
#pragma once

#include "game/widgets/overlay.h"

enum { MOST_HINT_KEYS = 24 };

// Each prompt's action is the word that stands between the braces.
typedef struct HintKeys {
    Prompt prompts[MOST_HINT_KEYS];
    int count;
} HintKeys;

// NULL if there is no such word.
const KeyLabel *hint_key(const HintKeys *keys, Text word);

typedef struct HintLayout {
    Text text;
    Pane panel; // round the words, for the caller to draw
} HintLayout;

// It takes as many lines as it needs, so divide a long hint into pages first.
HintLayout hint_lay_out(const Overlay *overlay, Text hint, const HintKeys *keys, Vec bottom_centre);
void hint_draw(const Overlay *overlay, const HintLayout *layout, const HintKeys *keys,
               double opacity);
