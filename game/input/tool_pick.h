// Which of the thief's tools the player has picked. It is no part of the state, so a rewind or a
// retry leaves it as it is.
#pragma once

#include "game/sim/state.h"

// A zeroed ToolPick has the stones.
typedef struct ToolPick {
    Tool picked;
    bool in_stock[TOOL_COUNT];
    bool has_suggestion;
    Tool suggestion;    // that the moment calls for: smoke in a chase, or the cosh behind a guard
    bool has_suggested; // it, since that moment began
} ToolPick;

// Call it once a frame. A tool that runs out stays picked, or a press too many would use another.
void tool_pick_update(ToolPick *pick, const Stage *stage, const State *state);

// Goes one way or the other, 1 or -1, to the next that is in stock. But the first turn goes to any
// suggestion, whatever was picked, so that a player in a hurry need not look.
void tool_pick_turn(ToolPick *pick, int step);
