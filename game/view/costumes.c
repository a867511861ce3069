#include "game/view/costumes.h"

static const Colour SKIN = {240, 198, 160};
static const Colour LEATHER = {74, 56, 50};
static const Colour STEEL = {156, 168, 192};
static const Colour BRASS = {240, 196, 90};
// Every guard wears some of it.
static const Colour TUNIC = {196, 52, 50};

// Slight and quick: a tailed hood, and a cloak that streams out with speed.
static void dress_thief(Puppet *puppet) {
    static const Colour CLOAK = {30, 132, 158};
    static const Colour HOOD = {80, 204, 216};
    static const Colour BLACKS = {30, 40, 66};
    const double lean = puppet->lean;
    const Joint head = {lean * 1.35, 0, puppet->shoulders + 0.125 - 0.02 * puppet->crouch};
    puppet_add_legs(puppet, (Colour){52, 68, 104}, BLACKS);
    puppet_add(puppet, (Joint){0.01, 0, puppet->hips + 0.03},
               (Joint){lean + 0.01, 0, puppet->shoulders - 0.05}, 0.08, 0.1, (Colour){50, 70, 112});
    for (int fold = -1; fold <= 1; fold++) {
        const Joint hem = {lean / 2 - 0.13 - 0.27 * puppet->pace + 0.03 * fold * fold,
                           (0.115 + 0.045 * puppet->crouch) * fold + 0.035 * puppet->swing,
                           puppet->hips * (0.62 + 0.75 * puppet->pace) +
                               0.02 * fold * puppet->swing};
        puppet_add(puppet, (Joint){lean - 0.04, 0.06 * fold, puppet->shoulders}, hem, 0.062, 0.075,
                   colour_scale(CLOAK, fold == 0 ? 1.15 : 1));
    }
    for (int side = -1; side <= 1; side += 2) {
        puppet_add_arm(puppet, side, puppet_hand(puppet, side, 0.04 - 0.15 * puppet->swing * side),
                       CLOAK, SKIN);
    }
    const Joint tail = {head.forward - 0.17 - 0.12 * puppet->pace, 0.03 * puppet->swing,
                        head.up - 0.13 + 0.1 * puppet->pace};
    puppet_add(puppet, (Joint){head.forward - 0.05, 0, head.up - 0.01}, tail, 0.07, 0.018, HOOD);
    puppet_add_ball(puppet, head, 0.11, HOOD);
    puppet_add_ball(puppet, (Joint){head.forward + 0.04, 0, head.up}, 0.082, (Colour){14, 40, 58});
    puppet_add_ball(puppet, (Joint){head.forward + 0.058, 0, head.up + 0.002}, 0.062, SKIN);
    puppet_add_eyes(puppet, (Joint){head.forward + 0.085, 0, head.up + 0.018});
}

// The spear comes down to the charge as the guard breaks into a run.
static void add_spear(Puppet *puppet, Joint hand) {
    const Vec shaft = vec_polar(0.12 + 1.2 * real_ease(0.5, 0.8, puppet->pace), 1);
    const double lengths[] = {-0.3, 0.55, 0.72};
    Joint along[3];
    for (int i = 0; i < 3; i++) {
        along[i] = (Joint){hand.forward + shaft.y * lengths[i], hand.right + 0.02,
                           hand.up + shaft.x * lengths[i]};
    }
    puppet_add(puppet, along[0], along[1], 0.014, 0.014, (Colour){170, 126, 80});
    puppet_add(puppet, along[1], along[2], 0.032, 0.004, colour_scale(STEEL, 1.35));
}

