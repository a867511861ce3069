#include "tools/art/props/finish.h"

#include "engine/terrain/noise.h"

const Finish OAK = {GRAIN_WOOD, .colour = {158, 114, 76}};
const Finish WALNUT = {GRAIN_WOOD, .colour = {106, 72, 54}};
const Finish DEAL = {GRAIN_WOOD, .colour = {196, 162, 116}};
const Finish DRIFTWOOD = {GRAIN_WOOD, .colour = {140, 122, 102}};
const Finish BARK = {GRAIN_STRAW, .colour = {102, 76, 56}};
const Finish OAK_BOARDS = {GRAIN_BOARDS, .colour = {162, 118, 78}};
const Finish WALNUT_BOARDS = {GRAIN_BOARDS, .colour = {110, 76, 56}};
const Finish DEAL_BOARDS = {GRAIN_BOARDS, .colour = {194, 158, 112}};

const Finish STONE = {GRAIN_STONE, .colour = {172, 170, 170}};
const Finish DARK_STONE = {GRAIN_STONE, .colour = {114, 114, 122}};
const Finish MARBLE = {GRAIN_STONE, .colour = {216, 214, 208}};
const Finish ASHLAR = {GRAIN_BRICKS, .colour = {176, 170, 164}};
const Finish BRICK = {GRAIN_BRICKS, .colour = {180, 106, 80}};
const Finish SOOT = {GRAIN_BRICKS, .colour = {120, 84, 70}};
const Finish CLAY = {GRAIN_CLOTH, .colour = {192, 112, 74}};
const Finish SOIL = {GRAIN_LEAVES, .colour = {82, 60, 46}};

const Finish LINEN = {GRAIN_CLOTH, .colour = {224, 220, 208}};
const Finish CANVAS = {GRAIN_CLOTH, .colour = {214, 200, 166}};
const Finish SACKING = {GRAIN_CLOTH, .colour = {186, 164, 124}, .lumps = 0.016};
const Finish CRIMSON = {GRAIN_CLOTH, .colour = {164, 46, 54}};
const Finish BLUE = {GRAIN_CLOTH, .colour = {62, 88, 156}};
const Finish GREEN = {GRAIN_CLOTH, .colour = {66, 122, 82}};
const Finish OCHRE = {GRAIN_CLOTH, .colour = {204, 164, 92}};
const Finish LEATHER = {GRAIN_CLOTH, .colour = {122, 74, 46}};
const Finish PAPER = {GRAIN_PLAIN, .colour = {236, 224, 192}};
const Finish ROPE = {GRAIN_WICKER, .colour = {204, 178, 126}};

const Finish IRON = {GRAIN_METAL, .colour = {66, 68, 80}};
const Finish STEEL = {GRAIN_METAL, .colour = {164, 174, 192}};
const Finish PEWTER = {GRAIN_METAL, .colour = {146, 152, 162}};
const Finish COPPER = {GRAIN_METAL, .colour = {176, 102, 66}};
const Finish GOLD = {GRAIN_METAL, .colour = {262, 196, 62}};

const Finish STRAW = {GRAIN_STRAW, .colour = {206, 174, 98}};
const Finish WICKER = {GRAIN_WICKER, .colour = {186, 142, 82}};
const Finish LEAVES = {GRAIN_LEAVES, .colour = {72, 128, 70}, .lumps = 0.012};
const Finish WATER = {GRAIN_WATER, .colour = {62, 128, 170}};
const Finish BREAD = {GRAIN_CLOTH, .colour = {210, 150, 82}};
const Finish HOLLOW = {GRAIN_UNLIT, .colour = {8, 6, 12}};
const Finish EMBER = {GRAIN_UNLIT, .colour = {255, 132, 44}};

#define BOARD_WIDTH 0.125
#define STRIPE_WIDTH 0.11

static double streaks(uint32_t seed, Vec uv, double along, double across) {
    return noise_at(seed, (Vec){uv.x * along, uv.y * across}, 1);
}

// From 0 on a joint to 1 clear of it, for joints at whole numbers.
static double clear_of_joint(double position, double width) {
    return real_ease(0.3 * width, width, 0.5 - fabs(position - real_floor(position) - 0.5));
}

static double boards(uint32_t seed, Vec uv) {
    const double across = uv.y / BOARD_WIDTH;
    const int board = real_floor(across);
    return (1 + 0.09 * noise_at_lattice(seed, board, 0) +
            0.07 * streaks(seed + (uint32_t)board, uv, 2, 40)) *
           real_mix(0.55, 1, clear_of_joint(across, 0.09));
}

static double bricks(uint32_t seed, Vec uv) {
    const double up = uv.x / 0.095;
    const int course = real_floor(up);
    const double along = uv.y / 0.19 + 0.5 * course;
    return (1 + 0.13 * noise_at_lattice(seed, course, real_floor(along))) *
           real_mix(0.58, 1, clear_of_joint(up, 0.12) * clear_of_joint(along, 0.06));
}

static double wicker(Vec uv) {
    const int stake = real_floor(uv.y / 0.06);
    return real_mix(0.66, 1.08, clear_of_joint(uv.x / 0.05 + 0.5 * stake, 0.35));
}

static bool is_odd(double position) {
    return real_floor(position / STRIPE_WIDTH + 0.5) % 2 != 0;
}

static double brightness(Grain grain, uint32_t seed, Vec uv) {
    switch (grain) {
    case GRAIN_WOOD:
        return 1 + 0.1 * streaks(seed, uv, 2, 40);
    case GRAIN_BOARDS:
        return boards(seed, uv);
    case GRAIN_STRAW:
        return 1 + 0.22 * streaks(seed, uv, 6, 52) + 0.08 * streaks(seed + 1, uv, 4, 12);
    case GRAIN_STONE:
        return 1 + 0.07 * noise_at(seed, uv, 8) + 0.035 * noise_at(seed + 1, uv, 26);
    case GRAIN_BRICKS:
        return bricks(seed, uv);
    case GRAIN_CLOTH:
        return 1 + 0.05 * streaks(seed, uv, 4, 12);
    case GRAIN_WICKER:
        return wicker(uv);
    case GRAIN_LEAVES:
        return 1 + 0.3 * noise_at(seed, uv, 30);
    case GRAIN_WATER:
        return 1 + 0.45 * real_ease(0.3, 0.7, streaks(seed, uv, 7, 22));
    default:
        return 1;
    }
}

Colour finish_colour(const Finish *finish, uint32_t seed, Vec uv) {
    if (finish->grain == GRAIN_STRIPES) {
        return is_odd(uv.y) ? finish->other : finish->colour;
    }
    if (finish->grain == GRAIN_CHECKS) {
        return colour_mix(finish->colour, finish->other, (is_odd(uv.x) + is_odd(uv.y)) / 2.0);
    }
    return colour_scale(finish->colour, brightness(finish->grain, seed, uv));
}
