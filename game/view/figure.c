#include "game/view/figure.h"

#include "engine/painter/painter.h"
#include "game/view/activities.h"
#include "game/view/belt.h"
#include "game/view/flame.h"

#define OUTLINE_WIDTH 0.019

// A fallen figure is turned in the picture's plane, about a point this far above its feet.
#define MIDDLE_OF_PERSON 0.38
#define MIDDLE_OF_ANIMAL 0.22

// In radians. A sleeper leans, which tells it from one who stands, even from the front.
#define SLUMP 0.3

// Takes a puppet's points to pixels.
typedef struct Placement {
    Vec origin;
    Vec across; // where one hex to the right goes
    double scale;
} Placement;

static Vec to_pixels(Placement placement, Vec point) {
    return vec_along(vec_along(placement.origin, placement.across, point.x),
                     vec_right(placement.across), point.y);
}

// 1 if it falls with its head to the east, and -1 if to the west.
static double falling_side(const Actor *actor) {
    return cos(actor->facing) < -0.01 ? -1 : 1;
}

// A person spins round to lie face up, and an animal rolls over side on.
static double facing_of(Figure figure) {
    const Actor *actor = figure.actor;
    const double upright = actor->facing + actor->turn;
    const double fallen =
        figure.costume.is_on_all_fours ? PI / 2 + falling_side(actor) * 0.42 * PI : PI / 2;
    const double share = actor->activities[ACTIVITY_OUT_COLD];
    return share > 0 ? upright + remainder(fallen - upright, 2 * PI) * share : upright;
}

static Placement placement_of(Figure figure) {
    const Actor *actor = figure.actor;
    const double *doing = actor->activities;
    const Vec feet = vec_along(
        figure.feet, vec_sub(actor->shift, (Vec){0, actor->hop + actor->rise}), figure.scale);
    // The thief dwindles into a hiding place, and the hood then swells out of it.
    const double size =
        doing[ACTIVITY_PEEPING] > 0
            ? real_mix(0.6, 1.2, doing[ACTIVITY_PEEPING])
            : 1 - 0.4 * real_ease(0.08, DIVE_SECONDS, actor->seconds) * doing[ACTIVITY_DIVING];
    const double scale = size * figure.scale;
    const bool is_animal = figure.costume.is_on_all_fours;
    const double fallen = doing[ACTIVITY_OUT_COLD];
    const double slump = is_animal ? 0 : SLUMP * doing[ACTIVITY_SLEEPING];
    const double roll = falling_side(actor) * real_mix(-slump, is_animal ? PI : 0.47 * PI, fallen);
    const Vec across = roll == 0 ? (Vec){scale, 0} : vec_polar(roll, scale);
    const double middle =
        real_ease(0, 0.3, fallen) * (is_animal ? MIDDLE_OF_ANIMAL : MIDDLE_OF_PERSON);
    const Vec pivot = {feet.x,
                       feet.y - real_mix(middle, is_animal ? 0.15 : 0.06, fallen * fallen) * scale};
    return (Placement){vec_along(pivot, vec_right(across), middle), across, scale};
}

static void dress(Puppet *puppet, Figure figure) {
    puppet_start(puppet, pose_of(figure.actor, figure.costume.carriage, figure.clock),
                 facing_of(figure));
    figure.costume.dress(puppet);
    if (puppet->pose.has_light && !puppet->has_lantern) {
        puppet_add_lantern(puppet, joint_add(puppet->pose.hips, (Joint){0.11, -0.12, 0.06}), 0.7);
    }
    belt_add(puppet);
}

static Capsule placed(Placement placement, const Limb *limb, double margin) {
    const Capsule capsule = limb->capsule;
    return (Capsule){to_pixels(placement, capsule.a), to_pixels(placement, capsule.b),
                     (capsule.a_radius + margin) * placement.scale,
                     (capsule.b_radius + margin) * placement.scale};
}

