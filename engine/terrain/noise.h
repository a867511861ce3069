// Smooth, seeded noise: a pure function of position, so that chunks baked apart meet with no seam.
#pragma once

#include "engine/base/vec.h"

// From -1 to 1, for a point of the whole-number lattice.
static inline double noise_at_lattice(uint32_t seed, int x, int y) {
    const uint32_t hash = hash_mix(seed + (uint32_t)x * 0x27D4EB2DU + (uint32_t)y * 0x165667B1U);
    // Signed, since vectors cannot convert what is unsigned.
    return (int32_t)(hash - 0x80000000U) / 2147483648.0;
}

// From -1 to 1, with about `frequency` bumps to a hex.
static inline double noise_at(uint32_t seed, Vec p, double frequency) {
    // Turned off the axes, where the lattice would show.
    const Vec q = {(0.8 * p.x + 0.6 * p.y) * frequency, (0.8 * p.y - 0.6 * p.x) * frequency};
    const int x = real_floor(q.x);
    const int y = real_floor(q.y);
    const double across = real_ease(0, 1, q.x - x);
    return real_mix(
        real_mix(noise_at_lattice(seed, x, y), noise_at_lattice(seed, x + 1, y), across),
        real_mix(noise_at_lattice(seed, x, y + 1), noise_at_lattice(seed, x + 1, y + 1), across),
        real_ease(0, 1, q.y - y));
}

// Two of them added up: one broad, and one fine.
typedef struct Octaves {
    uint32_t seed; // the fine one takes the next
    double broad_frequency, fine_frequency;
    double broad_gain, fine_gain;
} Octaves;

static inline double noise_of_octaves(Octaves octaves, Vec p) {
    return octaves.broad_gain * noise_at(octaves.seed, p, octaves.broad_frequency) +
           octaves.fine_gain * noise_at(octaves.seed + 1, p, octaves.fine_frequency);
}
