#include "game/view/figure.h"

#include "engine/painter/painter.h"
#include "game/view/flame.h"

#define OUTLINE_WIDTH 0.019

static void dress(Puppet *puppet, Figure figure) {
    puppet_start(puppet, pose_of(figure.actor, figure.costume.postures, figure.clock),
                 figure.actor->facing);
    figure.costume.dress(puppet);
    if (puppet->pose.has_light && !puppet->has_lantern) {
        puppet_add_lantern(puppet, joint_add(puppet->pose.hips, (Joint){0.11, -0.12, 0.06}), 0.7);
    }
}

static Vec to_pixels(Figure figure, Vec point) {
    return vec_along(figure.feet, (Vec){point.x, point.y - figure.actor->hop}, figure.scale);
}

static Capsule placed(Figure figure, const Limb *limb, double margin) {
    const Capsule capsule = limb->capsule;
    return (Capsule){to_pixels(figure, capsule.a), to_pixels(figure, capsule.b),
                     (capsule.a_radius + margin) * figure.scale,
                     (capsule.b_radius + margin) * figure.scale};
}

static void list_outline(DrawBatch *batch, Figure figure, const Part *part, double opacity) {
    for (const Limb *limb = part->limbs; limb < part->limbs + part->count; limb++) {
        if (!limb->is_marking) {
            draw_batch_capsule(batch, placed(figure, limb, OUTLINE_WIDTH), COLOUR_OUTLINE,
                               opacity * opacity, 0);
        }
    }
}

static void list_fill(DrawBatch *batch, Figure figure, const Part *part, Shade shade) {
    for (const Limb *limb = part->limbs; limb < part->limbs + part->count; limb++) {
        const Paint paint = limb->paint;
        draw_batch_capsule(batch, placed(figure, limb, 0),
                           paint.shines ? paint.colour : colour_shade(paint.colour, shade),
                           shade.opacity, paint.relief);
    }
}

void figure_list(DrawBatch *batch, Figure figure, Shade shade) {
    Puppet puppet;
    dress(&puppet, figure);
    draw_batch_blot(batch, figure.feet,
                    vec_scale((Vec){1, 0.69}, figure.costume.shadow * figure.scale), COLOUR_OUTLINE,
                    0.7 * shade.opacity / (1 + figure.actor->hop));
    if (puppet.pose.has_light) {
        flame_list(batch, to_pixels(figure, puppet.flame), figure.scale, shade.opacity);
    }
    for (int i = 0; i < puppet.part_count; i++) {
        if (puppet.parts[i].edge == EDGE_MERGED) {
            list_outline(batch, figure, &puppet.parts[i], shade.opacity);
        }
    }
    for (int i = 0; i < puppet.part_count; i++) {
        if (puppet.parts[i].edge == EDGE_LINED) {
            list_outline(batch, figure, &puppet.parts[i], shade.opacity);
        }
        list_fill(batch, figure, &puppet.parts[i], shade);
    }
}

void figure_list_ghost(DrawBatch *batch, Figure figure, Colour colour, double opacity) {
    Puppet puppet;
    dress(&puppet, figure);
    for (const Part *part = puppet.parts; part < puppet.parts + puppet.part_count; part++) {
        for (const Limb *limb = part->limbs; limb < part->limbs + part->count; limb++) {
            if (!limb->is_marking) {
                draw_batch_capsule(batch, placed(figure, limb, 0), colour, opacity, 0.5);
            }
        }
    }
}

Vec figure_flame(Figure figure) {
    Puppet puppet;
    dress(&puppet, figure);
    return to_pixels(figure, puppet.flame);
}

void figure_paint_ghost(FigurePlace place, const Actor *actor, Costume costume, Colour colour,
                        double opacity) {
    DrawItem room[MOST_LIMBS];
    DrawBatch batch = {.items = {room, 0, MOST_LIMBS}};
    figure_list_ghost(&batch, (Figure){actor, costume, place.feet, place.scale, place.clock},
                      colour, opacity);
    painter_paint_shapes(&batch, place.picture);
}
