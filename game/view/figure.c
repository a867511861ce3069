#include "game/view/figure.h"

#include "engine/painter/painter.h"
#include "game/view/flame.h"

#define OUTLINE_WIDTH 0.022

static Puppet dressed(Figure figure) {
    Puppet puppet = puppet_pose(figure.actor, figure.feet, figure.scale, figure.clock);
    figure.costume.dress(&puppet);
    if (puppet.has_light && !puppet.has_lantern) {
        puppet_add_lantern(&puppet, (Joint){0.15, 0.08, puppet.hips + 0.06}, 0.75);
    }
    return puppet;
}

void figure_list(DrawBatch *batch, Figure figure, Shade shade) {
    const double scale = figure.scale;
    const Puppet puppet = dressed(figure);
    draw_batch_blot(batch, figure.feet, (Vec){0.32 * scale, 0.22 * scale}, COLOUR_OUTLINE,
                    0.7 * shade.opacity);
    if (puppet.has_light) {
        flame_list(batch, puppet.flame, scale, shade.opacity);
    }
    for (int i = 0; i < puppet.count; i++) {
        Capsule outline = puppet.limbs[i].capsule;
        outline.a_radius += OUTLINE_WIDTH * scale;
        outline.b_radius += OUTLINE_WIDTH * scale;
        draw_batch_capsule(batch, outline, COLOUR_OUTLINE, shade.opacity * shade.opacity, 0);
    }
    for (int i = 0; i < puppet.count; i++) {
        const Limb *limb = &puppet.limbs[i];
        if (limb->shines) {
            draw_batch_capsule(batch, limb->capsule, limb->colour, shade.opacity, 0);
            draw_batch_blot(batch, puppet.flame, vec_scale((Vec){1, 1.4}, limb->capsule.a_radius),
                            COLOUR_WHITE, shade.opacity);
        } else {
            draw_batch_capsule(batch, limb->capsule, colour_shade(limb->colour, shade),
                               shade.opacity, 0.85);
        }
    }
}

void figure_list_ghost(DrawBatch *batch, Figure figure, Colour colour, double opacity) {
    const Puppet puppet = dressed(figure);
    for (int i = 0; i < puppet.count; i++) {
        draw_batch_capsule(batch, puppet.limbs[i].capsule, colour, opacity, 0.5);
    }
}

Vec figure_flame(Figure figure) {
    return dressed(figure).flame;
}

void figure_paint_ghost(FigurePlace place, const Actor *actor, Costume costume, Colour colour,
                        double opacity) {
    DrawItem room[MOST_LIMBS];
    DrawBatch batch = {.items = {room, 0, MOST_LIMBS}};
    figure_list_ghost(&batch, (Figure){actor, costume, place.feet, place.scale, place.clock},
                      colour, opacity);
    painter_paint_shapes(&batch, place.picture);
}
