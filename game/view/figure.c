#include "game/view/figure.h"

enum { MOST_LIMBS = 20 };

// Hexes walked in one cycle of two steps.
#define STRIDE 1.15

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
    double swing;                 // of the right leg, from -1 to 1
    double hips, shoulders, lean; // two heights, and how far the shoulders are ahead
    Limb limbs[MOST_LIMBS];
    int count;
} Puppet;

static const Colour OUTLINE = {10, 12, 22};
static const Colour SKIN = {240, 198, 160};
static const Colour LEATHER = {74, 56, 50};
static const Colour STEEL = {206, 212, 226};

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

static void add_legs(Puppet *puppet, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        const double swing = puppet->swing * side;
        const Joint foot = {0.17 * swing, 0.07 * side, 0.03 + 0.05 * real_max(-swing, 0)};
        add(puppet, (Joint){0, 0.06 * side, puppet->hips}, foot, 0.052, 0.044, colour);
    }
}

static Joint add_arm(Puppet *puppet, int side, double reach, Colour sleeve, Colour glove) {
    const Joint hand = {puppet->lean + reach, 0.185 * side,
                        real_max(puppet->shoulders - 0.17, 0.09)};
    add(puppet, (Joint){puppet->lean, 0.135 * side, puppet->shoulders}, hand, 0.052, 0.04, sleeve);
    add_ball(puppet, hand, 0.04, glove);
    return hand;
}

static void dress_thief(Puppet *puppet, double pace) {
    static const Colour CLOAK = {40, 150, 170};
    static const Colour HOOD = {86, 208, 216};
    const double lean = puppet->lean;
    const double head = puppet->shoulders + 0.13;
    add_legs(puppet, (Colour){44, 56, 84});
    add(puppet, (Joint){0, 0, puppet->hips + 0.02}, (Joint){lean, 0, puppet->shoulders - 0.03},
        0.11, 0.115, (Colour){36, 92, 122});
    const Joint hem = {-0.11 - 0.16 * pace, 0.025 * puppet->swing,
                       puppet->hips * (0.85 + 0.5 * pace)};
    add(puppet, (Joint){lean - 0.05, 0, puppet->shoulders - 0.01}, hem, 0.11, 0.145, CLOAK);
    for (int side = -1; side <= 1; side += 2) {
        add_arm(puppet, side, 0.03 - 0.13 * puppet->swing * side, CLOAK, SKIN);
    }
    add(puppet, (Joint){lean * 1.3 - 0.06, 0, head + 0.03}, (Joint){lean - 0.17, 0, head - 0.04},
        0.08, 0.035, HOOD);
    add_ball(puppet, (Joint){lean * 1.3, 0, head}, 0.115, HOOD);
    add_ball(puppet, (Joint){lean * 1.3 + 0.05, 0, head - 0.005}, 0.08, (Colour){16, 44, 62});
    add_ball(puppet, (Joint){lean * 1.3 + 0.07, 0, head - 0.012}, 0.056, SKIN);
}

static void dress_guard(Puppet *puppet, double pace) {
    static const Colour TUNIC = {204, 58, 54};
    const double lean = puppet->lean;
    const double head = puppet->shoulders + 0.13;
    add_legs(puppet, LEATHER);
    add(puppet, (Joint){0, 0, puppet->hips + 0.02}, (Joint){lean, 0, puppet->shoulders - 0.04},
        0.13, 0.14, TUNIC);
    add_arm(puppet, -1, 0.12 * puppet->swing, TUNIC, LEATHER);
    // The spear comes down to the charge as the guard breaks into a run.
    const Joint hand = add_arm(puppet, 1, 0.1, TUNIC, LEATHER);
    const Vec shaft = vec_polar(0.15 + 1.15 * real_ease(0.5, 0.8, pace), 1);
    const double lengths[] = {-0.3, 0.5, 0.66};
    Joint along[3];
    for (int i = 0; i < 3; i++) {
        along[i] = (Joint){hand.forward + shaft.y * lengths[i], hand.right,
                           hand.up + shaft.x * lengths[i]};
    }
    add(puppet, along[0], along[1], 0.016, 0.016, (Colour){170, 126, 80});
    add(puppet, along[1], along[2], 0.034, 0.006, STEEL);
    add_ball(puppet, (Joint){lean + 0.035, 0, head - 0.01}, 0.088, SKIN);
    add(puppet, (Joint){lean - 0.025, 0, head + 0.03}, (Joint){lean - 0.02, 0, head + 0.07}, 0.105,
        0.08, STEEL);
    add(puppet, (Joint){lean + 0.02, 0, head + 0.16}, (Joint){lean - 0.13, 0, head + 0.15}, 0.024,
        0.038, TUNIC);
}

void figure_paint(const Scene *scene, const Actor *actor, Costume costume, Shade shade) {
    const Image *picture = &scene->brush.image;
    const double scale = scene->camera.scale;
    const double pace = real_min(actor->speed / 4, 1);
    const double swing = sin(actor->distance / STRIDE * 2 * PI) * real_ease(0, 0.35, pace);
    const double bob = 0.008 * sin(scene->clock * 2.2) - 0.025 * fabs(swing);
    Puppet puppet = {.feet = camera_to_pixels(&scene->camera, actor->position),
                     .forward = vec_polar(actor->facing, 1),
                     .scale = scale,
                     .swing = swing * (0.75 + 0.5 * pace),
                     .hips = real_mix(0.27, 0.1, actor->crouch) + bob,
                     .shoulders = real_mix(0.5, 0.2, actor->crouch) + bob,
                     .lean = 0.07 * actor->crouch + 0.1 * pace * pace};
    (costume == COSTUME_THIEF ? dress_thief : dress_guard)(&puppet, pace);

    paint_blot(picture, puppet.feet, (Vec){0.32 * scale, 0.22 * scale}, OUTLINE,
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
