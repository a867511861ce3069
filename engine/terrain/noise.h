// Smooth, seeded noise: a pure function of position, so that chunks baked apart meet with no seam.
#pragma once

#include "engine/base/vec.h"

// From -1 to 1, for a point of the whole-number lattice.
static inline double noise_at_lattice(uint32_t seed, int x, int y) {
    return hash_mix(seed + (uint32_t)x * 0x27D4EB2DU + (uint32_t)y * 0x165667B1U) / 2147483648.0 -
           1;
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
