#include "game/sim/noise_kinds.h"

const NoiseType NOISE_TYPES[NOISE_KIND_COUNT] = {
    [NOISE_STEP] = {"footsteps", "Heard your footsteps", NOISE_OF_PLAYER, 420, 60,
                    .is_trail = true},
    [NOISE_RUNNING] = {"running", "Heard you running", NOISE_OF_PLAYER, 300, 60, .is_trail = true,
                       .startles = true},
    [NOISE_THUD] = {"drop", "Heard you drop", NOISE_OF_PLAYER, 900, 90, .is_trail = false},
    [NOISE_STONE] = {"stone", "Heard your stone land", NOISE_OF_OBJECT, 1200, 95, .is_lure = true},
    [NOISE_SHOUT] = {"shout", "Was told by a shout that you were", NOISE_OF_GUARD, 800, 50,
                     .is_trail = false},
    [NOISE_WHISTLE] = {"whistle", "Heard your whistle", NOISE_OF_PLAYER, 1000, 95, .is_lure = true},
    [NOISE_SMOKE] = {"smoke", "Heard your smoke burst", NOISE_OF_OBJECT, 900, 70, .is_lure = true},
    [NOISE_BARK] = {"bark", "Was told by a hound's bark that you were", NOISE_OF_GUARD, 800, 50,
                    .is_trail = false},
    [NOISE_HORN] = {"horn", "Was told by a lookout's horn that you were", NOISE_OF_GUARD, 1400, 50,
                    .is_trail = false},
    [NOISE_BELL] = {"bell", "Was called by the bell to look", NOISE_OF_GUARD, 1400, 70,
                    .is_trail = false},
};
