#include "game/level/guard_kinds.h"

const GuardType GUARD_TYPES[GUARD_KIND_COUNT] = {
    [GUARD_WATCHMAN] = {"watchman", .voice_percent = 100},
    [GUARD_LANTERN] = {"lantern", {{"guard.light", 2500}}, "lantern-creak", .voice_percent = 88},
    [GUARD_HOUND] =
        {"hound",
         {{"guard.range", 3000}, {"guard.smell", 1500}, {"guard.chase", 4800}, {"guard.halt", 250}},
         .tread = "hound-paws",
         .voice_percent = 100,
         .call = CALL_BARK,
         .is_animal = true},
    [GUARD_LOOKOUT] = {"lookout",
                       {{"guard.cone", 30000},
                        {"guard.range", 11000},
                        {"guard.near", 11000},
                        {"guard.dead.ground", 3500},
                        {"guard.rummage", 0},
                        {"noise.shout", 20000}},
                       .tread = "horn-strap",
                       .voice_percent = 108,
                       .response = RESPONSE_SIGNAL,
                       .call = CALL_HORN},
    [GUARD_SERVANT] = {"servant",
                       {{"guard.chase", 3000}, {"guard.fumble", 1500}, {"noise.shout", 2500}},
                       .tread = "servant-steps",
                       .voice_percent = 135,
                       .response = RESPONSE_FLEE},
};
