// The tools that a level grants, in a row: how many of each are left, which is picked, and the
// keys.
#pragma once

#include "game/sim/state.h"
#include "game/widgets/overlay.h"

// What the player has in hand. Zero it for a replay, where nobody picks.
typedef struct ToolInHand {
    bool is_picked;
    Tool tool;
    Prompt prompts[2]; // for using it, and for picking another
    int prompt_count;
} ToolInHand;

// Stones alone are only counted, with the score.
bool tool_belt_shows(const Level *level);

// Returns where it is.
Pane tool_belt_draw(const Overlay *overlay, const Stage *stage, const State *state,
                    const ToolInHand *hand, Vec bottom_left);
