#include "engine/raster/texture.h"

// The mean of each channel, rounded down.
static Pixel halfway(Pixel a, Pixel b) {
    return (a & b) + (((a ^ b) & 0xFEFEFEFEU) >> 1);
}

Image image_halved(Arena *arena, const Image *image) {
    const Image half = image_new(arena, (image->width + 1) / 2, (image->height + 1) / 2);
    for (int y = 0; y < half.height; y++) {
        const Pixel *upper = image_row(image, 2 * y);
        const Pixel *lower = image_row(image, int_min(2 * y + 1, image->height - 1));
        Pixel *row = image_row(&half, y);
        for (int x = 0, last = image->width - 1; x <= last; x += 2) {
            const int next = int_min(x + 1, last);
            *row++ = halfway(halfway(upper[x], upper[next]), halfway(lower[x], lower[next]));
        }
    }
    return half;
}

Texture texture_new(Arena *arena, const Image *image) {
    Texture texture = {{*image}, 1};
    while (texture.count < MOST_TEXTURE_LEVELS && texture.levels[texture.count - 1].width > 1) {
        texture.levels[texture.count] = image_halved(arena, &texture.levels[texture.count - 1]);
        texture.count++;
    }
    return texture;
}

Texture texture_copy(Arena *arena, const Texture *texture) {
    Texture copy = {.count = texture->count};
    for (int level = 0; level < texture->count; level++) {
        const Image *from = &texture->levels[level];
        copy.levels[level] = image_new(arena, from->width, from->height);
        image_copy(&copy.levels[level], from, 0, 0);
    }
    return copy;
}

const Image *texture_level(const Texture *texture, double width) {
    int level = 0;
    while (level + 1 < texture->count && texture->levels[level + 1].width >= width) {
        level++;
    }
    return &texture->levels[level];
}
