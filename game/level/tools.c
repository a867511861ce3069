#include "game/level/tools.h"

const ToolType TOOL_TYPES[TOOL_COUNT] = {
    [TOOL_STONE] = {"stones", "throw", "Stone", .is_aimed = true, .is_spent = true},
    [TOOL_WHISTLE] = {"whistle", "whistle", "Whistle", .is_spent = false},
    [TOOL_SMOKE] = {"smoke", "smoke", "Smoke", .is_aimed = true, .is_spent = true},
    [TOOL_COSH] = {"coshes", "cosh", "Cosh", .is_spent = true},
};
