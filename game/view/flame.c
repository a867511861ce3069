#include "game/view/flame.h"

static const Colour FLAME = {255, 244, 200};
static const Colour HALO = {255, 190, 96};

void flame_list(DrawBatch *batch, Vec at, double scale, double strength) {
    draw_batch_blot(batch, at, (Vec){FLAME_HALO * scale, FLAME_HALO * scale}, HALO, 0.5 * strength);
    draw_batch_blot(batch, at, (Vec){0.12 * scale, 0.16 * scale}, FLAME,
                    real_min(1.1 * strength, 1));
}

void flame_list_fire(DrawBatch *batch, Fire fire, double strength) {
    // Lengths are shares of the fire's height.
    static const struct {
        double aside, radius, height;
        Colour colour;
    } TONGUES[] = {
        {-0.19, 0.15, 0.64, {226, 72, 28}}, {0.19, 0.15, 0.72, {226, 72, 28}},
        {0, 0.22, 1, {250, 124, 34}},       {0, 0.14, 0.7, {255, 208, 84}},
        {0, 0.085, 0.4, {255, 248, 214}},
    };
    const Vec heart = vec_sub(fire.base, (Vec){0, 0.35 * fire.height});
    draw_batch_blot(batch, heart, (Vec){fire.halo, fire.halo}, HALO, 0.34 * strength);
    for (int i = 0; i < COUNT_OF(TONGUES); i++) {
        const double beat = fire.seconds * (7 + 9 * TONGUES[i].aside) + 20 * TONGUES[i].aside;
        const Vec root = {TONGUES[i].aside, -0.6 * TONGUES[i].radius};
        const Vec tip = {1.3 * root.x + 0.07 * TONGUES[i].height * sin(0.8 * beat),
                         -TONGUES[i].height * (1 + 0.13 * sin(beat) * sin(0.37 * beat))};
        const Capsule tongue = {vec_along(fire.base, root, fire.height),
                                vec_along(fire.base, tip, fire.height),
                                TONGUES[i].radius * fire.height, 0.012 * fire.height};
        draw_batch_capsule(batch, tongue, TONGUES[i].colour, real_min(1.2 * strength, 1), 0);
    }
}
