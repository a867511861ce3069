#include "game/view/figure.h"

#include "engine/paint/shapes.h"

enum { MOST_LIMBS = 32 };

// Hexes walked in one cycle of two steps.
#define STRIDE 1.15

#define STANDING_HIPS 0.29

// From the figure's feet, in hexes.
typedef struct Joint {
    double forward, right, up;
} Joint;

typedef struct Limb {
    Capsule capsule; // in pixels
    Colour colour;
    double nearness; // to the viewer
} Limb;

typedef struct Puppet {
    Vec feet; // in pixels
    Vec forward;
    double scale;
    double swing, lift;           // of the right leg, from -1 to 1
    double crouch;                // from 0 to 1
    double hips, shoulders, lean; // two heights, and how far the shoulders are ahead
    Limb limbs[MOST_LIMBS];
    int count;
} Puppet;

static const Colour OUTLINE = {10, 12, 22};
static const Colour SKIN = {240, 198, 160};
static const Colour LEATHER = {74, 56, 50};
static const Colour STEEL = {156, 168, 192};

static Vec ground_offset(const Puppet *puppet, Joint joint) {
    return vec_along(vec_scale(puppet->forward, joint.forward), vec_right(puppet->forward),
                     joint.right);
}

static Vec project(const Puppet *puppet, Joint joint) {
    const Vec ground = ground_offset(puppet, joint);
    return vec_along(puppet->feet, (Vec){ground.x, ground.y * 0.7 - joint.up}, puppet->scale);
}

// Limbs are kept from far to near. The viewer is to the south and above.
static void add(Puppet *puppet, Joint a, Joint b, double a_radius, double b_radius, Colour colour) {
    const Limb limb = {
        {project(puppet, a), project(puppet, b), a_radius * puppet->scale,
         b_radius * puppet->scale},
        colour,
        ground_offset(puppet, a).y + ground_offset(puppet, b).y + 0.7 * (a.up + b.up),
    };
    int index = puppet->count++;
    for (; index > 0 && puppet->limbs[index - 1].nearness > limb.nearness; index--) {
        puppet->limbs[index] = puppet->limbs[index - 1];
    }
    puppet->limbs[index] = limb;
}

static void add_ball(Puppet *puppet, Joint centre, double radius, Colour colour) {
    add(puppet, centre, centre, radius, radius, colour);
}

// Knees bend as the hips sink, and a foot lifts as it swings forward.
static void add_legs(Puppet *puppet, Colour hose, Colour boots) {
    for (int side = -1; side <= 1; side += 2) {
        const double swing = puppet->swing * side;
        const double lift = 0.07 * real_max(puppet->lift * side, 0);
        const Joint foot = {0.19 * swing, 0.065 * side, 0.035 + lift};
        const Joint knee = {0.1 * swing + lift + 0.7 * (STANDING_HIPS - puppet->hips), 0.075 * side,
                            puppet->hips / 2 + 0.03 + lift};
        add(puppet, (Joint){0, 0.055 * side, puppet->hips}, knee, 0.052, 0.044, hose);
        add(puppet, knee, foot, 0.04, 0.043, boots);
    }
}

static Joint add_arm(Puppet *puppet, int side, double reach, Colour sleeve, Colour glove) {
    const Joint hand = {puppet->lean + reach, 0.175 * side,
                        real_max(puppet->shoulders - 0.19, 0.08)};
    add(puppet, (Joint){puppet->lean, 0.125 * side, puppet->shoulders - 0.01}, hand, 0.046, 0.034,
        sleeve);
    add_ball(puppet, (Joint){hand.forward + 0.02, hand.right, hand.up}, 0.035, glove);
    return hand;
}

// They show only while the face is turned toward the viewer.
static void add_eyes(Puppet *puppet, Joint middle, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        add_ball(puppet, (Joint){middle.forward, 0.03 * side, middle.up}, 0.013, colour);
    }
}

