// Turns a mix down just before it would clip, and slowly up again afterwards.
//
// It sees what is coming by holding one block back. A zeroed Limiter is ready.
#pragma once

#include <stdint.h>

enum { BLOCK_FRAMES = 128, STEREO = 2 };

// No sample comes out beyond this share of full scale, which is -1 dB.
#define LIMITER_CEILING 0.89F

// Full scale is 1.
typedef struct MixBlock {
    float frames[BLOCK_FRAMES][STEREO];
} MixBlock;

typedef struct Limiter {
    MixBlock held;
    float held_cut; // the least share by which that block must be turned down
    float cut;      // at its start
} Limiter;

// Takes in a block, and gives out the one before.
void limiter_pass(Limiter *limiter, const MixBlock *next, int16_t out[BLOCK_FRAMES][STEREO]);
