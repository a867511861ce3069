#include "game/input/tool_pick.h"

#include "game/sim/smoke.h"
#include "game/sim/tool_use.h"

static bool is_chased(const Stage *stage, const State *state) {
    for (int i = 0; i < stage->level->guards.count; i++) {
        if (state->guards[i].mood == MOOD_CHASING) {
            return true;
        }
    }
    return false;
}

static bool would_work(const Stage *stage, const State *state, Tool tool) {
    return tool_available(stage, state, tool).refusal == REFUSAL_NONE;
}

static void step_to_next(ToolPick *pick, int step) {
    for (int i = 1; i < TOOL_COUNT; i++) {
        const Tool tool = (Tool)(((int)pick->picked + TOOL_COUNT + i * step) % TOOL_COUNT);
        if (pick->in_stock[tool]) {
            pick->picked = tool;
            return;
        }
    }
}

void tool_pick_update(ToolPick *pick, const Stage *stage, const State *state) {
    for (Tool tool = 0; tool < TOOL_COUNT; tool++) {
        pick->in_stock[tool] = state->player.tools[tool] > 0;
    }
    if (stage->level->tools[pick->picked] == 0) {
        step_to_next(pick, 1);
    }
    const bool needs_smoke = would_work(stage, state, TOOL_SMOKE) && is_chased(stage, state) &&
                             !smoke_covers(stage, state, state->player.position);
    const Tool suggestion = needs_smoke ? TOOL_SMOKE : TOOL_COSH;
    pick->has_suggestion = needs_smoke || would_work(stage, state, TOOL_COSH);
    pick->has_suggested &= pick->has_suggestion && suggestion == pick->suggestion;
    pick->suggestion = suggestion;
}

void tool_pick_turn(ToolPick *pick, int step) {
    if (pick->has_suggestion && !pick->has_suggested) {
        pick->picked = pick->suggestion;
        pick->has_suggested = true;
    } else {
        step_to_next(pick, step);
    }
}