// Slight and quick: a tailed hood, and a cloak that streams out with speed.
static void dress_thief(Puppet *puppet, double pace) {
    static const Colour CLOAK = {30, 132, 158};
    static const Colour HOOD = {80, 204, 216};
    static const Colour BLACKS = {30, 40, 66};
    const double lean = puppet->lean;
    const Joint head = {lean * 1.35, 0, puppet->shoulders + 0.125 - 0.02 * puppet->crouch};
    add_legs(puppet, (Colour){52, 68, 104}, BLACKS);
    add(puppet, (Joint){0.01, 0, puppet->hips + 0.03},
        (Joint){lean + 0.01, 0, puppet->shoulders - 0.05}, 0.08, 0.1, (Colour){50, 70, 112});
    for (int fold = -1; fold <= 1; fold++) {
        const Joint hem = {lean / 2 - 0.13 - 0.27 * pace + 0.03 * fold * fold,
                           (0.115 + 0.045 * puppet->crouch) * fold + 0.035 * puppet->swing,
                           puppet->hips * (0.62 + 0.75 * pace) + 0.02 * fold * puppet->swing};
        add(puppet, (Joint){lean - 0.04, 0.06 * fold, puppet->shoulders}, hem, 0.062, 0.075,
            colour_scale(CLOAK, fold == 0 ? 1.15 : 1));
    }
    for (int side = -1; side <= 1; side += 2) {
        add_arm(puppet, side, 0.04 - 0.15 * puppet->swing * side, CLOAK, SKIN);
    }
    const Joint tail = {head.forward - 0.17 - 0.12 * pace, 0.03 * puppet->swing,
                        head.up - 0.13 + 0.1 * pace};
    add(puppet, (Joint){head.forward - 0.05, 0, head.up - 0.01}, tail, 0.07, 0.018, HOOD);
    add_ball(puppet, head, 0.11, HOOD);
    add_ball(puppet, (Joint){head.forward + 0.04, 0, head.up}, 0.082, (Colour){14, 40, 58});
    add_ball(puppet, (Joint){head.forward + 0.058, 0, head.up + 0.002}, 0.062, SKIN);
    add_eyes(puppet, (Joint){head.forward + 0.085, 0, head.up + 0.018}, OUTLINE);
}

// The spear comes down to the charge as the guard breaks into a run.
static void add_spear(Puppet *puppet, Joint hand, double pace) {
    const Vec shaft = vec_polar(0.12 + 1.2 * real_ease(0.5, 0.8, pace), 1);
    const double lengths[] = {-0.3, 0.55, 0.72};
    Joint along[3];
    for (int i = 0; i < 3; i++) {
        along[i] = (Joint){hand.forward + shaft.y * lengths[i], hand.right + 0.02,
                           hand.up + shaft.x * lengths[i]};
    }
    add(puppet, along[0], along[1], 0.014, 0.014, (Colour){170, 126, 80});
    add(puppet, along[1], along[2], 0.032, 0.004, colour_scale(STEEL, 1.35));
}

