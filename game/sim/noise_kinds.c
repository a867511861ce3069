#include "game/sim/noise_kinds.h"

const NoiseType NOISE_TYPES[NOISE_KIND_COUNT] = {
    [NOISE_STEP] = {"footsteps", "Heard your footsteps", NOISE_OF_PLAYER, 420, 60,
                    .is_trail = true},
    [NOISE_RUNNING] = {"running", "Heard you running", NOISE_OF_PLAYER, 300, 60, .is_trail = true,
                       .startles = true},
    [NOISE_THUD] = {"drop", "Heard you drop", NOISE_OF_PLAYER, 900, 90, .is_trail = false},
    [NOISE_STONE] = {"stone", "Heard your stone land", NOISE_OF_OBJECT, 1200, 95,
                     .is_trail = false},
    [NOISE_SHOUT] = {"shout", "Was told by a shout that you were", NOISE_OF_GUARD, 800, 50,
                     .is_trail = false},
};
