// Using the thief's tools. The preview of each and its use both come from here.
#pragma once

#include "game/sim/sim.h"

typedef struct ToolUse {
    Refusal refusal;
    int guard; // whom a cosh would strike, or is within reach of; or NO_GUARD
} ToolUse;

// What a tool would do now. Where a throw would land is in throw.h.
ToolUse tool_available(const Stage *stage, const State *state, Tool tool);

// `aim` counts only for a tool that is aimed. One that is refused is not spent.
void tool_use(Sim *sim, Tool tool, Point aim);

Verb tool_verb(Tool tool);