// Broad and square: a brimmed helmet, steel shoulders, a shield and a spear.
static void dress_guard(Puppet *puppet, double pace) {
    static const Colour TUNIC = {196, 52, 50};
    static const Colour BRASS = {240, 196, 90};
    const double lean = puppet->lean;
    const double chest = puppet->shoulders - 0.06;
    const double head = puppet->shoulders + 0.13;
    add_legs(puppet, (Colour){104, 100, 112}, LEATHER);
    add(puppet, (Joint){0, 0, puppet->hips + 0.01}, (Joint){lean, 0, chest}, 0.115, 0.09,
        colour_scale(TUNIC, 0.8));
    add(puppet, (Joint){lean, -0.04, chest}, (Joint){lean, 0.04, chest}, 0.115, 0.115, TUNIC);
    add_ball(puppet, (Joint){lean + 0.1, 0, chest + 0.02}, 0.03, BRASS);
    for (int side = -1; side <= 1; side += 2) {
        add_ball(puppet, (Joint){lean, 0.14 * side, puppet->shoulders + 0.01}, 0.06,
                 colour_scale(STEEL, 0.85));
    }
    const Joint mode = add_arm(puppet, -1, 0.06 + 0.08 * puppet->swing, TUNIC, LEATHER);
    const Joint shield = {mode.forward + 0.04, mode.right - 0.03, mode.up + 0.06};
    add(puppet, shield, (Joint){shield.forward, shield.right, shield.up - 0.12}, 0.085, 0.035,
        (Colour){120, 130, 156});
    add_spear(puppet, add_arm(puppet, 1, 0.1, TUNIC, LEATHER), pace);
    add_ball(puppet, (Joint){lean + 0.04, 0, head - 0.025}, 0.08, SKIN);
    add_eyes(puppet, (Joint){lean + 0.105, 0, head + 0.005}, OUTLINE);
    const Vec brim = vec_scale((Vec){puppet->forward.x, -puppet->forward.y}, 0.095);
    add(puppet, (Joint){lean - brim.x, -brim.y, head + 0.05},
        (Joint){lean + brim.x, brim.y, head + 0.05}, 0.02, 0.02, colour_scale(STEEL, 0.7));
    add_ball(puppet, (Joint){lean - 0.01, 0, head + 0.07}, 0.082, STEEL);
    add(puppet, (Joint){lean + 0.01, 0, head + 0.18}, (Joint){lean - 0.13, 0, head + 0.17}, 0.02,
        0.036, TUNIC);
}

static Puppet pose(FigurePlace stand, const Actor *actor, Costume costume) {
    const double scale = stand.scale;
    const double pace = real_min(actor->speed / 4, 1);
    const Vec cycle = vec_polar(actor->distance / STRIDE * 2 * PI, real_ease(0, 0.35, pace));
    const double swing = cycle.y;
    const double bob = 0.008 * sin(stand.clock * 2.2) - 0.025 * fabs(swing);
    Puppet puppet = {.feet = {stand.feet.x, stand.feet.y - actor->hop * scale},
                     .forward = vec_polar(actor->facing, 1),
                     .scale = scale,
                     .swing = swing * (0.75 + 0.5 * pace),
                     .crouch = actor->crouch,
                     .lift = cycle.x * (0.6 + 0.8 * pace),
                     .hips = real_mix(STANDING_HIPS, 0.09, actor->crouch) + bob,
                     .shoulders = real_mix(0.53, 0.2, actor->crouch) + bob,
                     .lean = 0.1 * actor->crouch + 0.12 * pace * pace};
    (costume == COSTUME_THIEF ? dress_thief : dress_guard)(&puppet, pace);
    return puppet;
}

void figure_paint_ghost(FigurePlace stand, const Actor *actor, Costume costume, Colour colour,
                        double opacity) {
    const Puppet puppet = pose(stand, actor, costume);
    for (int i = 0; i < puppet.count; i++) {
        paint_capsule(stand.picture, puppet.limbs[i].capsule, colour, opacity, 0.5);
    }
}

void figure_paint(FigurePlace stand, const Actor *actor, Costume costume, Shade shade) {
    const Image *picture = stand.picture;
    const double scale = stand.scale;
    const Puppet puppet = pose(stand, actor, costume);
    paint_blot(picture, stand.feet, (Vec){0.32 * scale, 0.22 * scale}, OUTLINE,
               0.7 * shade.opacity);
    for (int i = 0; i < puppet.count; i++) {
        Capsule outline = puppet.limbs[i].capsule;
        outline.a_radius += 0.022 * scale;
        outline.b_radius += 0.022 * scale;
        paint_capsule(picture, outline, OUTLINE, shade.opacity * shade.opacity, 0);
    }
    for (int i = 0; i < puppet.count; i++) {
        const Limb *limb = &puppet.limbs[i];
        paint_capsule(picture, limb->capsule, colour_shade(limb->colour, shade), shade.opacity,
                      0.85);
    }
}
