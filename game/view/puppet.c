#include "game/view/puppet.h"

#include <assert.h>

// Hexes walked in one cycle of two steps.
#define STRIDE 1.15

#define STANDING_HIPS 0.29

Puppet puppet_pose(const Actor *actor, Vec feet, double scale, double clock) {
    const double climbing = real_ease(0, 0.18, actor->clamber) * real_ease(1, 0.85, actor->clamber);
    const double pace = real_min(actor->speed / 4, 1) * (1 - climbing);
    const Vec cycle = vec_polar(actor->distance / STRIDE * 2 * PI, real_ease(0, 0.35, pace));
    const double bob = 0.008 * sin(clock * 2.2) - 0.025 * fabs(cycle.y);
    return (Puppet){.feet = {feet.x, feet.y - actor->hop * scale},
                    .forward = vec_polar(actor->facing, 1),
                    .scale = scale,
                    .clock = clock,
                    .pace = pace,
                    .swing = cycle.y * (0.75 + 0.5 * pace),
                    .lift = cycle.x * (0.6 + 0.8 * pace),
                    .crouch = actor->crouch,
                    .clamber = actor->clamber,
                    .wave = actor->wave,
                    .climbing = climbing,
                    .hips = real_mix(STANDING_HIPS, 0.09, actor->crouch) + bob - 0.07 * climbing,
                    .shoulders = real_mix(0.53, 0.2, actor->crouch) + bob - 0.14 * climbing,
                    .lean = 0.1 * actor->crouch + 0.12 * pace * pace + 0.17 * climbing,
                    .has_light = actor->has_light};
}

static Vec ground_offset(const Puppet *puppet, Joint joint) {
    return vec_along(vec_scale(puppet->forward, joint.forward), vec_right(puppet->forward),
                     joint.right);
}

static Vec project(const Puppet *puppet, Joint joint) {
    const Vec ground = ground_offset(puppet, joint);
    return vec_along(puppet->feet, (Vec){ground.x, ground.y * 0.7 - joint.up}, puppet->scale);
}

static Joint joint_mix(Joint from, Joint to, double share) {
    return (Joint){real_mix(from.forward, to.forward, share), real_mix(from.right, to.right, share),
                   real_mix(from.up, to.up, share)};
}

// Limbs are kept from far to near. The viewer is to the south and above.
static Limb *add_limb(Puppet *puppet, Joint a, Joint b, double a_radius, double b_radius,
                      Colour colour) {
    assert(puppet->count < MOST_LIMBS && "raise MOST_LIMBS for this costume");
    const Limb limb = {
        {project(puppet, a), project(puppet, b), a_radius * puppet->scale,
         b_radius * puppet->scale},
        colour,
        ground_offset(puppet, a).y + ground_offset(puppet, b).y + 0.7 * (a.up + b.up),
        false,
    };
    int index = puppet->count++;
    for (; index > 0 && puppet->limbs[index - 1].nearness > limb.nearness; index--) {
        puppet->limbs[index] = puppet->limbs[index - 1];
    }
    puppet->limbs[index] = limb;
    return &puppet->limbs[index];
}

void puppet_add(Puppet *puppet, Joint a, Joint b, double a_radius, double b_radius, Colour colour) {
    add_limb(puppet, a, b, a_radius, b_radius, colour);
}

void puppet_add_ball(Puppet *puppet, Joint centre, double radius, Colour colour) {
    add_limb(puppet, centre, centre, radius, radius, colour);
}

// Knees bend as the hips sink, and a foot lifts as it swings forward. Over a wall the right leg
// goes first, knee high, while the left trails and is then dragged after it.
void puppet_add_legs(Puppet *puppet, Colour hose, Colour boots) {
    for (int side = -1; side <= 1; side += 2) {
        const double swing = puppet->swing * side;
        const double lift = 0.07 * real_max(puppet->lift * side, 0);
        const double over = side > 0 ? real_ease(-0.3, 0.4, puppet->clamber)
                                     : real_ease(0.45, 0.95, puppet->clamber);
        const double raised = 0.14 * sin(PI * over);
        const Joint foot = joint_mix(
            (Joint){0.19 * swing, 0.065 * side, 0.035 + lift},
            (Joint){real_mix(-0.27, 0.24, over), 0.13 * side, raised - 0.02}, puppet->climbing);
        const Joint knee =
            joint_mix((Joint){0.1 * swing + lift + 0.7 * (STANDING_HIPS - puppet->hips),
                              0.075 * side, puppet->hips / 2 + 0.03 + lift},
                      (Joint){real_mix(-0.08, 0.2, over), 0.14 * side, 0.1 + 0.1 * over + raised},
                      puppet->climbing);
        puppet_add(puppet, (Joint){0, 0.055 * side, puppet->hips}, knee, 0.052, 0.044, hose);
        puppet_add(puppet, knee, foot, 0.04, 0.043, boots);
    }
}

Joint puppet_hand(const Puppet *puppet, int side, double reach) {
    const Joint hanging = {puppet->lean + reach, 0.175 * side,
                           real_max(puppet->shoulders - 0.19, 0.08)};
    if (side > 0) {
        return hanging;
    }
    const Joint waving = {puppet->lean + 0.05, -0.24 + 0.07 * sin(puppet->clock * 11),
                          puppet->shoulders + 0.3};
    const Joint on_the_wall = {real_mix(0.34, -0.06, puppet->clamber), -0.2, 0.06};
    return joint_mix(joint_mix(hanging, waving, puppet->wave), on_the_wall, puppet->climbing);
}

Joint puppet_add_arm(Puppet *puppet, int side, Joint hand, Colour sleeve, Colour glove) {
    puppet_add(puppet, (Joint){puppet->lean, 0.125 * side, puppet->shoulders - 0.01}, hand, 0.046,
               0.034, sleeve);
    puppet_add_ball(puppet, (Joint){hand.forward + 0.02, hand.right, hand.up}, 0.035, glove);
    return hand;
}

void puppet_add_eyes(Puppet *puppet, Joint middle) {
    for (int side = -1; side <= 1; side += 2) {
        puppet_add_ball(puppet, (Joint){middle.forward, 0.03 * side, middle.up}, 0.013,
                        COLOUR_OUTLINE);
    }
}

void puppet_add_lantern(Puppet *puppet, Joint hook, double size) {
    static const Colour IRON = {58, 52, 60};
    static const Colour ALIGHT = {255, 206, 72};
    static const Colour COLD = {110, 116, 130};
    // It lags a quarter of a stride behind the legs.
    const Vec down = vec_polar(0.42 * puppet->lift + 0.07 * sin(puppet->clock * 2.6), size);
    const double drops[] = {0.06, 0.1, 0.15, 0.2, 0.255};
    Joint at[COUNT_OF(drops)];
    for (int i = 0; i < COUNT_OF(drops); i++) {
        at[i] = (Joint){hook.forward + down.y * drops[i], hook.right, hook.up - down.x * drops[i]};
    }
    puppet_add(puppet, hook, at[0], 0.01, 0.012, IRON);
    puppet_add(puppet, at[0], at[1], 0.02 * size, 0.06 * size, IRON);
    puppet_add_ball(puppet, at[4], 0.046 * size, IRON);
    add_limb(puppet, at[2], at[3], 0.066 * size, 0.06 * size, puppet->has_light ? ALIGHT : COLD)
        ->shines = puppet->has_light;
    puppet->has_lantern = true;
    puppet->flame = project(puppet, joint_mix(at[2], at[3], 0.5));
}
