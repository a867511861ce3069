#include "game/level/guard_kinds.h"

const GuardType GUARD_TYPES[GUARD_KIND_COUNT] = {
    [GUARD_WATCHMAN] = {"watchman", .voice_percent = 100},
    [GUARD_LANTERN] = {"lantern", {{"guard.light", 2500}}, "lantern-creak", 88},
};