// Broad and square: a brimmed helmet, steel shoulders, a shield and a spear.
static void dress_watchman(Puppet *puppet) {
    const double lean = puppet->lean;
    const double chest = puppet->shoulders - 0.06;
    const double head = puppet->shoulders + 0.13;
    puppet_add_legs(puppet, (Colour){104, 100, 112}, LEATHER);
    puppet_add(puppet, (Joint){0, 0, puppet->hips + 0.01}, (Joint){lean, 0, chest}, 0.115, 0.09,
               colour_scale(TUNIC, 0.8));
    puppet_add(puppet, (Joint){lean, -0.04, chest}, (Joint){lean, 0.04, chest}, 0.115, 0.115,
               TUNIC);
    puppet_add_ball(puppet, (Joint){lean + 0.1, 0, chest + 0.02}, 0.03, BRASS);
    for (int side = -1; side <= 1; side += 2) {
        puppet_add_ball(puppet, (Joint){lean, 0.14 * side, puppet->shoulders + 0.01}, 0.06,
                        colour_scale(STEEL, 0.85));
    }
    const Joint left = puppet_add_arm(
        puppet, -1, puppet_hand(puppet, -1, 0.06 + 0.08 * puppet->swing), TUNIC, LEATHER);
    const Joint shield = {left.forward + 0.04, left.right - 0.03, left.up + 0.06};
    puppet_add(puppet, shield, (Joint){shield.forward, shield.right, shield.up - 0.12}, 0.085,
               0.035, (Colour){120, 130, 156});
    add_spear(puppet, puppet_add_arm(puppet, 1, puppet_hand(puppet, 1, 0.1), TUNIC, LEATHER));
    puppet_add_ball(puppet, (Joint){lean + 0.04, 0, head - 0.025}, 0.08, SKIN);
    puppet_add_eyes(puppet, (Joint){lean + 0.105, 0, head + 0.005});
    const Vec brim = vec_scale((Vec){puppet->forward.x, -puppet->forward.y}, 0.095);
    puppet_add(puppet, (Joint){lean - brim.x, -brim.y, head + 0.05},
               (Joint){lean + brim.x, brim.y, head + 0.05}, 0.02, 0.02, colour_scale(STEEL, 0.7));
    puppet_add_ball(puppet, (Joint){lean - 0.01, 0, head + 0.07}, 0.082, STEEL);
    puppet_add(puppet, (Joint){lean + 0.01, 0, head + 0.18}, (Joint){lean - 0.13, 0, head + 0.17},
               0.02, 0.036, TUNIC);
}

// Tall and tapering: a long coat, a wide-brimmed hat, a white beard, and a lantern held out high.
static void dress_lantern_bearer(Puppet *puppet) {
    static const Colour COAT = {150, 38, 58};
    static const Colour FELT = {62, 52, 78};
    static const Colour BEARD = {236, 232, 224};
    const double lean = puppet->lean + 0.02;
    const double head = puppet->shoulders + 0.12;
    puppet_add_legs(puppet, FELT, LEATHER);
    for (int fold = -1; fold <= 1; fold += 2) {
        const Joint hem = {0.05 * fold * puppet->swing - 0.1 * puppet->pace, 0.06 * fold,
                           puppet->hips - 0.08};
        puppet_add(puppet, (Joint){lean, 0.02 * fold, puppet->shoulders - 0.06}, hem, 0.085, 0.115,
                   COAT);
    }
    puppet_add(puppet, (Joint){lean, -0.06, puppet->shoulders - 0.02},
               (Joint){lean, 0.06, puppet->shoulders - 0.02}, 0.085, 0.085, TUNIC);
    puppet_add_arm(puppet, -1, puppet_hand(puppet, -1, 0.02 + 0.12 * puppet->swing), COAT, SKIN);
    const Joint held = {lean + 0.31, 0.21, puppet->shoulders + 0.17};
    puppet_add_lantern(puppet, puppet_add_arm(puppet, 1, held, TUNIC, SKIN), 1.3);
    puppet_add_ball(puppet, (Joint){lean + 0.04, 0, head - 0.02}, 0.08, SKIN);
    puppet_add(puppet, (Joint){lean + 0.075, 0, head - 0.075}, (Joint){lean + 0.1, 0, head - 0.12},
               0.064, 0.042, BEARD);
    puppet_add_eyes(puppet, (Joint){lean + 0.105, 0, head + 0.01});
    // The brim lies across the picture, whichever way the head is turned.
    const Vec brim = vec_scale((Vec){puppet->forward.x, -puppet->forward.y}, 0.15);
    puppet_add(puppet, (Joint){lean - brim.x, -brim.y, head + 0.075},
               (Joint){lean + brim.x, brim.y, head + 0.075}, 0.028, 0.028, FELT);
    puppet_add_ball(puppet, (Joint){lean, 0, head + 0.115}, 0.066, BRASS);
    puppet_add(puppet, (Joint){lean, 0, head + 0.145}, (Joint){lean - 0.02, 0, head + 0.195}, 0.068,
               0.052, FELT);
}

const Costume COSTUME_THIEF = {dress_thief};

const Costume GUARD_COSTUMES[GUARD_KIND_COUNT] = {
    [GUARD_WATCHMAN] = {dress_watchman},
    [GUARD_LANTERN] = {dress_lantern_bearer},
};
