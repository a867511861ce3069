#include "game/view/flame.h"

void flame_list(DrawBatch *batch, Vec at, double scale, double strength) {
    static const Colour FLAME = {255, 244, 200};
    static const Colour HALO = {255, 190, 96};
    draw_batch_blot(batch, at, (Vec){0.6 * scale, 0.6 * scale}, HALO, 0.5 * strength);
    draw_batch_blot(batch, at, (Vec){0.12 * scale, 0.16 * scale}, FLAME,
                    real_min(1.1 * strength, 1));
}
