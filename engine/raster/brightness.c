#include "engine/raster/brightness.h"

// `lift` is in 128ths.
VECTOR_LOOP static void brighten_row(uint8_t *restrict channels, int count, int16_t lift) {
    for (int i = 0; i < count; i++) {
        const int16_t room = (int16_t)((uint16_t)(channels[i] * (255 - channels[i])) >> 8);
        channels[i] = (uint8_t)(channels[i] + (int16_t)(room * lift) / 128);
    }
}

void image_brighten(const Image *image, double factor) {
    const int16_t lift = (int16_t)((real_clamp(factor, 0, 2) - 1) * 128);
    for (int y = 0; y < image->height && lift != 0; y++) {
        brighten_row((uint8_t *)image_row(image, y), image->width * (int)sizeof(Pixel), lift);
    }
}
