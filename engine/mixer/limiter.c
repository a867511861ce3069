#include "engine/mixer/limiter.h"

#include "engine/base/vec.h"

// The share of a cut that is left a block later. Half is left after about 0.2 seconds.
#define CUT_KEPT 0.99F

static float cut_needed(const MixBlock *block) {
    float peak = LIMITER_CEILING;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < STEREO; side++) {
            const float size = fabsf(block->frames[i][side]);
            peak = size > peak ? size : peak;
        }
    }
    return 1 - LIMITER_CEILING / peak;
}

// The cut is deep enough at both ends of the held block, and so all the way between them.
void limiter_pass(Limiter *limiter, const MixBlock *next, int16_t out[BLOCK_FRAMES][STEREO]) {
    const float next_cut = cut_needed(next);
    const float eased = limiter->cut > 1e-6F ? limiter->cut * CUT_KEPT : 0;
    const float end_cut = fmaxf(fmaxf(limiter->held_cut, next_cut), eased);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        const float gain =
            1 - float_mix(limiter->cut, end_cut, float_ease(0, BLOCK_FRAMES, (float)i));
        for (int side = 0; side < STEREO; side++) {
            out[i][side] = (int16_t)lrintf(limiter->held.frames[i][side] * gain * INT16_MAX);
        }
    }
    *limiter = (Limiter){*next, next_cut, end_cut};
}