static void list_outline(DrawBatch *batch, Placement placement, const Part *part, double opacity) {
    for (const Limb *limb = part->limbs; limb < part->limbs + part->count; limb++) {
        if (!limb->is_marking) {
            draw_batch_capsule(batch, placed(placement, limb, OUTLINE_WIDTH), COLOUR_OUTLINE,
                               opacity * opacity, 0);
        }
    }
}

static void list_fill(DrawBatch *batch, Placement placement, const Part *part, Shade shade) {
    for (const Limb *limb = part->limbs; limb < part->limbs + part->count; limb++) {
        const Paint paint = limb->paint;
        draw_batch_capsule(batch, placed(placement, limb, 0),
                           paint.shines ? paint.colour : colour_shade(paint.colour, shade),
                           shade.opacity, paint.relief);
    }
}

static void list_shadow(DrawBatch *batch, Figure figure, double opacity) {
    const Actor *actor = figure.actor;
    if (actor->activities[ACTIVITY_PEEPING] == 0) {
        const Vec shape = {1 + 0.9 * actor->activities[ACTIVITY_OUT_COLD], 0.69};
        draw_batch_blot(batch, vec_along(figure.feet, actor->shift, figure.scale),
                        vec_scale(shape, figure.costume.shadow * figure.scale), COLOUR_OUTLINE,
                        0.7 * opacity / (1 + actor->hop + actor->rise));
    }
}

void figure_list(DrawBatch *batch, Figure figure, Shade shade) {
    Puppet puppet;
    dress(&puppet, figure);
    const Placement placement = placement_of(figure);
    list_shadow(batch, figure, shade.opacity);
    if (puppet.pose.has_light) {
        flame_list(batch, to_pixels(placement, puppet.flame), figure.scale, shade.opacity);
    }
    for (int i = 0; i < puppet.part_count; i++) {
        if (puppet.parts[i].edge == EDGE_MERGED) {
            list_outline(batch, placement, &puppet.parts[i], shade.opacity);
        }
    }
    for (int i = 0; i < puppet.part_count; i++) {
        if (puppet.parts[i].edge == EDGE_LINED) {
            list_outline(batch, placement, &puppet.parts[i], shade.opacity);
        }
        list_fill(batch, placement, &puppet.parts[i], shade);
    }
}

void figure_list_ghost(DrawBatch *batch, Figure figure, Colour colour, double opacity) {
    Puppet puppet;
    dress(&puppet, figure);
    const Placement placement = placement_of(figure);
    for (const Part *part = puppet.parts; part < puppet.parts + puppet.part_count; part++) {
        for (const Limb *limb = part->limbs; limb < part->limbs + part->count; limb++) {
            if (!limb->is_marking) {
                draw_batch_capsule(batch, placed(placement, limb, 0), colour, opacity, 0.5);
            }
        }
    }
}

Vec figure_flame(Figure figure) {
    Puppet puppet;
    dress(&puppet, figure);
    return to_pixels(placement_of(figure), puppet.flame);
}

Vec figure_hand(Figure figure, Hand hand) {
    Puppet puppet;
    dress(&puppet, figure);
    return to_pixels(placement_of(figure), puppet_project(&puppet, puppet.pose.hands[hand]));
}

Vec figure_head(Figure figure) {
    Puppet puppet;
    dress(&puppet, figure);
    return to_pixels(placement_of(figure), puppet_project(&puppet, puppet.pose.head));
}

void figure_paint_ghost(FigurePlace place, const Actor *actor, Costume costume, Colour colour,
                        double opacity) {
    DrawItem room[MOST_LIMBS];
    DrawBatch batch = {.items = {room, 0, MOST_LIMBS}};
    figure_list_ghost(&batch, (Figure){actor, costume, place.feet, place.scale, place.clock},
                      colour, opacity);
    painter_paint_shapes(&batch, place.picture);
}
