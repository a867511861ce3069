// The grounds that a level can name. They are grey, since the game gives them the fog's colour.
#include "tools/art/pattern.h"
#include "tools/art/surfaces.h"

const char *const BACKDROP_NAMES[BACKDROP_COUNT] = {"mist", "sea", "treetops"};

static double billows(uint32_t seed, Vec uv) {
    return pattern_clouds(seed, uv, 4) + 0.22 * fabs(pattern_clouds(seed + 3, uv, 15));
}

// Banks of cloud, paler on the side toward the moon.
static double mist(uint32_t seed, Vec uv) {
    const Vec drift = {0.015 * pattern_clouds(seed + 1, uv, 5),
                       0.015 * pattern_clouds(seed + 2, uv, 5)};
    const Vec at = vec_add(uv, drift);
    const double cloud = billows(seed, at);
    const double moonward = billows(seed, vec_add(at, (Vec){0.008, -0.008}));
    return 0.48 + 0.26 * cloud + 0.45 * (cloud - moonward);
}

static double sea(uint32_t seed, Vec uv) {
    const Vec bent = {uv.x, uv.y + 0.012 * pattern_clouds(seed + 1, uv, 9)};
    const double swell =
        pattern_noise(seed, bent, 14, 56) + 0.4 * pattern_noise(seed + 2, bent, 37, 110);
    const double moonlit = 0.6 + 0.6 * pattern_clouds(seed + 3, uv, 3);
    return 0.44 + 0.1 * swell + 0.45 * moonlit * real_ease(0.35, 0.9, swell);
}

static double treetops(uint32_t seed, Vec uv) {
    const Piece crown = pattern_pieces(seed, uv, 56);
    const double tone = 0.42 + 0.12 * piece_trait(crown.id, 0) +
                        0.2 * (crown.offset.x - crown.offset.y) -
                        0.3 * vec_dot(crown.offset, crown.offset);
    const double cloud = mist(seed + 1, uv);
    return real_mix(tone, cloud + 0.08, real_ease(0.35, 0.75, cloud));
}

double backdrop_grey(int backdrop, uint32_t seed, Vec uv) {
    static double (*const PATTERNS[BACKDROP_COUNT])(uint32_t, Vec) = {mist, sea, treetops};
    return PATTERNS[backdrop](seed, uv);
}
