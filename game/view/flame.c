#include "game/view/flame.h"

void flame_paint(const Image *picture, Vec at, double scale, double strength) {
    static const Colour FLAME = {255, 244, 200};
    static const Colour HALO = {255, 190, 96};
    paint_blot(picture, at, (Vec){0.6 * scale, 0.6 * scale}, HALO, 0.5 * strength);
    paint_blot(picture, at, (Vec){0.12 * scale, 0.16 * scale}, FLAME, real_min(1.1 * strength, 1));
}
